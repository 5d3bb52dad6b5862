import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { corePlugin } from "../wasm/toolchain/core-plugin.ts";
import { policyPlugin } from "../wasm/toolchain/policy-plugin.ts";

export default defineConfig({
  root: "web",
  base: "./",
  plugins: [corePlugin(), viteSingleFile(), policyPlugin()],
  // Chromium does not start a module worker from file://.
  worker: { format: "iife", plugins: () => [corePlugin()] },
  build: { outDir: "../dist", emptyOutDir: false, target: "es2022", modulePreload: false },
});
