// A program's own arrays, stepping through it, and running it on one's own input.
import { expect, test } from "./app.ts";
import { verdictOn } from "./checking.ts";

const maze = `const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [n, m] = size.split(" ").map(Number);
const dist = grid.map(() => Array(m).fill(0));
const q = [[0, 0]];
dist[0][0] = 1;
while (q.length) {
  const [r, c] = q.shift();
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    if (y < 0 || y >= n || x * 1 <= 0 || x >= m) continue;
    if (grid[y][x] === "0" || dist[y][x]) continue;
    dist[y][x] = dist[r][c] + 1;
    q.push([y, x]);
  }
}
console.error("done");
console.log(dist[n - 1][m - 1]);
`;

test.beforeEach(async ({ app, page }) => {
  await page.goto(`${app.address}#judge=boj-2178&mode=debug`);
  await app.board.waitFor();
});

async function runOn(page, input) {
  await page.getByTestId("input").fill(input);
  await page.getByTestId("run").click();
  await expect(page.getByTestId("output")).toHaveAttribute("data-output", /.*/);
}

test("the refusing condition is named, and each cell says who wrote it", async ({ app, page }) => {
  expect(await verdictOn(app, maze)).toMatchObject({ verdict: "wrong", line: "9", mistakes: "" });
  await expect(page.getByTestId("cause")).toContainText(
    /Line 9 refuses a step.*tries \(1, 0\), but x \* 1 <= 0 is true, because x \* 1 is 0/,
  );
  await expect(page.locator(".deciding")).toHaveText("x * 1 <= 0");
  await expect(page.getByTestId("output")).toHaveAttribute("data-output", "0\n");
  await expect(page.getByTestId("output")).toContainText(/The answer.*3.*Standard error.*done/s);

  await runOn(page, "2 3\n111\n101\n");
  await expect(page.getByTestId("output")).toHaveAttribute("data-output", "4\n");
  const array = page.getByTestId("my-array");
  await expect(array).toHaveAttribute("data-name", "dist");
  await expect(array.locator("tbody td")).toHaveText(["1", "2", "3", "0", "0", "4"]);
  await expect(page.getByTestId("cause")).toHaveCount(0);

  await app.click("(0, 2) 3");
  await expect(app.narration).toHaveText("Line 11 writes dist[0][2] = 3.");
  await expect(array.locator("tbody td").last()).toHaveText("0");
  await expect(page.locator(".present-line")).toHaveAttribute("data-note", "dist[0][2] = 3");
  await app.click("Line");
  await expect(page.locator(".queue")).toHaveText("q = [(0, 2)]");
  await app.click("Visit");
  await expect(page.locator(".present-line")).toHaveAttribute("data-note", "r = 0, c = 2");
  await app.click("Previous visit", "(1, 0) 0");
  await expect(app.narration).toContainText(/line 3 made dist.*from \(0, 0\), but on line 9/);
  await app.click("grid");
  await expect(array.locator("tbody td").first()).toHaveText("'1'");
});

test("any input can be run, before a check and after an edit, and it is kept", async ({
  app,
  page,
}) => {
  await page.locator(".cm-content").click();
  await page.keyboard.insertText(maze);
  await page.getByTestId("run").dblclick();
  await expect(page.getByTestId("output")).toContainText(/Yours prints.*0.*The answer.*15/s);
  await expect(page.getByTestId("cause")).toContainText("Line 9 refuses");
  await expect(page.getByTestId("verdict")).toHaveCount(0);

  await runOn(page, "<b>2</b>");
  await expect(page.getByTestId("output")).toContainText("not an input for the problem");
  await page.locator(".cm-content").click();
  await page.keyboard.insertText("let let;");
  await page.getByTestId("run").click();
  await expect(page.getByTestId("output")).toContainText("does not compile");
  await page.reload();
  await expect(page.getByTestId("input")).toHaveValue("<b>2</b>");
  await app.click("The problem");
  await expect(page.getByRole("dialog")).toContainText("top-left corner");
});
