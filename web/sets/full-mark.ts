// A program's whole mark, for the teacher's table. It runs the program, so it lives beside the page.
import type { GridMap, JudgeInfo } from "../../wasm/facade/types.ts";
import type { Program } from "../model/program.ts";
import type { ProgramMark } from "../model/program-mark.ts";
import { hashOf } from "../model/set.ts";
import { type Answer, examine } from "../modes/debug/check/examine.ts";
import type { Finding } from "../modes/debug/finding/finding.ts";
import { linkToFinding } from "../modes/debug/finding/link.ts";
import type { RemoteCore } from "../solver/remote-core.ts";
import { markOf } from "./mark-program.ts";

/** A class's links must fit in the browser's storage, and each in a spreadsheet's cell. */
const feedbackLength = { wanted: 8000, most: 24_000 };

const isAnswer = (verdict: Answer["verdict"]) => verdict === "ok" || verdict === "wrong";

/** Nothing if it has none, or if some depend on its language's speed. */
function hashOfFailures(answers: Answer[]): string | undefined {
  const failed = answers.flatMap(({ verdict, output }, at) =>
    verdict === "ok" ? [] : [[at, verdict === "wrong" ? output : null]],
  );
  const isSure = answers.every(({ verdict }) => isAnswer(verdict) || verdict === "crash");
  return isSure && failed.length > 0 ? hashOf(JSON.stringify(failed)) : undefined;
}

/** A link that is still too long with the start of its recording goes without one. */
async function feedbackOf(core: RemoteCore, finding: Finding): Promise<ProgramMark["feedback"]> {
  const linkTo = (sent: Finding) => linkToFinding(core, sent, feedbackLength.wanted);
  let { code, params } = await linkTo(finding);
  if (params.finding.length > feedbackLength.most)
    ({ code, params } = await linkTo({ ...finding, recorded: undefined }));
  return { map: code, finding: params.finding };
}

/** Rejects only if it is aborted, or cannot be done here, as when a language's runtime is missing. */
export async function markProgram(
  worker: RemoteCore,
  program: Program,
  task: { judge: JudgeInfo; map: GridMap },
  signal: AbortSignal,
): Promise<ProgramMark> {
  const examined = await examine(program, { ...task, worker, signal });
  if (!examined) return { verdict: "unjudged", reason: "foreign" };
  const { outcome, counts, answers, finding } = examined;
  const feedback = await feedbackOf(worker, finding).catch(() => undefined);
  const mark = { ...markOf(outcome), counts, feedback };
  if (outcome.kind !== "judged" || !outcome.repair) return mark;
  const isConstant =
    mark.reason === "wrong" &&
    answers.every(({ verdict, output }) => isAnswer(verdict) && output === answers[0]?.output);
  const plainCause = isConstant ? "constant" : outcome.printLine ? "print" : undefined;
  return {
    ...mark,
    line: outcome.line,
    cause: finding.recorded?.search.cause?.kind ?? plainCause,
    failures: hashOfFailures(answers),
    hasFix: outcome.repair.stage === "found",
  };
}
