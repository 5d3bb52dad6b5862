// A piece of work's mark, in words.
import { t } from "../i18n/index.ts";
import type { ProgramMark } from "../model/program-mark.ts";
import type { Session } from "../session/session.ts";
import { phraseVerdict, wordFor } from "../sets/mark-program.ts";
import { type Job, markOf } from "./marks.ts";

export interface Told {
  /** Whether it passed, if that is known. */
  passed?: boolean;
  text: string;
  input?: string;
  /** In the same words for all programs that have it. */
  cause?: string;
  /** The group that it is put in, once the whole table is known. */
  fault?: string;
  /** What went wrong in this one, with the program's or the compiler's own words. */
  why?: string;
  program?: ProgramMark;
}

/** Its answers say the most, since they do not depend on how it is written. */
function causeOf(session: Session, { map }: Job, { mistakes = [], cause }: ProgramMark) {
  const puzzle = map && session.puzzleOf(map);
  const known = (map && puzzle?.judgeOf(map).mistakes) ?? [];
  const titles = known.flatMap(({ name }) =>
    mistakes.includes(name) ? (puzzle?.explainMistake(name).title ?? []) : [],
  );
  return titles.join(" / ") || wordFor(t().marking.causes, cause);
}

function tellProgram(session: Session, job: Job, mark: ProgramMark): Told {
  const { verdict, got, wanted, size, input, said } = mark;
  const words = t().marking;
  const text = phraseVerdict(mark);
  // What the browser could not judge is neither a pass nor a failure.
  if (verdict !== "failed")
    return { passed: verdict === "passed" || undefined, text, program: mark };
  const cause = causeOf(session, job, mark);
  return {
    passed: false,
    text: got === undefined ? text : `${text}: ${words.got(got, wanted ?? "?")}`,
    input: input ?? (size && t().maps.size(size)),
    cause,
    why: [cause, said].filter(Boolean).join("\n"),
    program: mark,
  };
}

/** Such as "Line 12: Moves are missing". */
export function lineAndCause({ program, why = "" }: Told): string {
  const { onLine, recording } = t().check;
  if (!program?.line) return why;
  return why ? onLine(program.line, why) : recording.onLine(program.line);
}

export function tell(session: Session, job: Job): Told {
  const words = t().marking;
  const mark = markOf(job);
  if (!mark) return { text: words.waiting };
  if (typeof mark === "string") return { text: t().check.headlines[mark] };
  const { verdict, got = "?", wanted = "?" } = mark;
  const { kind } = job.work;
  const passed = verdict === "passed";
  let told: Told = { passed, text: passed ? `${got}` : words.got(got, wanted) };
  if (kind === "quiz") told.text = `${got}/${wanted}`;
  if (kind === "fool") told.text = words.fool(got, wanted);
  if (kind === "play" && got === "?") told.text = words.notWon;
  if (verdict === "invalid") told.text = words.invalid;
  if (kind === "program" && verdict !== "invalid" && verdict !== "missing")
    told = tellProgram(session, job, { ...mark, verdict });
  if (job.work.kind === "program" && job.work.helped) told.text += ` (${words.helped})`;
  return { ...told, text: `${told.passed ? "✓" : told.passed === false ? "✗" : "?"} ${told.text}` };
}
