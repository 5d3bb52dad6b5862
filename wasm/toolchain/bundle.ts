import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build, type InlineConfig } from "vite";
import { pinnedFolder } from "./compilers.mjs";
import { corePlugin } from "./core-plugin.ts";
import { licencesOf, modulesPlugin } from "./licences/licences.ts";
import { languageBuilds } from "./parts/languages.ts";
import { npmTool, run } from "./shell.ts";

function script(
  entry: string,
  file: string,
  format: "es" | "cjs",
  modules: Set<string>,
): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    plugins: [corePlugin(), modulesPlugin(modules)],
    // Packages' builds for browsers use only standard calls, so the library runs anywhere.
    ssr: { noExternal: true, resolve: { conditions: ["browser"] } },
    build: {
      ssr: entry,
      target: "es2022",
      emptyOutDir: false,
      rolldownOptions: { output: { format, entryFileNames: file, chunkFileNames: "[name].cjs" } },
    },
  };
}

/** Writes dist/: the page with its parts, the library with its types, and the command. */
export async function bundle(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  await build({ configFile: "web/vite.config.ts", logLevel: "warn" });

  const modules = new Set<string>();
  await build(script("wasm/facade/index.ts", "index.js", "es", modules));
  await run(npmTool("tsc"), ["--project", "wasm/facade"]);
  mkdirSync("dist/types/build/wasm", { recursive: true });
  copyFileSync("build/wasm/core.d.ts", "dist/types/build/wasm/core.d.ts");

  // CommonJS and a plain binary, because Node starts them soonest.
  await build(script("wasm/cli/main.ts", "flipbeam.cjs", "cjs", modules));
  chmodSync("dist/flipbeam.cjs", 0o755);
  copyFileSync("build/wasm/core.wasm", "dist/core.wasm");

  // What LeetCode supplies, for a function that `stress` runs.
  for (const { libraries, bundledLibraries = {} } of (await languageBuilds()).values()) {
    for (const [path, entry] of Object.entries(bundledLibraries))
      await build(script(entry, `libraries/${path}`, "cjs", modules));
    for (const [path, text] of Object.entries(libraries?.(pinnedFolder()) ?? {})) {
      mkdirSync(dirname(`dist/libraries/${path}`), { recursive: true });
      writeFileSync(`dist/libraries/${path}`, text);
    }
  }

  const scope =
    "These cover the command and the library. Those of the page are in parts/LICENSES.txt.";
  writeFileSync("dist/LICENSES.txt", `${scope}\n\n${licencesOf(modules)}`);
}
