// Runs the programs of a problem that we lack: one alone, or the first against the second.
import { checkProgram, type Progress } from "../../../../wasm/check/check.ts";
import { conditionsInPage } from "../../../../wasm/check/limits.ts";
import {
  hasAnswered,
  PatternSuite,
  testOfInput,
  unknownJudge,
} from "../../../../wasm/check/pattern-suite.ts";
import type { Fix } from "../../../../wasm/check/repair.ts";
import { isOverLimit, type Result, runTest } from "../../../../wasm/check/result.ts";
import type { AnyTest, Remote } from "../../../../wasm/check/suite.ts";
import type { Patterns } from "../../../../wasm/facade/patterns.ts";
import type { Recording } from "../../../../wasm/facade/recording.ts";
import type { OtherProblem, Side } from "../../../model/problem-store.ts";
import type { PreparedProgram } from "../../../runtimes/index.ts";
import type { RemoteCore } from "../../../solver/remote-core.ts";
import { SubmissionRunner } from "../check/submission-runner.ts";
import type { OneRun, Outcome } from "./finding.ts";
import { longestSide } from "./tables.ts";

export function patternsIn(worker: RemoteCore): Remote<Patterns> {
  const get =
    (_: unknown, method: keyof Patterns) =>
    (...given: unknown[]) =>
      worker.call("askPatterns", method, given);
  return new Proxy({}, { get }) as Remote<Patterns>;
}

/** As a judge would give it. */
export const sampleOf = ({ input }: Pick<OtherProblem, "input">): string =>
  input === "" || input.endsWith("\n") ? input : `${input}\n`;

/** A program that has been compiled. */
export interface Ready {
  owner: SubmissionRunner;
  runner: PreparedProgram;
  conditions: ReturnType<typeof conditionsInPage>;
}

export async function prepareSide(
  problem: OtherProblem,
  side: Side,
  options: Parameters<typeof SubmissionRunner.of>[1],
): Promise<Ready | Outcome> {
  const owner = await SubmissionRunner.of(problem[side], options);
  if (!owner) return { kind: "foreign", side, errors: [] };
  const { isOnlyFunctions, hasSyntaxErrors } = owner.submission;
  if (isOnlyFunctions && !hasSyntaxErrors) return { kind: "function", side, errors: [] };
  const { program: runner, errors } = await owner.prepare();
  if (!runner) return { kind: "compile", side, errors };
  return { owner, runner, conditions: conditionsInPage(unknownJudge, owner.language) };
}

function firstDifference(output: string, wanted: string): OneRun["difference"] {
  const expected = wanted.match(/\S+/g) ?? [];
  const words = output
    .split("\n")
    .flatMap((text, at) => (text.match(/\S+/g) ?? []).map((word) => ({ word, line: at + 1 })));
  let at = 0;
  while (at < words.length && words[at]?.word === expected[at]) at++;
  const { line = 1 } = words[at] ?? words.at(-1) ?? {};
  return { line, printed: words[at]?.word ?? "", expected: expected[at] ?? "" };
}

function told(kind: OneRun["kind"], { test, run, verdict, obstacle }: Result<AnyTest>): OneRun {
  const isMisprinted = verdict === "wrong" && run.ending === "exited";
  const difference = isMisprinted ? firstDifference(run.output, test.output) : undefined;
  return { kind, input: test.input, expected: test.output, run, verdict, obstacle, difference };
}

/** With no expected output, any run that ends well is `ok`. */
export async function runAlone(
  ready: Ready,
  problem: Pick<OtherProblem, "input" | "expected">,
  kind: OneRun["kind"] = "ran",
): Promise<OneRun> {
  const test = testOfInput(sampleOf(problem), problem.expected);
  const result = await runTest({ ...ready, suite: {} }, test);
  if (problem.expected.trim() !== "") return told(kind, result);
  const verdict = hasAnswered(result.run) ? "ok" : result.verdict;
  return { ...told(kind, result), verdict, expected: undefined, difference: undefined };
}

/** A recording decides no verdict, so the clock may cut it short. */
export async function record(
  { runner, conditions }: Ready,
  { input, run, obstacle }: OneRun,
): Promise<Recording | undefined> {
  if (obstacle && obstacle !== "stack") return undefined;
  const isSlow = isOverLimit(run);
  const { recording } = await runner.perform({
    ...conditions.taskFor({ input }),
    steps: Number.MAX_SAFE_INTEGER,
    secondsPerStep: 0,
    seconds: isSlow ? 1 : 3,
    isTrial: true,
    recorded: { side: longestSide + 1, mostEvents: isSlow ? 5000 : 30_000 },
  });
  return recording;
}

export interface Comparing {
  problem: OtherProblem;
  pattern: string;
  patterns: Remote<Patterns>;
  mine: Ready;
  second: Ready;
  onProgress(progress: Progress<AnyTest>): void;
}

export interface Compared {
  outcome: Outcome;
  findFix?(onVerifying: () => void): Promise<Fix | undefined>;
}

/** These fixes are worded for a search over a map, which the program may not be. */
const kindsOfSearch: Fix["kind"][] = ["dimension", "marks"];

export async function compare(comparing: Comparing): Promise<Compared> {
  const { problem, pattern, patterns, mine, second, onProgress } = comparing;
  const sample = sampleOf(problem);
  if (sample.trim() !== "") {
    const outcome = await runAlone(second, problem, "untrusted");
    // A brute force may well be too slow for the sample.
    if (outcome.verdict !== "ok" && !isOverLimit(outcome.run)) return { outcome };
  }
  const suite = new PatternSuite({ ...second, patterns, pattern, sample });
  const { failure, tallies, obstacles } = await checkProgram({ ...mine, suite, onProgress });
  if (!failure) {
    const passed = Object.values(tallies).reduce((sum, tally) => sum + tally.passed, 0);
    const { firstFailed, dropped, answers } = suite;
    if (firstFailed && answers === 0)
      return { outcome: { kind: "untrusted", verdict: "unjudged", ...firstFailed } };
    return { outcome: { kind: "compared", passed, dropped: dropped.size, answers, obstacles } };
  }
  const suspicion = { lines: failure.run.line ? [failure.run.line] : [] };
  const signs = [...new Set(failure.original.input.match(/[^\s\d]/g))].join("");
  const findFix = async (onVerifying: () => void) => {
    const given = { failure, suspicion, suite, conditions: mine.conditions, onVerifying };
    const fix = await mine.owner.findFixBy(given, signs);
    return fix && kindsOfSearch.includes(fix.kind) ? { ...fix, kind: undefined } : fix;
  };
  return { outcome: told("differs", failure), findFix };
}
