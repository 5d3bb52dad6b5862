// What each npm script does.
import { createRequire } from "node:module";
import { runBenchmark } from "./bench.ts";
import { bundle } from "./bundle.ts";
import { type Check, everydayChecks, slowChecks } from "./checks.ts";
import { buildPreset } from "./cmake.ts";
import { serveWithReload } from "./dev.ts";
import { fuzz } from "./fuzz.ts";
import { formatAll } from "./lint.ts";
import { announce, endWithNpm, StepFailed } from "./shell.ts";

type Task = (env: NodeJS.ProcessEnv, args: string[]) => Promise<unknown>;

async function buildCore(env: NodeJS.ProcessEnv): Promise<void> {
  announce("Compiling the core to WebAssembly (a few minutes the first time)");
  await buildPreset("wasm", env);
}

async function build(env: NodeJS.ProcessEnv): Promise<void> {
  await buildCore(env);
  announce("Writing dist/");
  await bundle();
}

/** Builds, then runs the checks that are named, or else the usual ones. */
function testing(usual: Record<string, Check>): Task {
  return async (env, names) => {
    const chosen = (names.length > 0 ? names : Object.keys(usual)).map(
      (name) => [name, pick({ ...everydayChecks, ...slowChecks }, name)] as const,
    );
    const times: string[] = [];
    const running: Promise<unknown>[] = [];
    const leaveRunning = (work: Promise<unknown>) => {
      // Its failure is reported at the end.
      work.catch(() => {});
      running.push(work);
    };
    const steps: (readonly [string, Check])[] = [
      ["build", build],
      ...chosen,
      ["waiting", () => Promise.all(running)],
    ];
    for (const [name, step] of steps) {
      const began = performance.now();
      await step(env, leaveRunning);
      times.push(`${name} ${Math.round((performance.now() - began) / 1000)} s`);
    }
    announce(`Passed: ${times.join(", ")}`);
  };
}

const tasks: Record<string, Task> = {
  build,
  format: formatAll,
  fuzz: (env, [seconds = "300"]) => fuzz(env, seconds),
  async start(env, args) {
    await build(env);
    endWithNpm();
    process.argv.splice(2, Number.POSITIVE_INFINITY, "--no-open", ...args);
    createRequire(import.meta.url)("../../dist/flipbeam.cjs");
  },
  async bench(env, args) {
    await build(env);
    await runBenchmark(env, args);
  },
  async dev(env) {
    await buildCore(env);
    endWithNpm();
    await serveWithReload(env);
  },
  test: testing(everydayChecks),
  "test:slow": testing(slowChecks),
  "test:all": testing({ ...everydayChecks, ...slowChecks }),
};

function pick<T>(choices: Record<string, T>, name: string): T {
  const choice = choices[name];
  if (choice) return choice;
  throw new StepFailed(`There is no "${name}". Choose from: ${Object.keys(choices).join(", ")}`);
}

export async function runTask(
  env: NodeJS.ProcessEnv,
  [name = "", ...args]: string[],
): Promise<void> {
  await pick(tasks, name)(env, args);
}
