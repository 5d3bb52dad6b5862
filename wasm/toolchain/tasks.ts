// What each npm script does.
import { createRequire } from "node:module";
import { runBenchmark } from "./bench.ts";
import { setUpBrowser } from "./browser.ts";
import { bundle } from "./bundle.ts";
import { buildPreset } from "./cmake.ts";
import { setUpCompilers } from "./compilers.ts";
import { serveWithReload } from "./dev.ts";
import { fuzz } from "./fuzz.ts";
import { checkStyle, formatAll, tidy } from "./lint.ts";
import { announce, endWithNpm, findOnPath, npmTool, run, StepFailed } from "./shell.ts";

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

/** Names the compilers that tests build sample programs with, leaving the user's own Node on PATH. */
function withCompilers({ CXX = "c++", PATH }: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...process.env, CXX: findOnPath(CXX, PATH) ?? CXX, PYTHON: findOnPath("python3", PATH) };
}

const checks: Record<string, Task> = {
  async style(env) {
    announce("clang-format, Biome and the type checker");
    await checkStyle(env);
  },
  async core(env) {
    announce("The core's tests, under ASan and UBSan");
    await buildPreset("check", env);
    await run("ctest", ["--preset", "check", "--parallel"], { env });
  },
  fuzz: (env) => fuzz(env),
  async node(env) {
    await buildPreset("check", env);
    announce("The library, the command and the page's model");
    await run(npmTool("vitest"), ["run", "--config", "tests/vitest.config.ts"], {
      env: withCompilers(env),
    });
  },
  async browser() {
    const CHROME_PATH = await setUpBrowser();
    announce(`The page in ${CHROME_PATH}`);
    await run(npmTool("playwright"), ["test", "--config", "tests/browser"], {
      env: { ...process.env, CHROME_PATH },
    });
  },
  async tidy(env) {
    await buildPreset("check", env);
    announce("clang-tidy");
    await tidy(env);
  },
};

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
  async test(env, names) {
    const chosen = (names.length > 0 ? names : Object.keys(checks)).map((name) =>
      pick(checks, name),
    );
    await build(env);
    for (const check of chosen) await check(env, []);
    announce("All passed");
  },
};

function pick(choices: Record<string, Task>, name: string): Task {
  const task = choices[name];
  if (task) return task;
  throw new StepFailed(`There is no "${name}". Choose from: ${Object.keys(choices).join(", ")}`);
}

try {
  const [name = "", ...args] = process.argv.slice(2);
  await pick(tasks, name)(await setUpCompilers(), args);
} catch (error) {
  if (!(error instanceof StepFailed)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
