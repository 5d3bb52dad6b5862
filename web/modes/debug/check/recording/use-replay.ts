import { useMemo } from "preact/hooks";
import { useSession } from "../../../../session/session.ts";
import type { Recorded } from "../../finding/finding.ts";
import type { ToldResult } from "../../finding/result-schema.ts";
import { debugView } from "../../view.ts";
import type { Marks } from "../editor-marks.ts";
import { testNote } from "./explain.ts";
import { Layout } from "./layout.ts";
import { Replay } from "./replay.ts";

export interface ReplayOnShow {
  replay: Replay;
  position: number;
  /** The user has left the step at which it opened. */
  hasStepped: boolean;
  /** For the editor. */
  marks: Marks;
  seek(position?: number): void;
}

/** It opens on the cause, or else at the end. The step is kept in the address. */
export function useReplay(inspection: Partial<Recorded> | undefined): ReplayOnShow | undefined {
  const session = useSession();
  const view = session.views.of(debugView);
  const replay = useMemo(() => {
    const { recording, search, result } = inspection ?? {};
    const isSeen = recording?.events.some(({ kind }) => kind === "line");
    if (!isSeen || !recording || !search || !result) return undefined;
    const { map } = result.test;
    return new Replay(recording, search, new Layout(map, session.puzzleOf(map), search.origin));
  }, [inspection]);
  if (!replay) return undefined;

  const { cause } = replay.search;
  const hasStepped = view.step !== undefined;
  const position = replay.positionOf(view.step ?? cause?.event ?? replay.last);
  const event = replay.events[position];
  const notes = replay.notesAt(position, (test) => testNote(replay, test));
  const crashedOn =
    inspection?.result?.verdict === "crash" && !hasStepped ? inspection.result.run.line : undefined;
  if (crashedOn) notes.set(crashedOn, replay.noteOnLastLine(crashedOn));
  const isAtCause = cause !== undefined && position === replay.positionOf(cause.event);
  return {
    replay,
    position,
    hasStepped,
    marks: {
      line: crashedOn ?? (hasStepped || cause ? replay.lineAt(position) : undefined),
      underlined:
        event?.kind === "test" ? replay.recording.expressions[event.expression]?.text : undefined,
      faults: [
        crashedOn ?? (isAtCause && cause.line === replay.lineAt(position) ? cause.line : undefined),
      ].flatMap((line) => line ?? []),
      notes: [...notes],
    },
    seek: (step) => view.set({ step }),
  };
}

/** Until the user steps, the line to change is marked, beside the one on which the fault showed. */
export function marksFor(outcome: ToldResult | undefined, shown: ReplayOnShow | undefined): Marks {
  const marks = shown?.marks ?? {};
  if (outcome?.kind !== "judged" || !outcome.report.failure || shown?.hasStepped) return marks;
  const ended = outcome.report.failure.run.line;
  const line =
    marks.faults?.[0] ??
    (shown?.replay.search.cause?.kind === "repeats" ? undefined : ended) ??
    outcome.line;
  if (line === undefined) return marks;
  const underlined = marks.line === line ? marks.underlined : undefined;
  return { ...marks, line, underlined, faults: [line, outcome.line ?? line] };
}
