import { pathToFileURL } from "node:url";
import { App, expect, test } from "./app.ts";
import { examples } from "./checking.ts";
import { depthFirst, file, linkOf, openAsTeacher, right, rowsOf, runFor } from "./marks.ts";

test.describe.configure({ timeout: 400_000 });
const checked = { timeout: 300_000 };

const finished = (app) => expect(app.button(/^(Stop|Run \d+ programs?)$/)).toHaveCount(0, checked);

/** By the columns' heads. A number is a field without quotes. */
async function csvOf(app) {
  const text = (await app.download("Download CSV")).bytes.toString().slice(1);
  const [heads, ...rows] = text
    .trimEnd()
    .split("\r\n")
    .map((line) =>
      Array.from(
        line.matchAll(/"((?:[^"]|"")*)"|[^,]+/g),
        ([all, quoted]) => quoted ?? Number(all),
      ),
    );
  return rows.map((row) => Object.fromEntries(heads.map((head, at) => [head, row[at]])));
}

const overflow = (page) =>
  page.locator(".marks-table").evaluate((table) => table.scrollWidth - table.clientWidth);

test("a class gets counts, causes, groups, and feedback that opens without running", async ({
  app,
  page,
  browser,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open();
  const byCell = (language) => examples.wrong("leetcode-1293", language);
  await app.drop(
    file(`a-${"long".repeat(20)}.js`, byCell("javascript")),
    file("b.py", byCell("python")),
    file("c.js", "var shortestPath = (grid, k) => -7;"),
    file("d.js", "var shortestPath = (grid, k) => {"),
  );
  await runFor(app, "leetcode-1293");
  await finished(app);
  expect(await overflow(page)).toBe(0);

  const [js, python, constant, broken] = await csvOf(app);
  const numbers = (row, kind) =>
    ["Samples", "Corner cases", "Random", "Largest"].map((group) => row[`${group} ${kind}`]);
  for (const row of [python, constant, broken])
    expect(numbers(row, "total")).toEqual(numbers(js, "total"));
  expect(numbers(python, "passed")).toEqual(numbers(js, "passed"));
  expect(js["Random passed"]).toBeGreaterThan(200);
  expect(js).toMatchObject({ Passed: 0, Line: expect.any(Number), "Small fix found": 1 });
  expect([numbers(constant, "passed"), constant["Small fix found"]]).toEqual([[0, 0, 0, 0], 0]);
  expect([numbers(broken, "passed"), broken["Small fix found"]]).toEqual([[0, 0, 0, 0], ""]);

  const faults = page.getByRole("region", { name: "By fault" }).getByRole("button");
  await expect(faults).toHaveText([
    `2 × ${js.Fault}`,
    /^1 × Prints the same thing/,
    /^1 × It does not/,
  ]);
  await faults.first().click();
  await expect(rowsOf(page)).toHaveText([/a-long/, /b\.py/]);

  const saved = await app.download("Save the feedback as a file");
  const student = await browser.newPage();
  const requests = [];
  student.on("request", (request) => requests.push(request.url()));
  for (const [link, { Line }] of [
    [python["Feedback link"], python],
    [pathToFileURL(saved.path).href, js],
  ]) {
    await student.goto(link);
    await expect(student.getByTestId("verdict")).toHaveAttribute("data-line", String(Line));
    await expect(student.getByTestId("my-array")).toBeVisible();
  }
  await student.goto(broken["Feedback link"]);
  await expect(student.getByTestId("verdict")).toHaveAttribute("data-verdict", "compile");
  expect(requests.filter((url) => url.includes("parts/"))).toEqual([]);
  await student.close();
});

test("programs that fail the same tests with the same outputs are grouped", async ({ app }) => {
  const printing = (more) =>
    `const [n, m] = require("fs").readFileSync(0, "utf8").split(/\\s/).map(Number);\nconsole.log(${more});`;
  await app.open();
  const sums = ["n * m * 9", "n + m + 99", "99 + m + n"];
  await app.drop(...sums.map((sum, at) => file(`${at}.js`, printing(sum))));
  await runFor(app, "boj-2178");
  await finished(app);
  expect((await csvOf(app)).map(({ Fault }) => Fault)).toEqual([
    "Wrong answer, with no cause found",
    ...Array(2).fill("Wrong answer, on the same tests as row 2"),
  ]);
});

test("marking goes on after a reload, but not after Stop", async ({ app, page }) => {
  await app.open();
  await app.drop(...[1, 2, 3, 4].map((at) => file(`${at}.js`, `${right}\n// ${at}`)));
  await runFor(app, "boj-2178");
  await app.click("Stop");
  await page.reload();
  await app.click("Marks", /^Run \d programs/);
  await expect(page.getByRole("dialog")).toContainText(/\d of 4 marked/);
  await page.reload();
  await expect(rowsOf(page)).toHaveText(Array(4).fill(/✓ No failure found/), checked);
  await finished(app);
  await page.reload();
  await app.board.waitFor();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a backup brings the marks to another browser", async ({ app, page, browser, site }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openAsTeacher(app);
  await app.paste(await linkOf("one", { source: depthFirst }));
  await app.click("Run 1 program");
  await finished(app);
  expect(await overflow(page)).toBe(0);
  const rows = await csvOf(app);
  expect(rows).toMatchObject([
    { "1. walk: Passed": 1, "3. code: Passed": 0, "3. code: Random total": 300 },
  ]);
  await app.click("Close", "Maps");
  await expect(page.getByRole("dialog")).toContainText("students' names");
  const { path } = await app.download("Save all to a file");

  const other = new App(await browser.newPage(), site);
  await other.open();
  await other.drop(path);
  await expect(other.page.getByText("Restored 1 table of marks")).toBeVisible();
  await other.click("Marks");
  await expect(rowsOf(other.page)).toHaveText([/one2✓ 4✓ 4✗ Wrong answer/]);
  expect(await csvOf(other)).toEqual(rows);
  await other.page.close();
});

test("the class has a QR code, and its program task states the problem", async ({ app, page }) => {
  await page.goto(`${app.address}#lesson=bfs-to-a-star&part=program`);
  await expect(page.getByTestId("statement")).toContainText(/Rules.*Input.*Output.*Sample/is);
  await app.click("All pages");
  await page.getByRole("dialog").getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link.length).toBeLessThan(100);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".lesson")).toBeVisible();
  await expect(page).toHaveURL(/map=.*lesson=bfs-to-a-star&part=rings/);
});
