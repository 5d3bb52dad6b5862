// The page's Java against the JDK, on each judge's largest maps.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { TestSuite } from "../../../wasm/check/suite.ts";
import { judgeInfo } from "../../../wasm/facade/catalogue.ts";
import type { Run } from "../../../wasm/sandbox/run.ts";
import { nativeJava, java as runJava } from "../../support/java.ts";
import { withSite } from "../browser.ts";
import { figure, median, table, timed, times } from "../measure.ts";
import { freshCore } from "../subjects.ts";

const folder = "tests/java/solutions";
const rounds = 3;
const empty = "public class Main { public static void main(String[] args) {} }";

/** In a new worker, so that the browser has optimised nothing yet. */
async function runInPage(page: Page, source: string, input: string): Promise<Run> {
  const program = { language: "java", source, judge: { function: "", fileStem: "" } };
  const given = JSON.stringify([program, [["run", input]]]);
  return page.evaluate(`runtimes.attempt(...${given}).then(({ results }) => results[0])`);
}

export async function java(): Promise<void> {
  const { subject: core } = await freshCore();
  const files = readdirSync(folder);
  const sources = files.map((file) => readFileSync(join(folder, file), "utf8"));
  const scratch = mkdtempSync(join(tmpdir(), "flipbeam-bench-"));
  const { folderOf } = nativeJava([...sources, empty], scratch);
  const natively = (index: number, input: string) =>
    timed(() => runJava(["-cp", folderOf(index), "Main"], input)).ms;

  await withSite(async (browser, address) => {
    const page = await browser.newPage();
    await page.goto(address);
    await page.evaluate(
      `${readFileSync("build/bench-js/runtimes.js")}\nself.runtimes = exported; 0`,
    );
    const row = table("judge", "the page, ms", "`java`, ms", "ratio", "million steps a second");
    for (const [index, source] of sources.entries()) {
      const { id } = judgeInfo(core.catalogue, files[index]?.replace(".java", "") ?? "");
      const tests = new TestSuite(core, id).tests("largest");
      const [slowest] = tests
        .map((test) => ({ ...test, ms: natively(index, test.input) }))
        .sort((one, other) => other.ms - one.ms);
      if (!slowest) continue;
      const runs: Run[] = [];
      const nativeMs: number[] = [];
      for (let round = 0; round < rounds; round++) {
        runs.push(await runInPage(page, source, slowest.input));
        nativeMs.push(natively(index, slowest.input));
      }
      if (runs.some(({ output }) => output !== slowest.output)) throw new Error(`${id} is wrong`);
      const ms = 1000 * median(runs.map(({ seconds }) => seconds));
      const rate = (runs[0]?.steps ?? 0) / ms / 1000;
      row(id, figure(ms), figure(median(nativeMs)), times(ms / median(nativeMs)), figure(rate));
    }
    const starts = Array.from({ length: rounds }, () => natively(sources.length, ""));
    console.log(`\nOf each time for \`java\`, ${figure(median(starts))} ms is its start.`);
  });
  rmSync(scratch, { recursive: true });
}
