// One run of a program, on an input that the user chose.
import { runTest } from "../../../../wasm/check/result.ts";
import type { GridMap, JudgeInfo } from "../../../../wasm/facade/types.ts";
import type { CompileError, Run } from "../../../../wasm/sandbox/run.ts";
import type { RemoteCore } from "../../../solver/remote-core.ts";
import { type SubmissionRunner, suiteIn } from "./submission-runner.ts";

interface Outcome {
  run?: Run;
  /** Only if the input is one for the judge. */
  map?: GridMap;
  expected?: string;
  isRight?: boolean;
  /** Why the input is none for the judge. It is run all the same. */
  misread?: unknown;
  /** Why there was no run. */
  refusal?: "foreign" | "uncallable";
  errors?: CompileError[];
  error?: unknown;
}

export interface Trial extends Outcome {
  judge: JudgeInfo;
  source: string;
  input: string;
  isRunning?: boolean;
}

interface Trying {
  judge: JudgeInfo;
  input: string;
  core: RemoteCore;
  /** Its size sets the limits, where the input is no map. */
  standIn: GridMap;
}

async function attempt(
  runner: SubmissionRunner,
  { judge, input, core, standIn }: Trying,
): Promise<Outcome> {
  if (judge.function && runner.submission.lacksEntry(judge)) return { refusal: "uncallable" };
  const { program, errors } = await runner.prepare(judge);
  if (!program) return { errors };
  const conditions = runner.conditionsAt(judge);
  const suite = suiteIn(core, judge.id);
  const read = await Promise.resolve(suite.testOfText(input)).then(
    (test) => ({ test, misread: undefined }),
    (misread) => ({ test: undefined, misread }),
  );
  const { test, misread } = read;
  if (!test)
    return { run: await program.run(conditions.taskFor({ map: standIn, input })), misread };
  const { run, verdict } = await runTest({ runner: program, conditions, suite }, test);
  return { run, map: test.map, expected: test.output, isRight: verdict === "ok" };
}

/** With no runner, the language does not run here. */
export async function tryInput(
  runner: SubmissionRunner | undefined,
  trying: Trying,
): Promise<Outcome> {
  return runner ? attempt(runner, trying).catch((error) => ({ error })) : { refusal: "foreign" };
}
