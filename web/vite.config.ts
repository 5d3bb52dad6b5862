import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { corePlugin } from "../wasm/toolchain/core-plugin.ts";
import { iconsPlugin } from "../wasm/toolchain/icons-plugin.ts";
import { modulesPlugin, siteModules } from "../wasm/toolchain/licences/licences.ts";
import { pageCorePlugin } from "../wasm/toolchain/page-core-plugin.ts";
import { chunksPlugin } from "../wasm/toolchain/parts/chunks.ts";
import { partsPlugin } from "../wasm/toolchain/parts/plugin.ts";
import { leastBrowsers, runtimesPlugin } from "../wasm/toolchain/parts/scripts.ts";
import { workerPlugin } from "../wasm/toolchain/parts/worker.ts";
import { policyPlugin } from "../wasm/toolchain/policy-plugin.ts";

export default defineConfig({
  root: "web",
  base: "./",
  plugins: [
    corePlugin(),
    pageCorePlugin(),
    iconsPlugin(),
    runtimesPlugin(siteModules),
    modulesPlugin(siteModules),
    partsPlugin(),
    workerPlugin(),
    chunksPlugin(),
    viteSingleFile({ useRecommendedBuildConfig: false, inlinePattern: ["page.*"] }),
    policyPlugin(),
  ],
  build: {
    outDir: "../dist",
    emptyOutDir: false,
    target: leastBrowsers,
    modulePreload: false,
    // Packing the runtimes is slow, once.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
