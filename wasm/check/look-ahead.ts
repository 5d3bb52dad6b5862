// Runs small tests several at a time, since a trip to a sandbox takes longer than such a test.
import type { Run, Runner, Task } from "../sandbox/run.ts";

const mostAtOnce = 50;
const longestInput = 10_000;

/** For tasks that will be asked for in this order. Others may be asked for between them. */
export function lookingAhead(runner: Runner, expected: Task[]): Runner {
  const { runFirstFew } = runner;
  if (!runFirstFew) return runner;
  let waiting = expected.filter(({ input }) => input.length < longestInput);
  let ready: Run[] = [];
  return {
    async run(task) {
      if (task.input !== waiting[0]?.input) return runner.run(task);
      if (ready.length === 0) ready = await runFirstFew(waiting.slice(0, mostAtOnce));
      // A program that is not quick on one test would probably run each of the rest twice.
      waiting = ready.length > 0 ? waiting.slice(1) : [];
      return ready.shift() ?? runner.run(task);
    },
  };
}
