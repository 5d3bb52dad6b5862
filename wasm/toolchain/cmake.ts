import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { findOnPath, run } from "./shell.ts";

export type Preset = "wasm" | "quick" | "check" | "gcc" | "release" | "bench";

export async function buildPreset(preset: Preset, env: NodeJS.ProcessEnv): Promise<void> {
  // CMake cannot change compilers, or follow a moved checkout, in a folder it has configured.
  const folder = `build/${preset}`;
  const stamp = `${folder}/.configured`;
  const setUp = [process.cwd(), findOnPath("emcmake", env.PATH), readFileSync("CMakePresets.json")];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== setUp.join("\n")) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const configure = ["--preset", preset];
    if (preset === "wasm") await run("emcmake", ["cmake", ...configure], { env, quiet: true });
    else await run("cmake", configure, { env, quiet: true });
    writeFileSync(stamp, setUp.join("\n"));
  }
  await run("cmake", ["--build", "--preset", preset], { env });
}
