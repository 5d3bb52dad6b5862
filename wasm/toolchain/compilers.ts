import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { announce, findOnPath, run, StepFailed } from "./shell.ts";

const environmentFile = "wasm/toolchain/environment.yml";

const nothingFound = `Flipbeam's core is C++, and no way to compile it was found. Install one of:

  - micromamba (https://mamba.readthedocs.io), mamba or conda.
    Run this command again and it fetches the pinned compilers by itself.
  - emsdk 4.0.9 or later (https://emscripten.org), activated in this shell, and CMake 3.25 or later.`;

function pinnedFolder(): string {
  const key = createHash("sha256").update(readFileSync(environmentFile)).digest("hex").slice(0, 12);
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(cache, "flipbeam", `toolchain-${key}`);
}

function findConda(): string | undefined {
  // A shell that has set these up knows them as functions, and keeps the program in a variable.
  const candidates = [
    findOnPath("micromamba"),
    findOnPath("mamba"),
    process.env.MAMBA_EXE,
    findOnPath("conda"),
    process.env.CONDA_EXE,
  ];
  return candidates.find((program) => program && existsSync(program));
}

/** The variables under which CMake finds Emscripten, a native compiler and Catch2. */
export async function setUpCompilers(): Promise<NodeJS.ProcessEnv> {
  const folder = pinnedFolder();
  const finished = join(folder, ".complete");
  if (!existsSync(finished)) {
    const conda = findConda();
    if (!conda) {
      if (findOnPath("emcmake") && findOnPath("cmake")) return process.env;
      throw new StepFailed(nothingFound);
    }
    announce(`Fetching the pinned compilers into ${folder} (about 2 GB, once)`);
    rmSync(folder, { recursive: true, force: true });
    await run(conda, ["env", "create", "--prefix", folder, "--file", environmentFile], {
      env: { ...process.env, CONDA_ALWAYS_YES: "true", MAMBA_ALWAYS_YES: "true" },
    });
    writeFileSync(finished, "");
  }
  return {
    ...process.env,
    PATH: `${join(folder, "bin")}${delimiter}${process.env.PATH ?? ""}`,
    CXX: "clang++",
    CMAKE_GENERATOR: "Ninja",
    CMAKE_PREFIX_PATH: folder,
    // This Emscripten is packaged with a Binaryen too old to optimise its output.
    EM_BINARYEN_ROOT: resolve("node_modules/binaryen"),
  };
}
