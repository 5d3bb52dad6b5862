import { existsSync, mkdirSync, rmSync } from "node:fs";
import { buildPreset } from "./cmake.ts";
import { announce, run, StepFailed } from "./shell.ts";

/** Each target, with the number of inputs that it tries as a check. */
const targets = { text: 20_000, link: 20_000, rules: 3000, pattern: 1000 };

/**
 * With no `seconds`, a short run that is the same every time. With them, each target runs that
 * long, and carries on from the inputs that the last long run kept.
 */
export async function fuzz(env: NodeJS.ProcessEnv, seconds?: string): Promise<void> {
  if (seconds !== undefined && !/^[1-9]\d*$/.test(seconds)) {
    throw new StepFailed(`The seconds to fuzz for must be a whole number, not "${seconds}".`);
  }
  await buildPreset("check", env);
  async function fuzzOne([name, runs]: [string, number]): Promise<void> {
    const program = `build/check/tests/fuzz/flipbeam-fuzz-${name}`;
    if (!existsSync(program))
      throw new StepFailed("Fuzzing needs CXX to be a Clang with libFuzzer.");
    const corpus = `build/fuzz/${name}-${seconds ? "long" : "short"}`;
    if (!seconds) rmSync(corpus, { recursive: true, force: true });
    mkdirSync(corpus, { recursive: true });

    announce(`Fuzzing the ${name} reader, under ASan and UBSan`);
    const length = seconds ? [`-max_total_time=${seconds}`] : ["-seed=1", `-runs=${runs}`];
    const options = [...length, "-max_len=1024", "-timeout=30", "-artifact_prefix=build/fuzz/"];
    await run(program, [...options, corpus, `tests/fuzz/seeds/${name}`], { env, quiet: !seconds });
  }
  // Long runs print as they go, so they take turns.
  if (seconds) for (const target of Object.entries(targets)) await fuzzOne(target);
  else await Promise.all(Object.entries(targets).map(fuzzOne));
}
