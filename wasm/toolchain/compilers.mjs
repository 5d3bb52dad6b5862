import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { announce, findOnPath, StepFailed } from "./steps.mjs";

const environmentFile = "wasm/toolchain/environment.yml";

const emsdk =
  "emsdk 4.0.9 or later (https://emscripten.org), activated in this shell, and CMake 3.25 or later";

const nothingFound = `Flipbeam's core is C++, and no way to compile it was found. This installs micromamba:

  "\${SHELL}" <(curl -L https://micro.mamba.pm/install.sh)

Then run this command again in a new shell, and it fetches the pinned compilers by itself.
Mamba or conda will do too, and so will ${emsdk}.`;

/** @param {string} conda */
const notFetched = (conda) => `${conda} could not fetch the pinned compilers; its reason is above.
If the network failed, try again. If they are not made for this machine, as on Linux for Arm, use
${emsdk}.`;

export function pinnedFolder(file = environmentFile) {
  const key = createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 12);
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(
    cache,
    "flipbeam",
    `${file === environmentFile ? "toolchain" : basename(file, ".yml")}-${key}`,
  );
}

function findConda() {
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

/**
 * Names the packages one by one: given the file, conda takes its `nodefaults` for a channel.
 * @param {string} conda
 * @param {string} file
 */
function fetchPinned(conda, file) {
  const folder = pinnedFolder(file);
  const packages = readFileSync(file, "utf8").match(/(?<=^ +- )\S+=\S+/gm) ?? [];
  const options = ["--yes", "--prefix", folder, "--override-channels", "-c", "conda-forge"];
  rmSync(folder, { recursive: true, force: true });
  const { status } = spawnSync(conda, ["create", ...options, ...packages], { stdio: "inherit" });
  if (status === 0) writeFileSync(join(folder, ".complete"), "");
  return status === 0;
}

/**
 * The folder of one language's own pinned packages, or nothing if they cannot be fetched.
 * @param {string} file
 */
export function fetchedTools(file) {
  const folder = pinnedFolder(file);
  if (existsSync(join(folder, ".complete"))) return folder;
  const conda = findConda();
  if (conda) announce(`Fetching the packages of ${file} into ${folder} (once)`);
  return conda && fetchPinned(conda, file) ? folder : undefined;
}

/** @param {string} folder */
function pinnedVariables(folder) {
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

/**
 * The variables under which CMake finds Emscripten, a native compiler and Catch2.
 * @returns {NodeJS.ProcessEnv}
 */
export function setUpCompilers() {
  const folder = pinnedFolder();
  if (existsSync(join(folder, ".complete"))) return pinnedVariables(folder);

  const conda = findConda();
  const hasEmsdk = findOnPath("emcmake") && findOnPath("cmake");
  // Remembered, so that every build does not wait for the same refusal.
  const refused = `${folder}.unavailable`;
  if (hasEmsdk && (!conda || existsSync(refused))) return process.env;
  if (!conda) throw new StepFailed(nothingFound);

  announce(`Fetching the pinned compilers into ${folder} (about 2 GB, once)`);
  if (fetchPinned(conda, environmentFile)) return pinnedVariables(folder);
  if (!hasEmsdk) throw new StepFailed(notFetched(conda));
  announce(`Using the activated emsdk from now on. To try ${conda} again, delete ${refused}`);
  mkdirSync(dirname(refused), { recursive: true });
  writeFileSync(refused, "");
  return process.env;
}
