// Checking a student's program in the page: the wait for a diagnosis, and runs a second.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { TestSuite } from "../../../wasm/check/suite.ts";
import { judgeInfo, puzzleInfo } from "../../../wasm/facade/catalogue.ts";
import { languageNames, languages } from "../../../wasm/languages/registry.ts";
import { fullProgram } from "../../../web/programs/full-program.ts";
import { programs as rightPrograms } from "../../../web/puzzles/laser/programs.ts";
import { wrongExample } from "../../../web/puzzles/starters.ts";
import { mistakeOfExample } from "../../support/wrong-examples.ts";
import { paste, viewport, withSite } from "../browser.ts";
import { median, table, times } from "../measure.ts";
import { freshCore } from "../subjects.ts";

const ended = "[data-testid=verdict][data-verdict]";
const patience = { timeout: 180_000 };
const mistake = String(mistakeOfExample("laser"));

/** Seconds from the action to a diagnosis, which must be the right one. */
async function diagnosisAfter(page: Page, action: () => Promise<void>): Promise<number> {
  const began = performance.now();
  await action();
  await page.waitForFunction((end) => !document.querySelector(end), ended, patience);
  await page.waitForFunction((end) => document.querySelector(end), ended, patience);
  const seconds = (performance.now() - began) / 1000;
  const named = await page.locator(ended).getAttribute("data-mistakes");
  if (!named?.includes(mistake)) throw new Error(`It was diagnosed as "${named}"`);
  return seconds;
}

/** How far a check had got, and when. */
interface Progress {
  text: string;
  ms: number;
}

/** From the first news of the small random maps to the first of the largest. */
function runsASecond(progress: Progress[], runs: number): number {
  const [first = 0, last = 0] = [/random/, /largest/].map((phase) => {
    const news = progress.find(({ text }) => phase.test(text));
    if (!news) throw new Error(`The check never said ${phase}`);
    return news.ms;
  });
  return (runs * 1000) / (last - first);
}

async function checkInPage(page: Page, source: string): Promise<Progress[]> {
  await page.evaluate(`self.progress = [];
    new MutationObserver(() => progress.push({
      text: document.querySelector("[data-testid=verdict] > p")?.textContent ?? "",
      ms: performance.now(),
    })).observe(document, { subtree: true, childList: true, characterData: true });`);
  await paste(page, source);
  await page.locator(`${ended}[data-verdict=ok]`).waitFor(patience);
  return page.evaluate("progress");
}

async function checkByCommand(judge: string, source: string): Promise<Progress[]> {
  // The interpreter itself: a version manager's shim would add its own start to every run.
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"]);
  const cwd = mkdtempSync(join(tmpdir(), "flipbeam-bench-"));
  writeFileSync(join(cwd, "right.py"), source);
  const args = ["stress", judge, "--", String(python).trim(), "right.py"];
  const child = spawn(process.execPath, [join(process.cwd(), "dist/flipbeam.cjs"), ...args], {
    cwd,
  });
  const progress: Progress[] = [];
  for await (const text of createInterface(child.stderr))
    progress.push({ text, ms: performance.now() });
  rmSync(cwd, { recursive: true });
  return progress;
}

export async function programs(): Promise<void> {
  const { subject: core } = await freshCore();
  const judge = judgeInfo(core.catalogue, "laser");
  const fragment = `#map=${core.encode(core.fromRows(judge.id, "C./.C"))}`;

  await withSite(async (browser, address) => {
    const open = async (page: Page) => {
      await page.goto(address + fragment);
      await page.locator("[data-cost]").waitFor();
      return page;
    };

    const row = table("language", "first paste, s", "in a later tab, s", "after an edit, s");
    for (const language of languageNames) {
      const source = wrongExample(judge, language);
      // A context of its own has empty caches.
      const context = await browser.newContext({ viewport });
      const first = await open(await context.newPage());
      const cold = await diagnosisAfter(first, () => paste(first, source));
      await first.close();

      const page = await open(await context.newPage());
      const comment = language === "python" ? "#" : "//";
      const warm = await diagnosisAfter(page, () => paste(page, `${source}\n${comment} again`));
      const edits: number[] = [];
      for (let round = 0; round < 3; round++) {
        await page.locator(".cm-content").focus();
        await page.keyboard.press("ControlOrMeta+End");
        await page.keyboard.type("!");
        edits.push(await diagnosisAfter(page, () => page.keyboard.press("ControlOrMeta+Enter")));
      }
      row(
        languages[language].label,
        ...[cold, warm, median(edits)].map((seconds) => seconds.toFixed(1)),
      );
      await context.close();
    }

    const runs = new TestSuite(core, judge.id).tests("random").length;
    const right = fullProgram(
      { ...puzzleInfo(core.catalogue, judge.id), programs: rightPrograms },
      judge,
      "python",
      "deque",
    );
    const page = await open(await browser.newPage({ viewport }));
    const inPage = runsASecond(await checkInPage(page, right), runs);
    await page.close();
    const byCommand = runsASecond(await checkByCommand(judge.id, right), runs);
    const rates = table("runs a second", "the page", "`flipbeam stress`", "ratio");
    rates("Python", inPage.toFixed(0), byCommand.toFixed(0), times(inPage / byCommand));
  });
}
