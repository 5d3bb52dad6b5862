// Puts a check's outcome into words.

import type { Failure, Report } from "../../../../wasm/check/check.ts";
import { isChatty, isOverLimit } from "../../../../wasm/check/result.ts";
import { shallowSide } from "../../../../wasm/check/suite.ts";
import { spelled } from "../../../../wasm/facade/answers.ts";
import type { JudgeInfo } from "../../../../wasm/facade/types.ts";
import type { CompileError } from "../../../../wasm/sandbox/run.ts";
import { checkWords } from "../../../i18n/check.ts";
import { t } from "../../../i18n/index.ts";
import { isPartMissing } from "../../../platform/parts.ts";
import type { Puzzle } from "../../../puzzles/puzzle.ts";
import { describeError } from "../../../session/errors.ts";
import type { Check } from "./checker.ts";
import type { Trial } from "./trial.ts";

interface Description {
  headline: string;
  sentences: (string | false | undefined)[];
  /** The program's own words, or the compiler's. */
  quoted?: string;
}

const lastLines = (text: string) => text.trim().split("\n").slice(-4).join("\n");

function describeTimeOut({ run, test }: Failure, puzzle: Puzzle): Description["sentences"] {
  const words = checkWords();
  const { name } = t().watch.algorithms[puzzle.algorithm];
  return [
    words.stoppedAt(run.steps, run.seconds, run.line),
    words.states(test.states),
    words.enough(name),
  ];
}

function describeCrash({ run, test }: Failure): Pick<Description, "sentences" | "quoted"> {
  const words = checkWords();
  if (run.ending === "memory")
    return { sentences: [words.outOfMemory(run.line), words.states(test.states)] };
  if (run.ending === "stack") return { sentences: [words.tooDeep(run.line, test.states)] };
  const what = run.undefinedBehaviour
    ? words.undefinedBehaviour[run.undefinedBehaviour](run.line)
    : words.crashes(run.line, run.status);
  return { sentences: [what], quoted: lastLines(run.errors) };
}

function describeWrong(
  { run, printed, expected, test }: Failure,
  judge: JudgeInfo,
): Pick<Description, "sentences" | "quoted"> {
  const words = checkWords();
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
  const wanted = test.output.slice(0, 400).trim().split("\n").join(" ⏎ ");
  const sentence =
    test.takesAnyRoute && /\b[LRUD]+\b/.test(wanted) ? words.wantedRoute : words.wanted;
  return { sentences: [what, sentence(test.output.length > 400 ? `${wanted}…` : wanted)], quoted };
}

function describeFailure(failure: Failure, puzzle: Puzzle): Description {
  const { verdict, test, run } = failure;
  const words = checkWords();
  const name = words.verdicts[run.ending === "memory" ? "memory" : verdict];
  const { sentences, quoted } =
    verdict === "timeout"
      ? { sentences: describeTimeOut(failure, puzzle), quoted: undefined }
      : (verdict === "crash" ? describeCrash : describeWrong)(failure, puzzle.judgeOf(test.map));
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
}: Report): Description {
  const words = checkWords();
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

function describeErrors(errors: CompileError[]): Description {
  const words = checkWords();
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

export function describeCheck({ outcome, judge }: Check, puzzle: Puzzle): Description {
  const words = checkWords();
  const busy = (sentence: string) => ({ headline: words.checking, sentences: [sentence] });
  switch (outcome.kind) {
    case "judged": {
      const { report } = outcome;
      return report.failure ? describeFailure(report.failure, puzzle) : describeReport(report);
    }
    case "testing":
      return outcome.failure
        ? describeFailure(outcome.failure, puzzle)
        : busy(words.phase(outcome.phase, outcome.tally));
    case "preparing":
    case "asking":
      return busy(words.stages[("progress" in outcome && outcome.progress?.stage) || "starting"]);
    case "compile":
      return describeErrors(outcome.errors);
    case "uncallable": {
      const numbers =
        judge.parameters.filter(({ fixed }) => !fixed).length + (judge.form.startName ? 1 : 0);
      return {
        headline: words.uncallable,
        sentences: [words.wantsFunction(judge.function, 1 + numbers)],
      };
    }
    case "failed":
      return {
        headline: words.headlines.failed,
        sentences: [],
        quoted: describeError(outcome.error),
      };
    default:
      return { headline: words.headlines[outcome.kind], sentences: [words.whatNext[outcome.kind]] };
  }
}

/** What there is to say of a run, beyond what it printed. */
export function describeTrial(trial: Trial): { sentence: string; quoted?: string } | undefined {
  const { run, errors, error, refusal, misread, isRunning } = trial;
  const words = checkWords();
  if (isRunning) return { sentence: words.panel.running };
  if (errors)
    return { sentence: describeErrors(errors).headline, quoted: describeErrors(errors).quoted };
  if (refusal)
    return { sentence: refusal === "foreign" ? words.headlines.foreign : words.uncallable };
  if (!run)
    return isPartMissing(error)
      ? { sentence: words.whatNext.missing }
      : { sentence: words.headlines.failed, quoted: describeError(error) };
  const endings = {
    exited: run.status !== 0 && words.crashes(run.line, run.status),
    timeout: words.stoppedAt(run.steps, run.seconds, run.line),
    flooded: words.flooded(run.line),
    memory: words.outOfMemory(run.line),
    stack: words.obstacles.stack,
  };
  const ending = run.unsupported ? words.obstacles[run.unsupported] : endings[run.ending];
  const sentence = [ending, misread !== undefined && words.panel.noAnswer]
    .filter(Boolean)
    .join(" ");
  return sentence
    ? { sentence, quoted: misread === undefined ? undefined : describeError(misread) }
    : undefined;
}

/** What the program used beside what the judge allows, wherever that bears on the verdict. */
export function describeUsage({ outcome }: Check): string | undefined {
  if (outcome.kind !== "judged") return undefined;
  const { failure, most, tallies } = outcome.report;
  if (failure ? !isOverLimit(failure.run) : !tallies.samples?.passed) return undefined;
  const words = checkWords();
  return `${words.used(most.seconds, Math.round(most.megabytes))} ${words.allows(outcome.limits)}`;
}
