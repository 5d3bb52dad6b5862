import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { buildPreset } from "./cmake.ts";
import { corePlugin } from "./core-plugin.ts";
import { bundleScript } from "./parts/scripts.ts";
import { run } from "./shell.ts";

/** `args` are the names of sections, none meaning all, and files. Requires dist/. */
export async function runBenchmark(env: NodeJS.ProcessEnv, args: string[]): Promise<void> {
  if (args.includes("native") || args.every((arg) => /[./]/.test(arg))) {
    await buildPreset("bench", env);
  }
  // Not through tsx: it wraps closures to name them, which slows the baseline by a tenth.
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [corePlugin()],
    build: { ssr: "tests/bench/main.ts", target: "es2022", outDir: "build/bench-js" },
  });
  const runtimes = await bundleScript(resolve("tests/browser/runtimes-entry.ts"));
  writeFileSync("build/bench-js/runtimes.js", runtimes);
  await run(process.execPath, ["--expose-gc", "build/bench-js/main.js", ...args]);
}
