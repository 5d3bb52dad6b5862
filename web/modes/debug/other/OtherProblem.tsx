// A problem that we lack: which one the address means, and in which form it is shown.
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { otherWords } from "../../../i18n/other.ts";
import { newId } from "../../../model/document.ts";
import type { OtherProblem as Problem } from "../../../model/problem-store.ts";
import type { Program } from "../../../model/program.ts";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/Button.tsx";
import { Message } from "../../../ui/Message.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { debugView, openOtherProblem } from "../view.ts";
import { Comparer } from "./comparer.ts";
import { readLink } from "./finding.ts";
import { problemOnShow } from "./on-show.ts";
import { Recorded } from "./Recorded.tsx";
import { newDraft } from "./SavedProblems.tsx";
import { Workbench } from "./Workbench.tsx";

/** The saved problem that the address names, or else the id that this one gets at its first edit. */
function useId(): { id: string; isMissing: boolean } {
  const { problems, views } = useSession();
  const view = views.of(debugView);
  const ids = problems.ids();
  const isLinked = view.problem !== undefined;
  const named = isLinked ? undefined : (view.draft ?? ids[0]);
  const isSaved = named !== undefined && ids.includes(named);
  const spare = useRef({ id: newId(), link: view.problem });
  const isForOther = !isSaved && spare.current.link !== view.problem;
  if (isForOther || ids.includes(spare.current.id))
    spare.current = { id: newId(), link: view.problem };
  // Or another tab's work on another problem would make that one the latest.
  useLayoutEffect(() => {
    if (!isLinked && view.draft === undefined) view.set({ draft: named ?? newDraft });
  });
  const isMissing = !isSaved && named !== undefined && named !== newDraft;
  return { id: isSaved ? named : spare.current.id, isMissing };
}

function Unreadable({ why }: { why: "damaged" | "newer" }) {
  const session = useSession();
  const words = otherWords();
  return (
    <main class="blocked">
      <Message tone="error">{words.link[why]}</Message>
      {session.layout.value === "full" && (
        <Button label={words.link.leave} onClick={() => openOtherProblem(session)} />
      )}
    </main>
  );
}

export function OtherProblem() {
  const session = useSession();
  const view = session.views.of(debugView);
  const comparer = useMemo(() => new Comparer(session), []);
  const { id, isMissing } = useId();
  const { problem: code, finding: found } = view;
  const read = useAsync(
    async () => (code === undefined ? undefined : readLink(code, found)),
    [code, found],
  );
  // A link's parts may each be sound, and still not fit one another.
  const [error, forget] = useErrorBoundary();
  useLayoutEffect(forget, [code, found]);
  useLayoutEffect(
    () => () => {
      comparer.stop();
      problemOnShow.value = undefined;
    },
    [id],
  );
  if (error && code === undefined) throw error;
  const linked = error ? "damaged" : read;
  if (typeof linked === "string") return <Unreadable why={linked} />;
  const isFull = session.layout.value === "full";
  if (!linked && (code !== undefined || !isFull)) return <main class="checker" />;
  if (!linked || (isFull && !linked.finding))
    return <Workbench key={id} linked={linked?.problem} {...{ id, isMissing, comparer }} />;

  const { problem, finding } = linked;
  function checkAgain(): void {
    view.set({ finding: undefined });
    const isAlone = finding?.outcome.kind === "ran" || problem.second.source.trim() === "";
    void comparer[isAlone ? "run" : "compare"](id, problem);
  }
  function take(program: Program): void {
    const own: Problem = { ...problem, program };
    session.problems.edit(id, own);
    openOtherProblem(session, id);
  }
  return <Recorded {...{ problem, finding, take }} onCheck={checkAgain} />;
}
