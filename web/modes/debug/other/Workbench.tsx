// The user's programs on one side, and what running them found on the other.
import { batch, useSignal } from "@preact/signals";
import { useContext, useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Fix } from "../../../../wasm/check/repair.ts";
import { checkWords } from "../../../i18n/check.ts";
import { otherWords } from "../../../i18n/other.ts";
import type { OtherProblem, Side } from "../../../model/problem-store.ts";
import type { Program } from "../../../model/program.ts";
import { Notices } from "../../../session/Notices.tsx";
import { PanelTop } from "../../../session/SidePanel.tsx";
import { useSession } from "../../../session/session.ts";
import { Message } from "../../../ui/Message.tsx";
import { Diagnosis } from "../check/Diagnosis.tsx";
import { debugView } from "../view.ts";
import { Arrays } from "./Arrays.tsx";
import type { Comparer } from "./comparer.ts";
import { OutcomeView, StandingView } from "./OutcomeView.tsx";
import { problemOnShow } from "./on-show.ts";
import { PatternPanel } from "./PatternPanel.tsx";
import { ProgramsPane } from "./ProgramsPane.tsx";
import { SavedProblems } from "./SavedProblems.tsx";
import { lineOf, useSteps } from "./use-steps.ts";

interface Props {
  /** Under which it is saved, or will be at its first edit. */
  id: string;
  /** A link's problem is only shown until it is edited. */
  linked?: OtherProblem;
  /** The address names a problem that this browser does not have. */
  isMissing: boolean;
  comparer: Comparer;
}

const withoutName = (problem: OtherProblem) => JSON.stringify({ ...problem, name: "" });

export function Workbench({ id, linked, isMissing, comparer }: Props) {
  const session = useSession();
  const { problems, views, notice } = session;
  const Guidance = useContext(PanelTop);
  const words = otherWords();
  const problem = linked ?? problems.of(id);
  const side = useSignal<Side>("program");
  const latest = comparer.work.value;
  const work = latest?.id === id ? latest : undefined;
  const { outcome, repair, recording } = work ?? {};
  const fix = repair?.stage === "found" ? repair.fix : undefined;
  const { shown, marks } = useSteps({ outcome, recording, fix });

  function edit(changes: Partial<OtherProblem>, replaces = false): void {
    batch(() => {
      problems.edit(id, { ...linked, ...changes }, replaces);
      views.of(debugView).set({ draft: id, problem: undefined });
    });
  }

  function applyFix({ source }: Fix): void {
    const show = (program: Program) => {
      problems.edit(id, { program }, true);
      notice.value = undefined;
      void comparer.compare(id, problems.of(id));
    };
    edit({});
    show({ ...problem.program, source });
    notice.value = {
      tone: "info",
      text: () => checkWords().fix.used,
      choices: () => [{ label: otherWords().undo, onClick: () => show(problem.program) }],
    };
  }

  const finding = useMemo(
    () =>
      work && outcome && { problem: work.problem, outcome, fix, recording: recording ?? undefined },
    [outcome, fix, recording],
  );
  useLayoutEffect(() => {
    const take = (program: Program) => edit({ [side.peek()]: program }, true);
    problemOnShow.value = { problem, finding, take };
  });
  // What shows is the marked program, or the one that would not start.
  useEffect(() => {
    if (outcome) side.value = "side" in outcome ? outcome.side : "program";
  }, [outcome]);
  // On a phone the result is above the editor.
  useEffect(() => void (work && scrollTo(0, 0)), [work?.problem]);
  const hasSecond = problem.second.source.trim() !== "";

  return (
    <main class="checker other">
      <ProgramsPane {...{ id, problem, side, comparer, work, marks, edit }} />
      <div class="result">
        <Guidance />
        <SavedProblems {...{ id, problem }} onRename={(name) => edit({ name })} />
        <Notices />
        {linked && !work && <Message tone="info">{words.fromLink}</Message>}
        {isMissing && <Message tone="warning">{words.notHere}</Message>}
        {!work ? (
          <section class="verdict">
            <h2>{words.invitation}</h2>
            <p>{hasSecond ? words.caveat : words.promise}</p>
          </section>
        ) : outcome ? (
          <OutcomeView outcome={outcome} line={lineOf({ outcome, fix })} />
        ) : (
          <StandingView {...work} />
        )}
        <Diagnosis
          repair={repair}
          onUse={work?.problem.program.source === problem.program.source ? applyFix : undefined}
        />
        {work && outcome && withoutName(work.problem) !== withoutName(problem) && (
          <p class="small muted">{words.editedSince}</p>
        )}
        {hasSecond && (
          <PatternPanel
            problem={problem}
            isWanted={outcome?.kind !== "ran" && outcome?.kind !== "differs"}
            onEdit={(pattern) => edit({ pattern })}
          />
        )}
        {shown ? (
          <Arrays {...shown} />
        ) : (
          recording !== undefined && <p class="small muted">{checkWords().recording.unrecorded}</p>
        )}
      </div>
    </main>
  );
}
