import { resolve } from "node:path";
import { core } from "../support/core.ts";
import { expect, test } from "./app.ts";

/** What the browser does just before it prints. */
const print = (page) =>
  page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const texts = (selector) =>
      Array.from(document.querySelectorAll(`.paper ${selector}`), (one) => one.textContent);
    return {
      sheets: texts("article").length,
      question: texts(".question").join(),
      grids: texts("figure").length,
      popped: texts("td:nth-child(2)"),
      all: texts("article").join(),
    };
  });

async function choose(app, option) {
  await app.page.getByLabel(option).click();
  await expect(app.page.locator("dialog .primary").last()).toBeEnabled();
}

test("every puzzle prints blank, and its key has the core's answer", async ({ app, page }) => {
  test.slow();
  for (const { name, judges } of core.catalogue.puzzles.filter(({ listing }) => !listing.family)) {
    const [map] = core.lab.samples(name).filter((one) => core.cost(one) !== null);
    await app.open(map);
    await app.click("Print a worksheet");
    await expect.poll(async () => (await print(page)).popped).toEqual(Array(12).fill(""));
    expect((await print(page)).question).toMatch(/^\D+_$/);
    await choose(app, "Answer key");
    const key = await print(page);
    const { row, col } = core.solve(map).start;
    expect(key.question.replaceAll(",", "")).toContain(`${core.answer(map)}`);
    if (judges[0].isPlainRoute) expect(key.popped[0]).toContain(`${row + 1},${col + 1}`);
    expect(key.grids).toBeGreaterThan(0);
    await app.press("Escape");
    await expect.poll(async () => (await print(page)).question).toMatch(/_$/);
  }
});

test("a large map prints without tables, and a set a sheet a page", async ({ app, page }) => {
  await app.open(core.generate({ puzzle: "maze", rows: 99, cols: 99, shape: "maze", seed: 1 }).map);
  expect(await print(page)).toMatchObject({ sheets: 1, grids: 0, popped: [] });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".header")).toBeHidden();
  await expect(page.locator(".paper")).toContainText("too large for tables");
  await page.emulateMedia({ media: "screen" });

  await app.open(undefined, "#lesson=free-and-paid");
  const [, pages] = (await page.locator(".lesson .eyebrow").textContent()).match(/of (\d+)/);
  await app.click("Print a worksheet");
  await page.getByRole("dialog").getByRole("combobox").selectOption("true");
  await choose(app, "Answer key");
  const key = await print(page);
  expect(key.sheets).toBe(Number(pages));
  expect(key.all).not.toMatch(/___|undefined/);
});

test("a puzzle with a teacher's own rules prints too", async ({ app, page }) => {
  await app.open("C.C");
  await app.drop(resolve("docs/rules/robot.toml"));
  await expect.poll(async () => (await print(page)).grids).toBe(4);
  await app.click("Print a worksheet");
  await choose(app, "Answer key");
  const key = await print(page);
  expect(key.question).toContain(await app.answer.getAttribute("data-cost"));
  expect(key.all).not.toMatch(/___|undefined/);
});
