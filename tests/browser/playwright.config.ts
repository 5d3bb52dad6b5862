import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/browser-results",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    // Without a graphics card, emulating one is far slower than doing without.
    launchOptions: { executablePath: process.env.CHROME_PATH, args: ["--disable-gpu"] },
  },
});
