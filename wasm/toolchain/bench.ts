import { build } from "vite";
import { buildPreset } from "./cmake.ts";
import { corePlugin } from "./core-plugin.ts";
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
  await run(process.execPath, ["--expose-gc", "build/bench-js/main.js", ...args]);
}
