// Puts an ended check into words. A link can carry one, so this is in the page itself.

import { shallowSide } from "../../../../wasm/check/suite.ts";
import { fewStates, isChatty } from "../../../../wasm/check/symptoms.ts";
import { evenlySpaced, spelled } from "../../../../wasm/facade/answers.ts";
import type { JudgeInfo } from "../../../../wasm/facade/types.ts";
import type { CompileError } from "../../../../wasm/sandbox/run.ts";
import { t } from "../../../i18n/index.ts";
import type { Puzzle } from "../../../puzzles/puzzle.ts";
import {
  mostToldOutput,
  type ToldFailure,
  type ToldReport,
  type ToldResult,
} from "../finding/result-schema.ts";

export interface Description {
  headline: string;
  sentences: (string | false | undefined)[];
  /** The program's own words, or the compiler's. */
  quoted?: string;
}

const lastLines = (text: string) => text.trim().split("\n").slice(-4).join("\n");

function describeTimeOut({ run, test }: ToldFailure, puzzle: Puzzle): Description["sentences"] {
  const words = t().check;
  const { name } = t().watch.algorithms[puzzle.algorithm];
  return [
    words.stoppedAt(run.steps, run.seconds, run.line),
    words.states(test.states),
    words.enough(name),
    test.states > fewStates && words.roughLimit,
  ];
}

function describeCrash({ run, test }: ToldFailure): Pick<Description, "sentences" | "quoted"> {
  const words = t().check;
  if (run.ending === "memory")
    return { sentences: [words.outOfMemory(run.line), words.states(test.states)] };
  if (run.ending === "stack") return { sentences: [words.tooDeep(run.line, test.states)] };
  const what = run.undefinedBehaviour
    ? words.undefinedBehaviour[run.undefinedBehaviour](run.line)
    : words.crashes(run.line, run.status);
  return { sentences: [what], quoted: lastLines(run.errors) };
}

const clipped = (text: string) => (text.length > 200 ? `${text.slice(0, 200)}…` : text);

/** Of an answer with several lines, it gives only the first that the output does not match. */
export function describeWanted(
  output: string,
  test: Pick<ToldFailure["test"], "output" | "takesAnyRoute">,
): string {
  const words = t().check;
  const lines = test.output.trim().split("\n");
  const [first = "", steps = "", route] = lines;
  if (test.takesAnyRoute && route) return words.wantedRoute(first, steps, clipped(route));
  if (lines.length === 1) return words.wanted(clipped(first));
  // A link may have cut either short, and the cut is no difference.
  if (Math.max(output.length, test.output.length) >= mostToldOutput)
    return words.wantedStart(clipped(first));
  // A judge does not mind where the lines of an output break.
  const printed = `${evenlySpaced(output)} `;
  let matched = 0;
  for (const [index, line] of lines.entries()) {
    const wanted = `${evenlySpaced(line)} `;
    if (!printed.startsWith(wanted, matched)) return words.wantedLine(index + 1, clipped(line));
    matched += wanted.length;
  }
  return words.wantedLines(lines.length);
}

function describeWrong(
  { run, printed, expected, test }: ToldFailure,
  judge: JudgeInfo,
): Pick<Description, "sentences" | "quoted"> {
  const words = t().check;
  if (printed !== undefined && expected !== undefined && run.ending === "exited")
    return {
      sentences: [
        words.prints(spelled(judge, printed), spelled(judge, expected)),
        isChatty({ run, test }) && words.printsMore,
      ],
    };
  const quoted = run.output.trim().slice(0, 200);
  const what =
    run.ending === "flooded"
      ? words.flooded(run.line)
      : quoted
        ? words.printsOther
        : words.printsNothing;
  return { sentences: [what, describeWanted(run.output, test)], quoted };
}

export function describeFailure(
  failure: ToldFailure,
  judge: JudgeInfo,
  puzzle: Puzzle,
): Description {
  const { verdict, test, run } = failure;
  const words = t().check;
  const name = words.verdicts[run.ending === "memory" ? "memory" : verdict];
  const { sentences, quoted } =
    verdict === "timeout"
      ? { sentences: describeTimeOut(failure, puzzle), quoted: undefined }
      : (verdict === "crash" ? describeCrash : describeWrong)(failure, judge);
  // The name is the user's text, so it goes with what is quoted.
  const stray = run.strayFile !== undefined && !run.errors.includes(run.strayFile) && run.strayFile;
  return {
    headline: puzzle.line
      ? words.failsOnInput(name, test.input.trim())
      : words.failsOn(name, test.map),
    sentences: [...sentences, run.strayFile !== undefined && words.noFiles],
    quoted: [quoted, stray].filter(Boolean).join("\n"),
  };
}

function describeReport({
  verdict,
  tallies,
  obstacles,
  obstructed,
  cutDownTo,
  tooDeep,
}: ToldReport): Description {
  const words = t().check;
  const sum = (count: "passed" | "of") =>
    Object.values(tallies).reduce((all, tally) => all + tally[count], 0);
  const smaller = cutDownTo && words.cutDown(cutDownTo);
  if (verdict === "ok")
    return {
      headline: words.verdicts.ok,
      sentences: [
        words.passedAll(sum("of")),
        smaller,
        tooDeep > 0 && words.shallow(tooDeep, shallowSide),
        words.noProof,
      ],
    };
  return {
    headline: words.verdicts.unjudged,
    sentences: [
      ...obstacles.map((obstacle) => words.obstacles[obstacle]),
      sum("passed") > 0 && words.passedSome(sum("passed"), sum("of")),
      words.tryStress,
    ],
    quoted: obstructed?.obstacle === "library" ? lastLines(obstructed.run.errors) : undefined,
  };
}

export function describeErrors(errors: CompileError[]): Description {
  const words = t().check;
  const lacking = errors.filter(({ unsupported }) => unsupported);
  const obstacle = lacking[0]?.unsupported;
  const lines = (obstacle ? lacking : errors)
    .filter(({ message }) => message)
    .slice(0, 6)
    .map(({ line, message }) => words.onLine(line, message));
  return {
    headline: obstacle ? words.verdicts.unjudged : words.doesNotCompile,
    sentences: obstacle
      ? [words.obstacles[obstacle], obstacle !== "cFunction" && words.tryStress]
      : [],
    quoted: lines.join("\n"),
  };
}

export function describeResult(result: ToldResult, judge: JudgeInfo, puzzle: Puzzle): Description {
  const words = t().check;
  switch (result.kind) {
    case "judged": {
      const { report } = result;
      return report.failure
        ? describeFailure(report.failure, judge, puzzle)
        : describeReport(report);
    }
    case "compile":
      return describeErrors(result.errors);
    case "uncallable": {
      const numbers =
        judge.parameters.filter(({ fixed }) => !fixed).length + (judge.form.startName ? 1 : 0);
      return {
        headline: words.uncallable,
        sentences: [words.wantsFunction(judge.function, 1 + numbers)],
      };
    }
  }
}

/** What scripts may rely on. */
export function verdictData(result: ToldResult) {
  const data = (verdict: string, line?: number, failure?: ToldFailure) => ({
    "data-verdict": verdict,
    "data-input": failure?.test.input ?? "",
    "data-mistakes": failure?.mistakes.join() ?? "",
    "data-line": line,
  });
  if (result.kind === "judged")
    return data(result.report.verdict, result.line, result.report.failure);
  if (result.kind === "uncallable") return data("compile");
  return result.errors.some(({ unsupported }) => unsupported)
    ? data("unjudged")
    : data("compile", result.errors[0]?.line);
}
