// All that sets and the table of marks know of programs: recognising, checking and phrasing one.
import type { Report } from "../../wasm/check/check.ts";
import type { JudgeInfo } from "../../wasm/facade/types.ts";
import type { CompileError } from "../../wasm/sandbox/run.ts";
import { t } from "../i18n/index.ts";
import type { Size } from "../model/grid-map.ts";
import type { Program } from "../model/program.ts";
import type { Check } from "../modes/debug/check/checker.ts";
import type { CheckResult } from "../modes/debug/check/submission-runner.ts";
import { programIn } from "../runtimes/index.ts";
import type { Session } from "../session/session.ts";

/** Small, plain JSON in no language, since the table of marks stores it. */
export interface ProgramMark {
  /** `unjudged` is neither a pass nor a failure. */
  verdict: "passed" | "failed" | "unjudged";
  /** How it failed, or why it is unjudged. `phraseVerdict` puts it in words. */
  reason?: string;
  /** What it printed on the failing input, and the answer. */
  got?: number;
  wanted?: number;
  /** The size of the failing map, and the input itself if that is short. */
  size?: Size;
  input?: string;
  /** The names of known mistakes: all of them if `together`, or else one of them. */
  mistakes?: string[];
  together?: boolean;
  line?: number;
  /** The compiler's message, or the last words of a program that gave no number. */
  said?: string;
}

const longestInput = 400;
const longestSaid = 200;

export const isProgram = async (text: string): Promise<boolean> =>
  (await programIn(text).catch(() => undefined)) !== undefined;

function markOfReport({ verdict, failure, obstacles }: Report): ProgramMark {
  if (!failure)
    return verdict === "ok" ? { verdict: "passed" } : { verdict: "unjudged", reason: obstacles[0] };
  const { test, printed, expected, mistakes, together, run } = failure;
  const { map, input } = test;
  // Where a judge has words for no way, -1 is not what was printed or wanted.
  const isPlain = test.noWay.includes("-1") || (printed !== -1 && expected !== -1);
  const said = (run.errors || run.output).trim().split("\n").at(-1)?.slice(0, longestSaid);
  return {
    verdict: "failed",
    reason: run.ending === "memory" ? "memory" : verdict,
    ...(verdict === "wrong" && printed !== undefined && expected !== undefined && isPlain
      ? { got: printed, wanted: expected }
      : { said }),
    size: { rows: map.rows, cols: map.cols },
    input: input.length > longestInput ? undefined : input.trim(),
    mistakes,
    together,
    line: run.line,
  };
}

function markOfErrors(errors: CompileError[]): ProgramMark {
  const reason = errors.find(({ unsupported }) => unsupported)?.unsupported;
  if (reason) return { verdict: "unjudged", reason };
  const [error] = errors;
  const said = error?.message.slice(0, longestSaid);
  return { verdict: "failed", reason: "compile", line: error?.line, said };
}

function markOf(result: CheckResult): ProgramMark {
  if (result.kind === "uncallable") return { verdict: "failed", reason: "uncallable" };
  return result.kind === "judged" ? markOfReport(result.report) : markOfErrors(result.errors);
}

const foreign: ProgramMark = { verdict: "unjudged", reason: "foreign" };

/** Rejects only if it is aborted, or cannot be done here, as when a language's runtime is missing. */
export async function markProgram(
  session: Pick<Session, "runJob">,
  program: Program,
  judge: JudgeInfo,
  signal: AbortSignal,
): Promise<ProgramMark> {
  const { SubmissionRunner } = await import("../modes/debug/check/submission-runner.ts");
  const runner = await SubmissionRunner.of(program, { signal });
  if (!runner) return foreign;
  return session
    .runJob(signal, (worker) => runner.check(judge, worker))
    .then(markOf)
    .finally(() => runner.close());
}

/** The mark of a check in Debug. Nothing until it has finished. */
export function markOfCheck({ outcome }: Check): ProgramMark | undefined {
  const { kind } = outcome;
  const isJudged = kind === "judged" || kind === "compile" || kind === "uncallable";
  return isJudged ? markOf(outcome) : undefined;
}

/** A few words, such as "Wrong answer". A stored mark may have a reason that is no longer known. */
export function phraseVerdict({ verdict, reason = "" }: ProgramMark): string {
  const { verdicts, obstacles, headlines, doesNotCompile, uncallable } = t().check;
  const phrases: Record<string, string> =
    verdict === "unjudged"
      ? { ...obstacles, foreign: headlines.foreign }
      : { ...verdicts, compile: doesNotCompile, uncallable };
  return verdict === "passed" ? verdicts.ok : (phrases[reason] ?? reason).replaceAll("*", "");
}
