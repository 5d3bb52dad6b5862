// Checking a pasted program. Python and C++ are in check-languages.spec.ts.
import { copyFileSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { core } from "../support/core.ts";
import { expect, test } from "./app.ts";
import { editorText, examples, verdictOn } from "./checking.ts";

const reading = `const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n`;

test("a wrong program gets a tiny map, its search, the line and the mistake", async ({
  app,
  page,
}) => {
  await app.open("C./#D");
  const source = examples.wrong("gravity", "javascript");
  const found = await verdictOn(app, source);
  expect(found).toMatchObject({ verdict: "wrong", mistakes: "visited_by_cell" });
  const { map } = core.read(found.input);
  expect(map.rows * map.cols).toBeLessThanOrEqual(8);
  const cause = page.getByTestId("cause");
  await expect(cause).toContainText(`Line ${found.line} takes two different states`);
  await expect(page.locator(".present-line.faulty-line")).toHaveText(
    source.split("\n")[found.line - 1],
  );
  expect(Number(await page.getByTestId("my-search").getAttribute("data-steps"))).toBeGreaterThan(1);

  await app.click(/^Visited kept by cell/, "Back to the list", "Edit");
  await app.drag(3, 2);
  await app.click("Debug");
  await expect(page.locator(".result")).toContainText("On this map it prints");
  await app.click("Show the failing map");
  await expect(cause).toContainText(`Line ${found.line} `);
});

test("crashes, endless loops, bad syntax, silence and Rust each say what they are", async ({
  app,
  page,
}) => {
  await app.open("C./#D");
  const verdict = page.getByTestId("verdict");
  expect(await verdictOn(app, `${reading}\nconsole.log(rows[99].length);`)).toMatchObject({
    verdict: "crash",
    line: "3",
  });
  await expect(page.locator(".present-line")).toContainText("rows[99]");
  expect(await verdictOn(app, `${reading}let let = ;`)).toMatchObject({
    verdict: "compile",
    line: "2",
  });
  await expect(page.locator(".cm-lint-marker-error")).toBeVisible();
  await expect(page.locator(".present-line")).toHaveCount(0);
  expect(await verdictOn(app, `${reading}require("vm").runInThisContext(size);`)).toMatchObject({
    verdict: "unjudged",
  });
  await expect(verdict).toContainText(/cannot be judged here.*library/);
  const chatty = await verdictOn(
    app,
    `console.log("start");\n${examples.wrong("gravity", "javascript")}`,
  );
  expect(chatty).toMatchObject({ verdict: "wrong", mistakes: "visited_by_cell" });
  await expect(page.locator(".result")).toContainText("Line 1 prints something");
  expect(
    await verdictOn(app, `${reading}const q = [];\nfor (;;) { q.push([0, 0]); q.shift(); }`),
  ).toMatchObject({ verdict: "timeout", line: "3" });
  await expect(verdict).toContainText("The judge allows this language 5 s and 256 MB");
  await expect(verdict).toContainText(/only 50 states.*0-1 BFS.* is enough here/);
  expect(await verdictOn(app, `${reading}const best = 3;`)).toMatchObject({
    verdict: "wrong",
    mistakes: "",
  });
  await expect(verdict).toContainText("It prints nothing");
  await expect(page.getByTestId("cause")).toHaveCount(0);

  await app.paste("use std::io;\nfn main() {\n  let mut n = 1;\n}");
  await expect(verdict).toContainText("Only C++, Python, JavaScript and Java");
  await app.click("Other ways to check");
  await expect(page.getByText("flipbeam stress gravity")).toBeVisible();
});

test("a right function finds its judge, passes without being called proved, and is drawn", async ({
  app,
  page,
}) => {
  await app.open("C./#D");
  const source = `var minimumObstacles = function (grid) {
  const best = grid.map((row) => row.map(() => Infinity));
  let [now, next] = [[[0, 0]], []];
  for (let cost = 0; ; cost++, [now, next] = [next, []]) {
    while (now.length) {
      const [r, c] = now.pop();
      if (best[r][c] <= cost) continue;
      best[r][c] = cost;
      if (r === grid.length - 1 && c === grid[0].length - 1) return cost;
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
        if (best[y]?.[x] === Infinity) (grid[y][x] ? next : now).push([y, x]);
    }
  }
};`;
  expect(await verdictOn(app, source)).toMatchObject({ verdict: "ok" });
  await expect(page.locator(".picker-button")).toContainText("LeetCode 2290");
  await expect(page.getByTestId("verdict")).toContainText(
    /passed all \d+ tests.*not a proof.*judge states no limits/,
  );
  await expect(page.getByTestId("my-search")).toBeVisible();
});

test("a program survives a paste over it, a reload, another tab and someone's link", async ({
  app,
  page,
  context,
}) => {
  await app.open("C./#D", "&mode=debug");
  await page.getByLabel("Language", { exact: true }).selectOption("javascript");
  await app.click("Start from code that reads the input");
  await page.locator(".cm-content").click();
  await app.press("Control+End");
  await page.keyboard.type("// mine");
  await verdictOn(app, "console.log(7);");
  await page.reload();
  await app.click("Earlier programs", "Bring back");
  await expect.poll(() => editorText(page)).toContain("// mine");

  await app.click("Share", "With my program");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/program=1\./);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await app.press("Escape");
  await verdictOn(app, "console.log(8);");

  const other = await context.newPage();
  await other.goto(link);
  await expect(other.getByText("runs only if you press Check")).toBeVisible();
  await expect.poll(() => editorText(other)).toContain("// mine");
  await expect(other.getByTestId("verdict")).toHaveCount(0);
  expect(await editorText(page)).toBe("console.log(8);");
  await other.locator(".cm-content").click();
  await other.keyboard.type(" ");
  await expect.poll(() => editorText(page)).toContain("// mine");

  await other.goto(link.slice(0, -9));
  await expect(other.getByRole("alert")).toContainText("cut short");
});

test("Stop ends a check, and a call with a grid in it is still a map", async ({ app, page }) => {
  await app.open("00/00");
  await app.paste(`${reading}/(a+)+b/.test("a".repeat(99));`);
  await app.click("Stop");
  await expect(page.getByTestId("verdict")).toContainText("Stopped");
  await app.click("Edit");
  await app.paste("print(solution([[0,1,1],[1,1,0],[1,1,0]]))");
  await expect(app.answer).toHaveAttribute("data-cost", "2");
});

test("a lone index.html says what is missing, and keeps the rest of Debug", async ({
  page,
}, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  copyFileSync("dist/index.html", info.outputPath("index.html"));
  await page.goto(`file://${resolve(info.outputPath("index.html"))}#mode=debug`);
  await expect(page.getByText("needs the folder “parts”")).toBeVisible();
  await expect(page.locator(".mistakes").first()).toBeVisible();
});
