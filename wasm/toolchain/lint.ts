import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { floorFaults } from "./floors.ts";
import { judgesTableFaults, writeJudgesTable } from "./judges-table.ts";
import { unmarkedHeaders } from "./public-headers.ts";
import { findOnPath, npmTool, run, StepFailed } from "./shell.ts";

interface Compilation {
  directory: string;
  file: string;
  output: string;
}

function cppFiles(): string[] {
  return globSync("{core,wasm,tests}/**/*.{cpp,hpp}");
}

function requireTool(name: string, env: NodeJS.ProcessEnv): string {
  if (findOnPath(name, env.PATH)) return name;
  throw new StepFailed(`The checks need ${name} on PATH, or micromamba to fetch it.`);
}

export async function formatAll(env: NodeJS.ProcessEnv): Promise<void> {
  writeJudgesTable();
  await run(requireTool("clang-format", env), ["-i", ...cppFiles()], { env });
  await run(npmTool("biome"), ["check", "--write"]);
  await run(requireTool("ruff", env), ["format"], { env });
}

export async function checkStyle(env: NodeJS.ProcessEnv): Promise<void> {
  await run(requireTool("clang-format", env), ["--dry-run", "--Werror", ...cppFiles()], { env });
  await run(npmTool("biome"), ["ci", "--error-on-warnings"]);
  await run(npmTool("tsc"), []);
  await run(requireTool("ruff", env), ["format", "--check"], { env });
  await run("ruff", ["check"], { env });
  await run(npmTool("pyright"), [], { env });
  const faults = [...floorFaults(), ...unmarkedHeaders(), ...judgesTableFaults()];
  if (faults.length > 0) throw new StepFailed(faults.join("\n"));
}

interface Job {
  file: string;
  /** What changes whenever the file or one of its headers does. */
  witness: string;
  args: string[];
}

/** Most are batches of source files, which spares reading the standard library for each. */
function compiled(preset: string, args: (directory: string) => string[]): Job[] {
  const all: Compilation[] = JSON.parse(
    readFileSync(`build/${preset}/compile_commands.json`, "utf8"),
  );
  return all
    .filter(({ file }) => !file.includes("/_deps/"))
    .map(({ directory, file, output }) => ({
      file: relative(".", file),
      witness: resolve(directory, output),
      args: args(directory),
    }));
}

async function tidyJobs(env: NodeJS.ProcessEnv): Promise<Job[]> {
  const plain = ["--", "-std=c++23", "-Icore"];
  const wasmFlags = (await run("em++", ["--cflags"], { env, quiet: true }))
    .trim()
    .split("\n")
    .at(-1);
  const bindings = compiled("wasm", () => [
    ...plain,
    "-Iwasm/bindings",
    ...(wasmFlags ?? "").split(" "),
  ]);
  // No check builds these two with the rest. The benchmark needs the pinned toolchain's Boost.
  const headers = `${env.CMAKE_PREFIX_PATH}/include`;
  const apart = globSync([
    "tests/install/*/*.cpp",
    ...(existsSync(`${headers}/boost`) ? ["tests/bench/*/*.cpp"] : []),
  ]);
  return [
    ...apart.map((file) => ({ file, witness: file, args: [...plain, "-isystem", headers] })),
    ...bindings.filter(({ file }) => file.includes("wasm/bindings/")),
    ...compiled("check", (directory) => ["-p", directory]),
  ];
}

/** Lints what has changed since it was last found clean. */
export async function tidy(env: NodeJS.ProcessEnv): Promise<void> {
  const tool = requireTool("clang-tidy", env);
  const jobs = await tidyJobs(env);
  const modified = (file: string) => (existsSync(file) ? statSync(file).mtimeMs : 0);
  const failures: string[] = [];
  mkdirSync("build/tidy", { recursive: true });

  async function work(): Promise<void> {
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      const { file, witness, args } = job;
      const stamp = `build/tidy/${file.replaceAll("/", "-")}`;
      if (modified(stamp) > Math.max(modified(witness), modified(".clang-tidy"))) continue;
      console.error(`  ${file} (${jobs.length} to go)`);
      const config = file.includes("tests/") ? ["--config-file=tests/.clang-tidy"] : [];
      await run("nice", ["-n", "19", tool, "--quiet", ...config, file, ...args], {
        env,
        quiet: true,
      }).then(
        () => writeFileSync(stamp, ""),
        (error: Error) => failures.push(error.message),
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures.length > 0) throw new StepFailed(failures.join("\n"));
}
