// A finding that came in a link. It fetches no editor and no language, and runs nothing unless asked.
import { useContext, useLayoutEffect } from "preact/hooks";
import { t } from "../../../i18n/index.ts";
import type { OtherProblem } from "../../../model/problem-store.ts";
import type { Program } from "../../../model/program.ts";
import { Notices } from "../../../session/Notices.tsx";
import { PanelTop } from "../../../session/SidePanel.tsx";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/Button.tsx";
import { Diagnosis } from "../check/Diagnosis.tsx";
import { Listing } from "../finding/Listing.tsx";
import { Arrays } from "./Arrays.tsx";
import type { OtherFinding } from "./finding.ts";
import { OutcomeView } from "./OutcomeView.tsx";
import { problemOnShow } from "./on-show.ts";
import { lineOf, useSteps } from "./use-steps.ts";

interface Props {
  problem: OtherProblem;
  finding?: OtherFinding;
  onCheck(): void;
  take(program: Program): void;
}

export function Recorded({ problem, finding, onCheck, take }: Props) {
  const session = useSession();
  const Guidance = useContext(PanelTop);
  const words = t().check.finding;
  const { shown, marks } = useSteps(finding ?? {});
  const isFull = session.layout.value === "full";
  useLayoutEffect(() => {
    problemOnShow.value = { problem, finding, take };
  });
  return (
    <main class="checker finding other" data-testid="finding">
      <section class="program">
        <Listing source={problem.program.source} marks={marks} />
      </section>
      {finding && (
        <div class="result">
          {isFull && <Guidance />}
          {problem.name && <h2 class="eyebrow">{problem.name}</h2>}
          <div class="row nowrap small muted">
            <p class="grow">{words.isRecording}</p>
            {isFull && <Button label={words.checkAgain} onClick={onCheck} />}
          </div>
          <Notices />
          <OutcomeView outcome={finding.outcome} line={lineOf(finding)} />
          <Diagnosis repair={finding.fix && { stage: "found", fix: finding.fix }} />
          {shown && <Arrays {...shown} />}
        </div>
      )}
    </main>
  );
}
