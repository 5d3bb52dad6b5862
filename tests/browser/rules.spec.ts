import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import axe from "axe-core";
import { core } from "../support/core.ts";
import { App, expect, test } from "./app.ts";

const maze = core.read("3 3\n111\n101\n111\n", "maze").map;
const example = (name: string) => readFileSync(`docs/rules/${name}`, "utf8");
const robot = core.read(example("robot.txt"), core.rules.ofText(example("robot.toml")).judge).map;

test("the answer follows the rules, a fault keeps the last good ones, and nothing is lost", async ({
  app,
  page,
  browser,
}) => {
  const field = (key: string) => page.locator(`[name="${key}"]`);
  await app.open(maze);
  await app.click("Change the rules");
  await field("moves.1.cost").fill("");
  await field("moves.1.cost").pressSequentially("10");
  await app.expectCost(41);
  await expect(field("moves.1.cost")).toBeFocused();
  await app.click("Add a move");
  await field("moves.2.aside").fill("2");
  await app.expectCost(2);
  await field("name").fill("<img src=x onerror=alert(1)>");
  await expect(page.locator(".picker-button")).toContainText("<img src=x");

  await field("moves.2.cost").fill("5000");
  await expect(page.getByRole("alert")).toContainText("moves[2].cost");
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => axe.run())).violations).toEqual([]);
  await page.reload();
  await expect(field("moves.2.cost")).toHaveValue("5000");
  await expect(field("moves.2.cost")).toHaveAttribute("aria-invalid", "true");
  await app.expectCost(2);

  await app.click("Text");
  const text = page.getByLabel("The rules as text");
  await text.fill(`# mine\n${(await text.inputValue()).replace("5000", "7")}`);
  await app.expectCost(8);
  const file = await app.download("Download");
  expect(`${file.bytes}`).toMatch(/^# mine\n/);
  await app.click("Done");
  await expect(page.locator(".rules")).toContainText("Jump 2 along and 2 aside: costs 7");

  // From the storage alone, then by the link alone.
  await expect.poll(() => page.url()).not.toContain("rules=");
  const link = page.url();
  await app.open();
  await app.expectCost(8);
  await app.choosePuzzle("gravity");
  await page.locator(".picker-button").click();
  await page.locator("[data-puzzle=own] button").click();
  await app.expectCost(8);
  const other = new App(await (await browser.newContext()).newPage(), link);
  await other.open();
  await other.expectCost(8);
  await other.drop(resolve("docs/rules/warp.toml"));
  await other.expectCost(0);
  await other.paste(`${file.bytes}`);
  await other.expectCost(8);
  await other.paste(`${file.bytes}`.replace("aside", "asides"));
  await expect(other.page.getByRole("alert")).toContainText("moves[2].asides");
  await other.page.context().close();
});

test("a backup brings a map's rules to another browser", async ({ app, page }) => {
  await app.open(robot);
  await app.drag(5, 6);
  await expect.poll(async () => JSON.stringify(await app.storage())).toContain("drawn");
  const maps = Object.entries(await app.storage())
    .filter(([key]) => key.startsWith("flipbeam.map."))
    .map(([, text]) => JSON.parse(text));
  expect(maps).toMatchObject([{ puzzle: "own" }]);
  await page.evaluate(() => localStorage.clear());
  await app.open();
  await app.paste(JSON.stringify({ format: "flipbeam-backup", version: 1, tasks: [], maps }));
  await expect.poll(async () => JSON.stringify(await app.storage())).toContain(robot.judge);
});

test("the robot is played, watched and checked", async ({ app, page }) => {
  await app.open(robot, "&mode=play");
  await expect(app.button("Turn left")).toBeEnabled();
  for (const key of "Right Up Right 2 Right 2 Right Up Left".split(" "))
    await app.press(key === "2" ? key : `Arrow${key}`);
  await expect(page.getByText("9 moves").first()).toBeVisible();
  await expect(app.button("Turn left")).toBeDisabled();

  await app.open(robot, "&mode=watch&step=1");
  await expect(app.narration).toContainText("a move ahead leads to");

  await app.open(robot, "&mode=debug&mistake=visited_by_cell&on=example");
  await expect(page.getByText("Visited is kept by cell").first()).toBeVisible();
  await app.open(robot, "&mode=debug");
  await app.paste(`const all = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number));
const [start, goal] = all.slice(-2), grid = all.slice(1, -2);
const dr = [0, 0, 0, 1, -1], dc = [0, 1, -1, 0, 0];
const queue = [[...start, 0]], seen = new Set([start.join()]);
let answer = -1;
while (queue.length > 0 && answer < 0) {
  const [r, c, d, cost] = queue.shift();
  if ([r, c, d].join() === goal.join()) answer = cost;
  const next = (d < 3 ? [3, 4] : [1, 2]).map((way) => [r, c, way]);
  // It passes through walls.
  for (const k of [1, 2, 3]) if (grid[r - 1 + k * dr[d]]?.[c - 1 + k * dc[d]] === 0) next.push([r + k * dr[d], c + k * dc[d], d]);
  for (const to of next) if (!seen.has(to.join())) { seen.add(to.join()); queue.push([...to, cost + 1]); }
}
console.log(answer);`);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong", {
    timeout: 45_000,
  });
});

const homework = (name: string) =>
  core.read(example(`${name}.txt`), core.rules.ofText(example(`${name}.toml`)).judge).map;

test("a limit on going straight, heights, ice and pads are edited and played", async ({
  app,
  page,
}) => {
  await app.open(homework("cart"), "&mode=play");
  await app.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(page.getByTestId("holding")).toContainText("3 in a row");
  await expect(page.getByTestId("status")).toContainText("too many in a row");

  await app.open(homework("rink"), "&mode=play");
  await app.expectCost(4);
  await app.press("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowDown");
  await expect(page.getByTestId("status")).toContainText("cannot be done for less");

  await app.open(homework("hill"));
  await app.expectCost(28);
  await app.click("Change the rules");
  await page.locator('[name="moves.1.most_rise"]').fill("25");
  await app.expectCost(4);
});
