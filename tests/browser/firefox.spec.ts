import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../wasm/toolchain/shell.ts";
import { fragmentOf } from "../support/command.ts";
import { gravitySample } from "../support/maps.ts";
import { expect, test } from "./app.ts";

const executablePath = findOnPath("firefox-esr") ?? findOnPath("firefox");

test("stock Firefox solves, draws and steps, over HTTP and from a file", async ({ site }) => {
  test.skip(!executablePath, "Firefox is not installed");
  test.slow();
  // Puppeteer would switch this off, and users have it on.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  try {
    for (const address of [site, pathToFileURL(resolve("dist/index.html")).href]) {
      const page = await firefox.newPage();
      const read = (name) =>
        page.evaluate((id) => document.querySelector(`[data-testid=${id}]`)?.textContent, name);
      await page.goto(address + fragmentOf(gravitySample));
      await expect.poll(() => read("answer")).toBe("3 flips");

      // A wall in the floor's gap saves flips.
      const { x, y } = await page.$eval("[data-testid=board]", (board) => {
        const [scale, left, top] = board.dataset.view.split(" ").map(Number);
        const box = board.getBoundingClientRect();
        return { x: box.x + (2.5 - left) * scale, y: box.y + (4.5 - top) * scale };
      });
      await page.mouse.click(x, y);
      await expect.poll(() => read("answer")).toBe("1 flip");

      await page.evaluate((hash) => location.assign(hash), `${fragmentOf(gravitySample)}&step=0`);
      await expect.poll(() => read("narration")).toContain("pops from the front");
      await page.close();
    }
  } finally {
    await firefox.close();
  }
});
