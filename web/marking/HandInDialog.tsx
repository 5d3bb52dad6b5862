import { signal } from "@preact/signals";
import { t } from "../i18n/index.ts";
import { longestName, writeHandIn } from "../model/hand-in.ts";
import { longestProgram } from "../model/program.ts";
import { fingerprintOf, type Page, type PageSet } from "../model/set.ts";
import { readWork, type Work } from "../model/work.ts";
import { download } from "../platform/files.ts";
import { pageAddress, privateBecause } from "../platform/url.ts";
import { fitsInLink } from "../session/address.ts";
import { type Session, useSession } from "../session/session.ts";
import { setInHand } from "../sets/navigation.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Message } from "../ui/Message.tsx";
import { useAsync } from "../ui/use-async.ts";

const typed = signal("");

/** A program is the editor's, unless that is empty or more than a hand-in may hold. */
function workFor({ sets, programs }: Session, set: PageSet, { id, task }: Page): Work | undefined {
  const draft = task?.kind === "program" ? programs.ofTask(set.id, id) : undefined;
  const kept = sets.work(set.id, id);
  const helped = kept?.kind === "program" && kept.helped && { helped: true };
  return (draft?.source.trim() && readWork({ ...draft, ...helped, kind: "program" })) || kept;
}

const sourceOf = (work?: Work) => (work?.kind === "program" ? work.source : "");

function HandIn({ set, onClose }: { set: PageSet; onClose(): void }) {
  const session = useSession();
  const { sets, programs } = session;
  const words = t().marking;
  const name = typed.value.trim();
  const tasks = set.pages.filter(({ task }) => task);
  const work = new Map(tasks.map((page) => [page.id, workFor(session, set, page)]));
  const done = [...work.values()].filter(Boolean);
  const doubts = set.pages.flatMap(({ id, task }, index) => {
    if (task?.kind !== "program") return [];
    if (programs.ofTask(set.id, id).source.length > longestProgram) return words.tooLong(index + 1);
    const isChecked = sourceOf(work.get(id)) === sourceOf(sets.work(set.id, id));
    return isChecked ? [] : words.unchecked(index + 1);
  });
  const code = useAsync(
    () => writeHandIn({ name, set: set.id, title: set.title, edition: fingerprintOf(set), work }),
    [name, JSON.stringify(done)],
  );
  // A path on this computer is of no use to the teacher, and may hold the student's account.
  const link = `${privateBecause() === "file" ? "" : pageAddress()}#${code}`;
  return (
    <Dialog title={words.handIn} onClose={onClose}>
      <p>{words.holds(done.length, tasks.length)}</p>
      {doubts.map((text) => (
        <Message key={text} tone="warning">
          {text}
        </Message>
      ))}
      <label class="row">
        {words.name}
        <input
          class="field grow"
          autoFocus
          maxLength={longestName}
          value={typed}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
      </label>
      <div class="row">
        <Button
          primary
          label={words.saveFile}
          disabled={!name || !code}
          onClick={() => download(`${name} - ${set.title}.txt`, `${name}\n${set.title}\n${link}\n`)}
        />
        {name && code && fitsInLink(`#${code}`) && (
          <CopyButton label={words.copyLink} text={async () => link} />
        )}
      </div>
    </Dialog>
  );
}

export function HandInDialog({ onClose }: { onClose(): void }) {
  const set = setInHand(useSession());
  return set ? <HandIn set={set} onClose={onClose} /> : null;
}
