// One run of a program on one test, judged.
import { evenlySpaced, numberIn } from "../facade/answers.ts";
import type { Run, Runner, Task, Unsupported } from "../sandbox/run.ts";
import { outputCap } from "../sandbox/run.ts";
import type { Conditions } from "./limits.ts";
import type { AnySuite, AnyTest, Test } from "./suite.ts";
import { isChatty, linesIn } from "./symptoms.ts";

export type Verdict = "ok" | "wrong" | "crash" | "timeout" | "unjudged";

/** Why a test got no verdict. With `stopped`, the time that the user gave the check ran out. */
export type Obstacle = Unsupported | "stack" | "memory" | "stopped";

export interface Result<T extends AnyTest = Test> {
  test: T;
  run: Run;
  verdict: Verdict;
  obstacle?: Obstacle;
  /** Missing, as `printed` is, where the judge wants more than one number. */
  expected: number | undefined;
  /** Its number for the map, if the rest of its output was as it should be. */
  printed: number | undefined;
}

/** Such a run has taken long, and another would too. */
export const isOverLimit = ({ ending }: Run): boolean =>
  ending === "timeout" || ending === "memory";

/** What running a test takes. */
export interface Bench {
  runner: Runner;
  conditions: Conditions;
  suite: Pick<AnySuite, "hasBestRoute">;
  /** Only as many last lines as the judge wants are judged, to see past leftover prints. */
  ignoresChatter?: boolean;
}

export const taskOf = (test: AnyTest, conditions: Conditions): Task => ({
  ...conditions.taskFor(test),
  mostOutput: outputCap + 2 * test.output.length,
});

export async function runTest<T extends AnyTest>(
  { runner, conditions, suite, ignoresChatter }: Bench,
  test: T,
): Promise<Result<T>> {
  const run = await runner.run(taskOf(test, conditions));
  const expected = numberIn(test.output, test);
  const output =
    ignoresChatter && isChatty({ run, test })
      ? linesIn(run.output).slice(-linesIn(test.output).length).join("\n")
      : run.output;
  const printed = numberIn(output, test);
  const judged = (verdict: Verdict, obstacle?: Obstacle) =>
    ({ test, run, verdict, obstacle, expected, printed }) satisfies Result<T>;

  if (run.unsupported) return judged("unjudged", run.unsupported);
  if (run.ending === "timeout") return judged("timeout");
  if (run.ending === "flooded") return judged("wrong");
  if (run.ending !== "exited")
    return conditions.wouldExhaustJudge(run, test)
      ? judged("crash")
      : judged("unjudged", run.ending);
  if (run.status !== 0) return judged("crash");
  const isRight =
    evenlySpaced(output) === evenlySpaced(test.output) ||
    (test.takesAnyRoute && test.map && (await suite.hasBestRoute?.(test.map, run.output)));
  return judged(isRight ? "ok" : "wrong");
}
