import { useSignal } from "@preact/signals";
import { History } from "lucide-preact";
import { checkWords } from "../../../i18n/check.ts";
import type { Program } from "../../../model/program.ts";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import "./earlier-programs.css";

/** What the editor held before, and the judge's other drafts, to bring one back. */
export function EarlierPrograms({ judge }: { judge: string }) {
  const { programs } = useSession();
  const isOpen = useSignal(false);
  const words = checkWords().earlierPrograms;
  const offered = [
    ...programs.earlier(judge).map((one) => ({ ...one, from: words.replaced(one.replacedAt) })),
    ...programs.others(judge).map((one) => ({ ...one, from: one.isTask ? words.task : words.own })),
  ];
  if (offered.length === 0) return null;
  const show = (open: boolean) => () => {
    isOpen.value = open;
  };
  function bringBack(program: Program): void {
    programs.replace(judge, program);
    isOpen.value = false;
  }
  return (
    <>
      <Button iconOnly icon={History} label={words.title} onClick={show(true)} />
      {isOpen.value && (
        <Dialog title={words.title} onClose={show(false)}>
          <p class="muted">{words.swaps}</p>
          <ul class="earlier-programs stack">
            {offered.map((program, index) => (
              <li key={index}>
                <div class="row nowrap spread">
                  <span class="small muted">
                    {program.from} · {words.lines(program.source.trimEnd().split("\n").length)}
                  </span>
                  <Button label={words.bringBack} onClick={() => bringBack(program)} />
                </div>
                <textarea
                  class="field mono"
                  readOnly
                  wrap="off"
                  rows={program.source.split("\n", 6).length}
                  aria-label={program.from}
                  value={program.source}
                />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
