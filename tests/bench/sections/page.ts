// The page in Chromium: its start, the brush, and the longest task on the main thread.
import type { Browser, Page } from "@playwright/test";
import { paste, viewport, withSite } from "../browser.ts";
import { judgeText } from "../maps.ts";
import { figure, median, table } from "../measure.ts";
import { freshCore, hasPlainRoute, largestMap } from "../subjects.ts";

/** What the page notes about itself. Times are in milliseconds. */
interface Probe {
  solvedAt: number;
  latencies: number[];
  longestTask: number;
}

declare const probe: Probe;

// As text, because the compiler's helpers would not go along into the page.
const installProbe = `
  self.probe = { solvedAt: 0, latencies: [], longestTask: 0 };
  let movedAt = 0;
  addEventListener("pointerrawupdate", (event) => { movedAt = event.buttons && event.timeStamp; }, true);
  addEventListener("pointerdown", () => { movedAt = 0; }, true);
  const afterPaint = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    port2.postMessage(0);
  });
  new MutationObserver((changes) => {
    const fresh = changes.some(({ type }) => type === "attributes") || !probe.solvedAt;
    if (!fresh || !document.querySelector("[data-cost]")) return;
    const since = movedAt;
    movedAt = 0;
    afterPaint(() => {
      probe.solvedAt ||= performance.now();
      if (since) probe.latencies.push(performance.now() - since);
    });
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-cost"] });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries())
      probe.longestTask = Math.max(probe.longestTask, duration);
  }).observe({ type: "longtask" });`;

async function visit(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(installProbe);
  // Lets the new window settle, as a user's has.
  await page.waitForTimeout(700);
  await page.goto(address);
  await page.locator("[data-cost]").waitFor();
  await page.waitForTimeout(100);
  return page;
}

/** Three strokes across the middle of an element. Returns the longest task, or 0 if none passed 50 ms. */
async function sweep(page: Page, selector: string, pauseMs = 50): Promise<number> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not on the page`);
  await page.evaluate(() => Object.assign(probe, { latencies: [], longestTask: 0 }));
  for (const height of [0.35, 0.5, 0.65]) {
    for (let move = 0; move <= 16; move++) {
      await page.mouse.move(box.x + box.width * (0.3 + move / 40), box.y + box.height * height);
      if (move === 0) await page.mouse.down();
      await page.waitForTimeout(pauseMs);
    }
    await page.mouse.up();
    await page.waitForTimeout(300);
  }
  return page.evaluate(() => probe.longestTask);
}

const task = (ms: number) => (ms === 0 ? "under 50" : figure(ms));

async function brush(page: Page): Promise<string[]> {
  const longest = await sweep(page, "[data-testid=board]");
  const latencies = (await page.evaluate(() => probe.latencies)).toSorted((a, b) => a - b);
  const slow = latencies[Math.floor(latencies.length * 0.95)] ?? Number.NaN;
  return [figure(median(latencies)), figure(slow), task(longest)];
}

async function pan(page: Page): Promise<string> {
  for (const key of ["+", "+", "h"]) await page.keyboard.press(key);
  const longest = await sweep(page, "[data-testid=board]", 10);
  await page.keyboard.press("0");
  return task(longest);
}

async function scrub(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Watch", exact: true }).click();
  await page.getByTestId("narration").waitFor();
  await page.waitForTimeout(300);
  return task(await sweep(page, "[type=range]", 10));
}

async function measure(browser: Browser, address: string): Promise<void> {
  const starts: number[] = [];
  for (let round = 0; round < 7; round++) {
    const tab = await visit(browser, address);
    starts.push(await tab.evaluate(() => probe.solvedAt));
    await tab.close();
  }
  console.log(
    `\nChromium ${browser.version()}: the solved example after ${figure(median(starts))} ms`,
  );

  const { subject: core } = await freshCore();
  const row = table(
    ...["map", "brush, median", "95th percentile"],
    ...["longest task: drawing", "panning", "scrubbing"],
  );
  for (const { name, judges } of core.catalogue.puzzles.filter(hasPlainRoute)) {
    const map = judges
      .map((judge) => largestMap(core, judge, "scatter"))
      .reduce((largest, next) => (next.rows >= largest.rows ? next : largest));
    const tab = await visit(browser, `${address}#map=${core.encode(map)}`);
    const figures = [...(await brush(tab)), await pan(tab)];
    row(`${name}, ${map.rows}`, ...figures, core.canStepThrough(map) ? await scrub(tab) : "");
    await tab.close();
  }

  const tab = await visit(browser, address);
  await paste(tab, judgeText("laser", "dense", 4096));
  await tab.getByText("4096 × 4096").first().waitFor({ state: "attached" });
  await tab.locator("[data-cost]").waitFor();
  await tab.waitForTimeout(500);
  row("laser, 4096", ...(await brush(tab)), await pan(tab), "");
}

export const page = (): Promise<void> => withSite(measure);
