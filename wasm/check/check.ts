// The check of a program: Debug, marking and `stress` all call `checkProgram`.
import { numberIn } from "../facade/answers.ts";
import { Clock } from "../sandbox/clock.ts";
import type { Runner } from "../sandbox/run.ts";
import { lookingAhead } from "./look-ahead.ts";
import {
  type Bench,
  isOverLimit,
  type Obstacle,
  type Result,
  runTest,
  taskOf,
  type Verdict,
} from "./result.ts";
import {
  type AnySuite,
  type AnyTest,
  type Group,
  groups,
  type Observation,
  type Test,
} from "./suite.ts";
import { isChatty } from "./symptoms.ts";

export interface Failure<T extends AnyTest = Test> extends Result<T> {
  /** The group, and the test, in which it first failed. */
  group: Group;
  original: T;
  /** No row, column or wall can go from its map. */
  isMinimal: boolean;
  mistakes: string[];
  /** It has all of those mistakes, and not just one of them. */
  together: boolean;
  /** How many wrong answers the mistakes were matched against. */
  wrongAnswers: number;
  /** False if time ran out before every probe was tried. */
  isDiagnosed: boolean;
}

export interface Tally {
  passed: number;
  of: number;
}

export interface Report<T extends AnyTest = Test> {
  /** `ok` only if every test ran and was right. */
  verdict: Verdict;
  failure?: Failure<T>;
  /** A group is missing if the check ended before it. */
  tallies: Partial<Record<Group, Tally>>;
  /** What kept tests from being judged. */
  obstacles: Obstacle[];
  /** The first run that met one, which may say more. */
  obstructed?: Result<T>;
  /** The largest of the maps that were cut down for the language. */
  cutDownTo?: { rows: number; cols: number };
  /** How many maps were too deep for its recursion here, so that only a part of each was run. */
  tooDeep: number;
  /** The most that any one run took. */
  most: { seconds: number; steps: number; megabytes: number };
  runs: number;
}

export type Phase = Group | "shrinking" | "diagnosing";

export interface Progress<T extends AnyTest = Test> {
  phase: Phase;
  tally?: Tally;
  /** Shown as soon as it is shrunk, while its cause is looked for. */
  failure?: Failure<T>;
}

export interface Checking<T extends AnyTest = Test> extends Bench {
  suite: AnySuite<T>;
  /** Once this is true the check ends, and what it has not run is unjudged. */
  isOutOfTime?(): boolean;
  /** Further random tests, for a program that has passed the suite's. */
  extraTests?: Iterable<T>;
  /** If false, a failure is neither shrunk nor explained. */
  explains?: boolean;
  onProgress?(progress: Progress<T>): void;
  /** Its answers are being matched to mistakes, which leaves the program free for other runs. */
  onLastRun?(failure: Failure<T>): void;
}

/** These only improve the account of a failure, so the clock may end them. */
const secondsFor = { shrinking: 10, diagnosing: 10 };

/** Fewer wrong answers than this could fit a mistake by chance, unless every probe agrees. */
const leastEvidence = 3;
const longestObserved = 1000;

class Check<T extends AnyTest> {
  readonly report: Report<T> = {
    verdict: "ok",
    tallies: {},
    obstacles: [],
    tooDeep: 0,
    most: { seconds: 0, steps: 0, megabytes: 0 },
    runs: 0,
  };
  private readonly observations = new Map<string, Observation<T>>();
  private runner: Runner;

  constructor(private readonly checking: Checking<T>) {
    this.runner = checking.runner;
  }

  async findFailure(): Promise<Failure<T> | undefined> {
    const { suite, conditions, extraTests = [] } = this.checking;
    for (const group of groups) {
      this.checking.onProgress?.({ phase: group });
      const tests = await suite.tests(group, conditions.mostMoves);
      const tally = { passed: 0, of: tests.length };
      this.report.tallies[group] = tally;
      for (const test of this.expecting(tests)) {
        if (this.report.runs > 0 && this.checking.isOutOfTime?.()) return this.meet("stopped");
        const result = await this.runWithinStack(test, { phase: group, tally });
        if (result.verdict === "ok") tally.passed++;
        else if (!result.obstacle) return this.investigate(group, result);
        else {
          this.report.obstructed ??= result;
          this.meet(result.obstacle);
        }
      }
    }
    for (const test of Array.isArray(extraTests) ? this.expecting(extraTests) : extraTests) {
      const result = await this.runWithinStack(test, { phase: "random" });
      if (result.verdict !== "ok" && !result.obstacle) return this.investigate("random", result);
    }
    return undefined;
  }

  /** Tells the runner which tests come next. */
  private expecting(tests: T[]): T[] {
    const { runner, conditions } = this.checking;
    const tasks = tests.map((test) => taskOf(test, conditions));
    this.runner = lookingAhead(runner, tasks);
    return tests;
  }

  private meet(obstacle: Obstacle): undefined {
    if (!this.report.obstacles.includes(obstacle)) this.report.obstacles.push(obstacle);
  }

  private async runWithinStack(test: T, progress: Progress<T>): Promise<Result<T>> {
    const result = await this.run(test, progress);
    const part = result.obstacle === "stack" && (await this.checking.suite.shallowPart?.(test));
    if (!part) return result;
    this.report.tooDeep++;
    return this.run(part, progress);
  }

  private async run(test: T, progress: Progress<T>): Promise<Result<T>> {
    const { report } = this;
    this.checking.onProgress?.(progress);
    const result = await runTest({ ...this.checking, runner: this.runner }, test);
    const { verdict, run, printed } = result;
    report.runs++;
    for (const measure of ["seconds", "steps", "megabytes"] as const)
      report.most[measure] = Math.max(report.most[measure], run[measure] ?? 0);
    const { rows = 0, cols = 0 } = test.map ?? {};
    if (test.isCutDown && rows >= (report.cutDownTo?.rows ?? 0)) report.cutDownTo = { rows, cols };
    // Right answers to random maps are many, and tell the mistakes apart very little.
    const isEvidence = verdict === "wrong" || (verdict === "ok" && progress.phase !== "random");
    if (isEvidence && printed !== undefined && test.input.length < longestObserved)
      this.observations.set(test.input, { test, printed });
    return result;
  }

  private async investigate(group: Group, first: Result<T>): Promise<Failure<T>> {
    const unexplained = { mistakes: [], together: false, wrongAnswers: 0, isDiagnosed: false };
    const found = { ...first, ...unexplained, group, original: first.test, isMinimal: false };
    if (this.checking.explains === false) return found;
    // Each smaller map would take as long again to fail.
    if (isOverLimit(first.run)) {
      this.checking.onProgress?.({ phase: "diagnosing", failure: found });
      const { map } = first.test;
      return { ...found, mistakes: (map && (await this.checking.suite.tooSlowOn?.(map))) ?? [] };
    }
    const failure = await this.shrink(found);
    return failure.verdict === "wrong" ? this.diagnose(failure) : failure;
  }

  private timerFor(phase: keyof typeof secondsFor): () => boolean {
    const clock = new Clock();
    return () => clock.isPast(secondsFor[phase]) || (this.checking.isOutOfTime?.() ?? false);
  }

  private async shrink(first: Failure<T>): Promise<Failure<T>> {
    const { suite } = this.checking;
    const isLate = this.timerFor("shrinking");
    let failure = first;
    for (let test = await suite.beginShrinking(first.test); test; ) {
      if (isLate()) return failure;
      const result = await this.run(test, { phase: "shrinking" });
      const isAlike = result.verdict === first.verdict && result.run.ending === first.run.ending;
      if (isAlike) failure = { ...failure, ...result };
      test = await suite.shrinkFurther(isAlike);
    }
    return { ...failure, isMinimal: true };
  }

  private async diagnose(failure: Failure<T>): Promise<Failure<T>> {
    const { suite } = this.checking;
    const { test, printed } = failure;
    if (printed === undefined || !suite.probes || !suite.explain) return failure;
    const isLate = this.timerFor("diagnosing");
    let isDiagnosed = true;
    for (const probe of this.expecting(await suite.probes())) {
      isDiagnosed = !isLate();
      if (!isDiagnosed) break;
      if (isOverLimit((await this.run(probe, { phase: "diagnosing", failure })).run)) break;
    }
    if (!isChatty(failure)) this.checking.onLastRun?.(failure);
    this.observations.delete(test.input);
    const observations = [{ test, printed }, ...this.observations.values()];
    const { mistakes, together, explained } = await suite.explain(observations);
    const isWrong = (seen: Observation<T>) =>
      seen.printed !== numberIn(seen.test.output, seen.test);
    return {
      ...failure,
      ...((isDiagnosed || explained >= leastEvidence) && { mistakes, together }),
      wrongAnswers: observations.filter(isWrong).length,
      isDiagnosed,
    };
  }
}

/** Runs every test until one fails, then shrinks that one and looks for its cause. */
export async function checkProgram<T extends AnyTest>(checking: Checking<T>): Promise<Report<T>> {
  const check = new Check(checking);
  const failure = await check.findFailure();
  const { report } = check;
  const verdict = failure?.verdict ?? (report.obstacles.length > 0 ? "unjudged" : "ok");
  return { ...report, verdict, failure };
}

/** If leftover prints are all that it fails by at first, the check goes on to a fault behind them. */
export async function checkPastChatter<T extends AnyTest>(
  checking: Checking<T>,
): Promise<Report<T>> {
  const report = await checkProgram(checking);
  if (report.verdict !== "wrong" || !report.failure || !isChatty(report.failure)) return report;
  const behind = await checkProgram({ ...checking, ignoresChatter: true });
  // On a large map the prints themselves are too many, or too slow.
  const isOwnFault =
    behind.failure?.run.ending === "exited" && behind.failure.printed !== undefined;
  return isOwnFault || behind.verdict === "crash" ? behind : report;
}
