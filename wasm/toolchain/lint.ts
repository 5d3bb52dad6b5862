import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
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
  throw new StepFailed(`The checks need ${name} 21 on PATH, or micromamba to fetch it.`);
}

export async function formatAll(env: NodeJS.ProcessEnv): Promise<void> {
  await run(requireTool("clang-format", env), ["-i", ...cppFiles()], { env });
  await run(npmTool("biome"), ["check", "--write"]);
}

export async function checkStyle(env: NodeJS.ProcessEnv): Promise<void> {
  await run(requireTool("clang-format", env), ["--dry-run", "--Werror", ...cppFiles()], { env });
  await run(npmTool("biome"), ["ci", "--error-on-warnings"]);
  await run(npmTool("tsc"), []);
}

function compilations(preset: string, under: RegExp): Compilation[] {
  const all: Compilation[] = JSON.parse(
    readFileSync(`build/${preset}/compile_commands.json`, "utf8"),
  );
  return all.filter(({ file }) => under.test(relative(".", file)));
}

/** Lints each file whose object is newer than its last clean lint, so headers count too. */
export async function tidy(env: NodeJS.ProcessEnv): Promise<void> {
  const tool = requireTool("clang-tidy", env);
  const wasmFlags = (await run("em++", ["--cflags"], { env, quiet: true }))
    .trim()
    .split("\n")
    .at(-1);
  const jobs = [
    ...compilations("check", /^(core|tests)\//).map((job) => ({
      ...job,
      args: ["-p", job.directory],
    })),
    ...compilations("wasm", /^wasm\//).map((job) => ({
      ...job,
      args: ["--", "-std=c++23", "-Icore", ...(wasmFlags ?? "").split(" ")],
    })),
  ];
  const modified = (file: string) => (existsSync(file) ? statSync(file).mtimeMs : 0);
  const failures: string[] = [];

  async function work(): Promise<void> {
    for (let job = jobs.pop(); job; job = jobs.pop()) {
      const object = resolve(job.directory, job.output);
      const stamp = `${object}.tidy`;
      if (modified(stamp) > Math.max(modified(object), modified(".clang-tidy"))) continue;
      console.error(`  ${relative(".", job.file)} (${jobs.length} to go)`);
      await run(tool, ["--quiet", job.file, ...job.args], { env, quiet: true }).then(
        () => writeFileSync(stamp, ""),
        (error: Error) => failures.push(error.message),
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures.length > 0) throw new StepFailed(failures.join("\n"));
}
