// A piece of work's mark, in words.
import { t } from "../i18n/index.ts";
import type { Session } from "../session/session.ts";
import { type ProgramMark, phraseVerdict } from "../sets/mark-program.ts";
import { type Job, markOf } from "./marks.ts";

export interface Told {
  /** Whether it passed, if that is known. */
  passed?: boolean;
  text: string;
  input?: string;
  mistakes?: string;
}

function tellProgram(session: Session, { map }: Job, mark: ProgramMark): Told {
  const { verdict, got, wanted, size, input, mistakes = [], together, line, said } = mark;
  const text = phraseVerdict(mark);
  // What the browser could not judge is neither a pass nor a failure.
  if (verdict !== "failed") return { passed: verdict === "passed" || undefined, text };
  const puzzle = map && session.puzzleOf(map);
  const named = mistakes.map((name) => puzzle?.explainMistake(name).title ?? name);
  return {
    passed: false,
    text: got === undefined ? text : `${text}: ${t().marking.got(got, wanted ?? "?")}`,
    input: input ?? (size && t().maps.size(size)),
    mistakes:
      named.join(together ? " + " : " / ") || (said && line ? t().check.onLine(line, said) : said),
  };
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
