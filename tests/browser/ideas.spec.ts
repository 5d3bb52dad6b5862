// The puzzles that ask for something other than one route on a plain grid.
import { core } from "../support/core.ts";
import { expect, test } from "./app.ts";
import { verdictOn } from "./checking.ts";

const lines = 'const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");';

test("the answer follows the brush, and the map outlives a reload", async ({ app, page }) => {
  await app.open(core.read("3 2\n1 0 0\n0 0 0\n", "boj-7576").map);
  await expect(app.answer).toHaveText("3 days");
  await app.drag(1, 2, 2, 2);
  await expect(app.answer).toHaveText("Never");

  await app.paste("BOJ 2468\n3\n5 1 5\n1 1 1\n5 1 1\n");
  await expect(app.answer).toHaveText("3 regions");
  await app.drag(3, 3);
  await expect(app.answer).toHaveText("4 regions");
  await page.goto(app.address);
  await expect(app.answer).toHaveText("4 regions");

  await app.choosePuzzle("1697");
  await page.getByLabel("Goal (G)").fill("10");
  await app.press("Enter");
  await expect(app.answer).toHaveText("1 move");
});

test("a recursive flood fill passes, and earns its judge a tick", async ({ app, page }) => {
  const source = (ways) => `function numIslands(grid) {
  function sink(r, c) {
    if (grid[r]?.[c] !== "1") return 0;
    grid[r][c] = "0";
    for (const [down, right] of ${ways}) sink(r + down, c + right);
    return 1;
  }
  let count = 0;
  for (let r = 0; r < grid.length; r++)
    for (let c = 0; c < grid[0].length; c++) count += sink(r, c);
  return count;
}`;
  await app.open();
  await app.choosePuzzle("leetcode-200");
  const found = await verdictOn(app, source("[[0, 1], [1, 0], [-1, 0]]"));
  expect(found.verdict).toBe("wrong");
  const { map } = core.read(found.input, "leetcode-200");
  expect([map.rows, map.cols]).toEqual([2, 2]);

  const right = source("[[0, 1], [1, 0], [-1, 0], [0, -1]]");
  expect(await verdictOn(app, right)).toMatchObject({ verdict: "ok" });
  await expect(page.getByTestId("verdict")).not.toContainText("30 × 30");
  const throughCallback = right.replace(
    /for \(const \[down, right\] of (.*)\) (sink.*);/,
    "$1.forEach(([down, right]) => $2);",
  );
  expect(await verdictOn(app, throughCallback)).toMatchObject({ verdict: "ok" });
  await expect(page.getByTestId("verdict")).toContainText("30 × 30");
  await page.locator(".picker-button").click();
  await expect(
    page.getByRole("dialog").getByRole("button", { name: /LeetCode 200/ }),
  ).toContainText("✓");
});

test("any shortest route passes, and one that is backwards does not", async ({ app }) => {
  const source = (order) => `${lines}
const cols = lines[1].length + 1;
const cells = lines.slice(1).join("#");
const moves = { U: -cols, D: cols, R: 1, L: -1 };
const came = [];
const queue = [cells.indexOf("A")];
for (const at of queue)
  for (const way in moves) {
    const next = at + moves[way];
    if (came[next] || (cells[next] !== "." && cells[next] !== "B")) continue;
    came[next] = way;
    queue.push(next);
  }
const route = [];
for (let at = cells.indexOf("B"); came[at]; at -= moves[came[at]]) route.push(came[at]);
console.log(route.length ? "YES\\n" + route.length + "\\n" + route${order}.join("") : "NO");`;
  await app.open();
  await app.choosePuzzle("1193");
  expect(await verdictOn(app, source(""))).toMatchObject({ verdict: "wrong" });
  expect(await verdictOn(app, source(".reverse()"))).toMatchObject({ verdict: "ok" });
});
