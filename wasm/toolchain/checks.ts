import { join } from "node:path";
import { setUpBrowser } from "./browser.ts";
import { buildPreset } from "./cmake.ts";
import { fetchedTools } from "./compilers.mjs";
import { fuzz } from "./fuzz.ts";
import { checkStyle, tidy } from "./lint.ts";
import { announce, findOnPath, npmTool, run } from "./shell.ts";

/** Each requires dist/. It may leave work running, which is awaited after the last check. */
export type Check = (
  env: NodeJS.ProcessEnv,
  leaveRunning: (work: Promise<unknown>) => void,
) => Promise<unknown>;

/** A project in the configuration of Vitest and of Playwright. */
type Project = "everyday" | "slow";

/** Names the compilers that tests build sample programs with, leaving the user's own Node on PATH. */
function withCompilers({ CXX = "c++", PATH }: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...process.env, CXX: findOnPath(CXX, PATH) ?? CXX, PYTHON: findOnPath("python3", PATH) };
}

async function inNode(project: Project, env: NodeJS.ProcessEnv): Promise<void> {
  const args = ["run", "--config", "tests/vitest.config.ts", "--project", project];
  await run(npmTool("vitest"), args, { env: withCompilers(env) });
}

async function inBrowser(project: Project): Promise<void> {
  const CHROME_PATH = await setUpBrowser();
  announce(`The page's ${project} tests, in ${CHROME_PATH}`);
  await run(npmTool("playwright"), ["test", "--config", "tests/browser", "--project", project], {
    env: { ...process.env, CHROME_PATH },
  });
}

/** What `npm test` runs. */
export const everydayChecks: Record<string, Check> = {
  async style(env) {
    announce("clang-format, Biome, Ruff and the type checkers");
    await checkStyle(env);
  },
  async core(env) {
    announce("The core's everyday tests");
    await buildPreset("quick", env);
    await run("build/quick/tests/core/flipbeam-tests", ["~[slow]"], { env });
  },
  async node(env) {
    await buildPreset("quick", env);
    announce("The library, the command and the page's model");
    await inNode("everyday", env);
  },
  browser: () => inBrowser("everyday"),
};

/** What `npm run test:all` adds. */
export const slowChecks: Record<string, Check> = {
  async "core-slow"(env) {
    announce("The core's long sweeps");
    await buildPreset("quick", env);
    const half = (index: string) => ["[slow]", "--shard-count=2", `--shard-index=${index}`];
    await Promise.all(
      ["0", "1"].map((index) =>
        run("build/quick/tests/core/flipbeam-tests", [...half(index), "--order=decl"], { env }),
      ),
    );
  },
  async sanitize(env) {
    announce("The core's everyday tests under ASan and UBSan, and the CMake package");
    await buildPreset("check", env);
    await run("ctest", ["--preset", "check", "--parallel"], { env });
  },
  async gcc(env) {
    const tools = process.platform === "linux" && fetchedTools("wasm/toolchain/gcc.yml");
    announce(tools ? "The core under the oldest GCC" : "Skipped: the oldest GCC cannot be fetched");
    if (tools) await buildPreset("gcc", { ...env, CXX: join(tools, "bin", "g++") });
  },
  async tidy(env, leaveRunning) {
    await buildPreset("check", env);
    announce("clang-tidy, in whatever time the later checks leave idle");
    leaveRunning(tidy(env));
  },
  fuzz: (env) => fuzz(env),
  async "node-slow"(env) {
    announce("Long sweeps in Node, and the packed tarball");
    await inNode("slow", env);
  },
  "browser-slow": () => inBrowser("slow"),
};
