import { useMemo } from "preact/hooks";
import type { Recording } from "../../../../wasm/facade/recording.ts";
import { useSession } from "../../../session/session.ts";
import type { Marks } from "../check/editor-marks.ts";
import { testNote } from "../check/recording/explain.ts";
import { debugView } from "../view.ts";
import type { Outcome } from "./finding.ts";
import { ArraySteps } from "./tables.ts";

export interface StepsOnShow {
  steps: ArraySteps;
  position: number;
  seek(position: number): void;
}

interface Found {
  outcome?: Outcome;
  recording?: Recording | null;
  fix?: { line: number };
}

/** The line to change, or else the one on which the user's program stopped. */
export function lineOf({ outcome, fix }: Found): number | undefined {
  if (outcome?.kind === "compile" && outcome.side === "program") return outcome.errors[0]?.line;
  const isOwnRun = outcome?.kind === "ran" || outcome?.kind === "differs";
  return fix?.line ?? (isOwnRun && outcome.verdict === "crash" ? outcome.run.line : undefined);
}

/** A recording opens at its end, with the faulty line marked. The step is kept in the address. */
export function useSteps(found: Found): { shown?: StepsOnShow; marks: Marks } {
  const view = useSession().views.of(debugView);
  const { recording } = found;
  const steps = useMemo(
    () =>
      recording?.events.some(({ kind }) => kind === "line") ? new ArraySteps(recording) : undefined,
    [recording],
  );
  const line = lineOf(found);
  const marks = { line, faults: line ? [line] : [] };
  if (!steps) return { marks };
  const position = steps.positionOf(view.step ?? steps.last);
  const shown = { steps, position, seek: (step: number) => view.set({ step }) };
  if (view.step !== undefined) {
    const notes = [...steps.notesAt(position, (test) => testNote(steps, test))];
    return { shown, marks: { line: steps.lineAt(position), notes } };
  }
  const crashedOn = steps.recording.isCut ? undefined : lineOf({ outcome: found.outcome });
  return {
    shown,
    marks: { ...marks, notes: crashedOn ? [[crashedOn, steps.noteOnLastLine(crashedOn)]] : [] },
  };
}
