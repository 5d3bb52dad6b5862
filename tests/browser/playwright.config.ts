import { defineConfig } from "@playwright/test";
import { chromiumArgs } from "../../wasm/toolchain/browser.ts";

export default defineConfig({
  outputDir: "../../build/browser-results",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: process.env.CHROME_PATH, args: chromiumArgs },
  },
});
