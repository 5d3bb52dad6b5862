// The problem in our own words, one click from the editor.
import { useSignal } from "@preact/signals";
import type { JudgeInfo } from "../../../../wasm/facade/types.ts";
import { checkWords } from "../../../i18n/check.ts";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Statement } from "./Statement.tsx";
import { nameOfJudge } from "./WhichProblem.tsx";

export function ProblemButton({ judge }: { judge: JudgeInfo }) {
  const session = useSession();
  const isOpen = useSignal(false);
  const show = (value: boolean) => () => {
    isOpen.value = value;
  };
  return (
    <>
      <Button label={checkWords().statement.title} onClick={show(true)} />
      {isOpen.value && (
        <Dialog title={nameOfJudge(session, judge)} onClose={show(false)}>
          <Statement judge={judge} />
        </Dialog>
      )}
    </>
  );
}
