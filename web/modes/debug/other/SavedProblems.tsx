// The problem's name, and the way to the user's others.
import { Plus, Trash2 } from "lucide-preact";
import { otherWords } from "../../../i18n/other.ts";
import type { OtherProblem } from "../../../model/problem-store.ts";
import { longestName } from "../../../model/saved-map.ts";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/Select.tsx";
import { openOtherProblem } from "../view.ts";

/** In place of an id: a blank problem, which is saved at its first edit. */
export const newDraft = "new";

interface Props {
  id: string;
  problem: OtherProblem;
  onRename(name: string): void;
}

export function SavedProblems({ id, problem, onRename }: Props) {
  const session = useSession();
  const { problems } = session;
  const words = otherWords().saved;
  const ids = problems.ids();
  const isSaved = ids.includes(id);
  const others = ids.filter((other) => other !== id);

  /** A blank one follows, so the second click of a double click deletes nothing. */
  function remove(): void {
    problems.remove(id);
    openOtherProblem(session, newDraft);
    const undo = () => {
      problems.edit(id, problem);
      openOtherProblem(session, id);
    };
    session.notice.value = {
      tone: "info",
      text: () => otherWords().saved.deleted,
      choices: () => [{ label: otherWords().undo, onClick: undo }],
    };
  }

  function labelOf(other: string, at: number): string {
    const { name, input } = problems.of(other);
    return `${at + 1}. ${name || words.unnamed(input.trim().slice(0, 20))}`;
  }

  return (
    <div class="row nowrap saved-problems">
      <input
        class="field grow"
        maxLength={longestName}
        aria-label={words.name}
        placeholder={words.name}
        value={problem.name}
        onInput={({ currentTarget }) => onRename(currentTarget.value)}
      />
      {others.length > 0 && (
        <Select
          label={words.open}
          choices={[
            { value: id, label: words.open },
            ...others.map((value, at) => ({ value, label: labelOf(value, at) })),
          ]}
          value={id}
          onChange={(chosen) => openOtherProblem(session, chosen)}
        />
      )}
      <Button
        iconOnly
        icon={Plus}
        label={words.add}
        onClick={() => openOtherProblem(session, newDraft)}
      />
      <Button iconOnly icon={Trash2} label={words.remove} disabled={!isSaved} onClick={remove} />
    </div>
  );
}
