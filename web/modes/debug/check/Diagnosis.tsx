// Why a program fails, and what to change.
import type { Fix } from "../../../../wasm/check/repair.ts";
import { useSession } from "../../../session/session.ts";
import type { Repair } from "./checker.ts";
import { FixView } from "./FixView.tsx";
import { explainCause } from "./recording/explain.ts";
import type { Replay } from "./recording/replay.ts";
import { Sentence } from "./recording/Sentence.tsx";

interface Props {
  replay?: Replay;
  repair?: Repair;
  onUse?(fix: Fix): void;
  onReveal(): void;
}

export function Diagnosis({ replay, repair, ...actions }: Props) {
  const session = useSession();
  const cause = replay?.search.cause;
  const told = cause && explainCause(replay, cause, session.puzzleOf(replay.map));
  // These only say where to look, and a fix says more.
  const isAdviceOutdated =
    repair?.stage === "found" && (cause?.kind === "reached" || cause?.kind === "noRoute");
  return (
    <div
      class={told || repair?.stage === "found" ? "diagnosis" : undefined}
      hidden={!told && (!repair || repair.stage === "none")}
    >
      {told && (
        <section data-testid="cause" data-kind={cause.kind}>
          <h3>
            <Sentence text={told.headline} />
          </h3>
          {!isAdviceOutdated && (
            <p>
              <Sentence text={told.detail} />
            </p>
          )}
        </section>
      )}
      {repair && <FixView repair={repair} blamed={cause?.line} {...actions} />}
    </div>
  );
}
