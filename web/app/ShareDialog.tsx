import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import { maxLinkLength } from "../../wasm/facade/links.ts";
import { t } from "../i18n/index.ts";
import { copyText } from "../platform/clipboard.ts";
import { pageAddress, privateBecause } from "../platform/url.ts";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Message } from "../ui/Message.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { useAsync } from "../ui/use-async.ts";
import { codeOf, fragmentWith } from "./address.ts";
import { downloadMap } from "./download-map.ts";
import { longestNote, longestTitle } from "./SidePanel.tsx";
import { useSession } from "./session.ts";

/** Discord, for one, cuts a message here. */
const chatLimit = 2000;

export function ShareDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const kind = useSignal<"view" | "challenge">("view");
  const params = session.params.value;
  const words = t().share;
  function linkWith(code: string): string | undefined {
    const { title, note } = params;
    const fragment = fragmentWith(
      code,
      kind.value === "view" ? params : { mode: "play", title, note },
    );
    return fragment && pageAddress() + fragment;
  }

  const opened = useAsync(async () => {
    const code = await codeOf(session);
    const first = linkWith(code);
    return { code, copied: first && (await copyText(first)) ? first : undefined };
  }, []);
  const link = opened && linkWith(opened.code);
  const reason = privateBecause();
  const write = (name: "title" | "note") => (event: { currentTarget: { value: string } }) =>
    session.setParams({ [name]: event.currentTarget.value || undefined });

  return (
    <Dialog title={words.title} onClose={onClose}>
      {link && (
        <>
          <p role="status">{opened.copied === link ? words.copied : words.copyByHand}</p>
          <div class="row nowrap">
            <input
              class="field mono grow"
              readOnly
              aria-label={words.link}
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <CopyButton text={async () => link} />
          </div>
          <div class="row">
            <Segmented
              label={words.opensAs}
              choices={(["view", "challenge"] as const).map((value) => ({
                value,
                label: words.kinds[value],
              }))}
              value={kind.value}
              onChange={(value) => {
                kind.value = value;
              }}
            />
            {kind.value === "challenge" && <p class="small muted">{words.challengeIs}</p>}
          </div>
          <input
            class="field"
            maxLength={longestTitle}
            aria-label={words.titleField}
            placeholder={words.titleField}
            value={params.title ?? ""}
            onInput={write("title")}
          />
          <textarea
            class="field note-field"
            maxLength={longestNote}
            aria-label={words.noteField}
            placeholder={words.noteField}
            value={params.note ?? ""}
            onInput={write("note")}
          />
          {reason && <Message tone="warning">{words.private[reason]}</Message>}
          {link.length > chatLimit && <Message tone="warning">{words.long(link.length)}</Message>}
        </>
      )}
      {opened && !link && <Message tone="warning">{words.tooLong(maxLinkLength)}</Message>}
      <div class="row">
        <Button icon={Download} label={words.asFile} onClick={() => downloadMap(session)} />
      </div>
    </Dialog>
  );
}
