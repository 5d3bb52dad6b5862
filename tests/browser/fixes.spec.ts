import { breakers, slips } from "../support/breakers.ts";
import { expect, test } from "./app.ts";
import { editorText, verdictOn } from "./checking.ts";

test.describe.configure({ timeout: 300_000 });

async function fixFor(app, judge, source) {
  await app.page.goto(`${app.address}#judge=${judge}&mode=debug`);
  await app.board.waitFor();
  await verdictOn(app, source);
  const fix = app.page.getByTestId("fix");
  await expect(fix).toHaveAttribute("data-result", /./, { timeout: 200_000 });
  return {
    ...(await fix.evaluate(({ dataset }) => ({ ...dataset }))),
    line: await app.page.getByTestId("verdict").getAttribute("data-line"),
  };
}

const maze = `const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [n, m] = size.split(" ").map(Number);
const q = [[0, 0, 1]];
const seen = new Set([0]);
for (const [r, c, steps] of q) {
  if (r === n - 1 && c === m - 1) console.log(steps);
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    if (x < 0 || x >= m || grid[y]?.[x] !== "1" || seen.has(y * m + x)) continue;
    seen.add(y * m + x);
    q.push([y, x, steps + 1]);
  }
}
`;

test("a fix goes past a leftover print, and can be used and undone", async ({ app, page }) => {
  const faulty = maze.replace("x < 0", "x <= 0").replace("  if (r ===", "  console.log(r, c);\n$&");
  expect(await fixFor(app, "boj-2178", faulty)).toMatchObject({ source: maze, line: "9" });
  await expect(page.getByTestId("fix")).toContainText(/Line 6 prints something.*x <= 0.*x < 0/);
  const verdict = page.getByTestId("verdict");
  await app.click("Use this fix");
  await expect(verdict).toHaveAttribute("data-verdict", "ok");
  await expect(page.getByTestId("fix")).toHaveCount(0);
  await app.click("Undo");
  await expect(verdict).toHaveAttribute("data-verdict", "wrong");
  expect(await editorText(page)).toContain("console.log(r, c)");
});

test("with no small fix, no line is blamed for a wrong answer @slow", async ({ app, page }) => {
  const guess = `${maze.split("\n").slice(0, 2).join("\n")}\nconsole.log(n + m - 1);\n`;
  expect(await fixFor(app, "boj-2178", guess)).toMatchObject({ result: "none", line: null });
  await expect(page.getByTestId("fix")).toBeHidden();
});

const tried = {
  javascript: ["a flat table"],
  cpp: ["a flat table", "a missing pop"],
  java: ["a flat table", "a bound"],
};
for (const { language, name, line, source } of slips)
  if (tried[language]?.includes(name))
    test(`${name} is mended in ${language} @slow`, async ({ app }) => {
      const mended = { source: breakers[language], line: String(line) };
      expect(await fixFor(app, "boj-2206", source)).toMatchObject(mended);
    });

test("a slip is mended in Python @slow", async ({ app }) => {
  // With no wall to break, it is a program for the maze, whose largest maps are small.
  const right = breakers.python.replace('== "1"', '== "0"').replace("after < 2", "after < 1");
  const faulty = right.replace("popleft", "pop");
  expect(await fixFor(app, "boj-2178", faulty)).toMatchObject({ source: right, line: "9" });
});

test("two faults are mended in turn @slow", async ({ app }) => {
  const faulty = maze.replace("x < 0", "x <= 0").replace("x >= m", "x >= n");
  expect(await fixFor(app, "boj-2178", faulty)).toMatchObject({ source: maze });
});

test("a second fault on another line is named @slow", async ({ app, page }) => {
  const apart = maze.replace("x < 0", "x <= 0").replace("[r - 1, c]", "[r - 2, c]");
  expect(await fixFor(app, "boj-2178", apart)).toMatchObject({ source: maze });
  await expect(page.getByTestId("fix")).toContainText("has a second fault");
});
