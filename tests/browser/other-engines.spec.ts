import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { fragmentOf } from "../support/command.ts";
import { gravitySample } from "../support/maps.ts";
import { expect, test } from "./app.ts";
import { engines } from "./engines.ts";

async function solveDrawAndStep(browser, address) {
  const read = (name) =>
    browser.evaluate((id) => document.querySelector(`[data-testid=${id}]`)?.textContent, name);
  await browser.open(address + fragmentOf(gravitySample));
  await expect.poll(() => read("answer")).toBe("3 flips");

  // A wall in the floor's gap saves flips.
  const { x, y } = await browser.evaluate(() => {
    const board = document.querySelector("[data-testid=board]");
    const [scale, left, top] = board.dataset.view.split(" ").map(Number);
    const box = board.getBoundingClientRect();
    return { x: box.x + (2.5 - left) * scale, y: box.y + (4.5 - top) * scale };
  });
  await browser.click(x, y);
  await expect.poll(() => read("answer")).toBe("1 flip");

  await browser.evaluate((hash) => location.assign(hash), `${fragmentOf(gravitySample)}&step=0`);
  await expect.poll(() => read("narration")).toContain("pops from the front");
}

/** Each engine has its own stack, and its own words for a null pointer. */
const java = `public class Main {
  static int[][] rows = new int[1][];
  static int down(int depth) {
    return depth == 0 ? rows[0][0] : down(depth - 1) + 1;
  }
  public static void main(String[] args) {
    System.out.println(down(15000));
  }
}`;

async function checkJava(browser, address) {
  await browser.open(`${address}#judge=boj-2178&mode=debug`);
  await expect
    .poll(() => browser.evaluate(() => document.querySelector(".cm-content") !== null))
    .toBe(true);
  await browser.evaluate((text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    const clipboardData = { files: [], getData: (type) => (type === "text/plain" ? text : "") };
    document.body.dispatchEvent(Object.assign(event, { clipboardData }));
  }, java);
  const verdict = () =>
    browser.evaluate(() => document.querySelector("[data-verdict]")?.textContent);
  await expect.poll(verdict, { timeout: 90_000 }).toMatch(/line 4.*NullPointerException/);
}

for (const { name, installed, start } of engines) {
  const title = `stock ${name} solves, draws and steps over HTTP and from a file, and checks Java`;
  test(title, { tag: "@slow" }, async ({ site }) => {
    test.skip(!installed, `${name} is not installed`);
    test.slow();
    const browser = await start();
    try {
      await solveDrawAndStep(browser, site);
      await solveDrawAndStep(browser, pathToFileURL(resolve("dist/index.html")).href);
      await checkJava(browser, site);
    } finally {
      await browser.close();
    }
  });
}
