// How many tests of each group a program passes. Unlike a check, this goes on after a failure.

import type { Runner, Task } from "../sandbox/run.ts";
import type { Tally } from "./check.ts";
import { type Bench, isOverLimit, type Result, runTest } from "./result.ts";
import { type AnySuite, type AnyTest, type Group, groups } from "./suite.ts";

export interface Count extends Tally {
  /** Neither passed nor failed: the browser could not judge them, or they were cut short. */
  undecided: number;
}

export type Counts = Record<Group, Count>;

export interface Counting<T extends AnyTest> extends Bench {
  suite: AnySuite<T>;
  /** The same for every program, whatever its language, so that all meet the same tests. */
  mostMoves?: number;
  onResult?(result: Result<T>): void;
}

// An endless program would otherwise use its whole limit hundreds of times.
/** From this many on, a run that reaches the limit leaves a short one to the rest of its group. */
const mostAtFullLimit = 2;
/** After so many in a row that come to no end, the rest of the group are not run. */
const mostInARow = 10;

/** Whatever passes within it would also pass within the full limit. */
const shortened = (full: Task, { moves }: AnyTest, setUp: number): Task => ({
  ...full,
  steps: Math.ceil(Math.min(full.steps / 10, 10_000 + 30 * moves + 2 * setUp)),
  seconds: full.seconds / 4,
});

export async function countPasses<T extends AnyTest>(counting: Counting<T>): Promise<Counts> {
  const { suite, mostMoves } = counting;
  const counts = {} as Counts;
  /** The steps that it needs even for a sample, such as to fill its tables. */
  let setUp = 0;
  let atLimit = 0;
  for (const group of groups) {
    const tests = await suite.tests(group, mostMoves);
    let [passed, failed, inARow] = [0, 0, 0];
    let isShort = false;
    for (const test of tests) {
      if (inARow === mostInARow) break;
      const runner: Runner = {
        run: (task) =>
          counting.runner.run({
            ...(isShort ? shortened(task, test, setUp) : task),
            isTrial: true,
          }),
      };
      let result = await runTest({ ...counting, runner }, test);
      const part = result.obstacle === "stack" && (await suite.shallowPart?.(test));
      if (part) result = await runTest({ ...counting, runner }, part);
      counting.onResult?.(result);
      const { verdict, run } = result;
      if (verdict === "ok") passed++;
      else if (verdict !== "unjudged" && !(isShort && verdict === "timeout")) failed++;
      if (isOverLimit(run)) isShort = ++atLimit >= mostAtFullLimit;
      else if (group === "samples") setUp = Math.max(setUp, run.steps ?? 0);
      inARow = isOverLimit(run) || run.unsupported ? inARow + 1 : 0;
    }
    counts[group] = { passed, of: tests.length, undecided: tests.length - passed - failed };
  }
  return counts;
}

/** For a program that could not be run at all. */
export async function countNone(
  suite: Pick<AnySuite<AnyTest>, "tests">,
  mostMoves: number,
  isItsFault: boolean,
): Promise<Counts> {
  const counts = {} as Counts;
  for (const group of groups) {
    const { length } = await suite.tests(group, mostMoves);
    counts[group] = { passed: 0, of: length, undecided: isItsFault ? 0 : length };
  }
  return counts;
}
