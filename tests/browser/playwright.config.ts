import { defineConfig } from "@playwright/test";
import { chromiumArgs } from "../../wasm/toolchain/browser.ts";

/** Left to `npm run test:slow`, so that `npm test` drives each mode and stays quick. */
const slow = [
  /@slow/,
  /nothing-lost\.spec\.ts (?!a K that|a program outlasts)/,
  /(embed|family|faults|keeping|lessons|marking|paper|pictures|quiz|runtimes-javascript|share|teaching)\.spec/,
  /check\.spec\.ts (?!a wrong program gets)/,
  /sets\.spec\.ts (?!a set is made)/,
  /each mode is reached and worked by keyboard/,
  /mistake shows its lines/,
  /test pack has right answers/,
  /released links open as they did: (?!gravity$)/,
];

export default defineConfig({
  outputDir: "../../build/browser-results",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: "everyday", grepInvert: slow },
    { name: "slow", grep: slow },
  ],
  use: {
    // A test that withholds a file must see the request for it.
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: process.env.CHROME_PATH, args: chromiumArgs },
  },
});
