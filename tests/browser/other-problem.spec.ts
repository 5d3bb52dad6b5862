// A problem that the catalogue lacks.
import { App, expect, test } from "./app.ts";
import { editorText } from "./checking.ts";
import { bruteForces, fragmentOfProblem, largestSum, openProblem } from "./other-problems.ts";

test.describe.configure({ timeout: 300_000 });
const checked = { timeout: 150_000 };
const verdict = (page) => page.getByTestId("verdict");
const name = (page) => page.getByLabel("Name of the problem");
const cellsOf = (page, array) => page.locator(`[data-name=${array}] tbody button`).allInnerTexts();

async function expectVerdict(page, wanted, text = "") {
  await expect(verdict(page)).toHaveAttribute("data-verdict", wanted, checked);
  await expect(verdict(page)).toContainText(text);
}

async function compare(app, changes) {
  await openProblem(app, { ...largestSum, ...changes });
  await app.click("Compare");
}

async function sharedLink(app) {
  const field = app.page.getByLabel("Link", { exact: true });
  await expect(field).toHaveValue(/problem=1\./);
  return field.inputValue();
}

test("from an empty search to a run, a difference and its fix", async ({ app, page }) => {
  await app.open();
  await app.choosePuzzle("99999");
  await page.locator(".cm-content").waitFor();
  await app.paste(largestSum.program.source);
  await page.getByTestId("input").fill(largestSum.input);
  await expect.poll(() => editorText(page)).toContain("readFileSync");
  await expect(verdict(page)).toHaveCount(0);

  await page.getByTestId("run").click();
  await expect(page.getByTestId("output")).toHaveAttribute("data-output", "7\n");
  await expectVerdict(page, "unjudged", "ran to its end");
  await expect.poll(() => cellsOf(page, "best")).toEqual(["3", "-1", "6", "7", "5"]);
  await app.click("best[2] 6");
  await expect(app.narration).toHaveText("Line 5 writes best[2] = 6.");
  expect(await cellsOf(page, "best")).toEqual(["3", "-1", "6", "0", "0"]);
  await app.click("Change");
  await expect.poll(() => cellsOf(page, "best")).toEqual(["3", "-1", "6", "7", "0"]);

  await app.click("Second program");
  await app.paste(largestSum.second.source);
  await expect(page.getByTestId("pattern")).toHaveValue("n = 1..8\nn numbers -6..6\n");
  await app.click("Compare");
  await expectVerdict(page, "wrong", "differ");
  await expect(verdict(page)).toHaveAttribute("data-input", /^2\n(0 1|-1 0)\n$/);
  await expect(page.getByText("second program is trusted")).toContainText("may allow inputs");
  await expect(page.getByTestId("fix")).toHaveAttribute("data-result", "found", checked);
  await expect(verdict(page)).toHaveAttribute("data-line", "6");
  await app.click("Use this fix");
  await expectVerdict(page, "ok", "No difference found");
});

test("the question of which problem leads here, and the judge keeps its own program", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(largestSum.program.source);
  await page.getByTestId("which-problem").waitFor(checked);
  await app.click("Another problem");
  await expect(page.locator(".picker-button")).toHaveText("Another problem");
  await expect.poll(() => editorText(page)).toContain("best[0]");
  await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/^#judge=other&[^.]*$/);
  await app.choosePuzzle("gravity");
  await expect(page.locator(".picker-button")).toContainText("Gravity");
  await expect.poll(() => editorText(page)).toContain("as submitted");
  await page.goBack();
  await expect.poll(() => editorText(page)).toContain("best[0]");
});

test("a pattern can be corrected, and says what is wrong with it", async ({ app, page }) => {
  await openProblem(app, largestSum);
  const pattern = page.getByTestId("pattern");
  await expect(pattern).toHaveValue(/numbers/);
  await pattern.fill("n = 1..8\nm numbers 1..9");
  await expect(page.getByRole("alert")).toHaveText("Line 2: no number before it is named m.");
  await app.click("Compare");
  await expect(verdict(page)).toContainText("no inputs to try");
  await pattern.fill("1\n1..3");
  await expect(page.getByText("Line 1 of your input does not fit")).toBeVisible();
  await app.click("Compare");
  await expectVerdict(page, "ok", "on 4 inputs");
  await app.click("Propose it again");
  await expect(pattern).toHaveValue(/-6\.\.6/);
  await app.click("Undo");
  await expect(pattern).toHaveValue("1\n1..3");
});

test("nothing is claimed on the word of a second program that is broken @slow", async ({
  app,
  page,
}) => {
  const reads = 'const input = require("fs").readFileSync(0, "utf8");';
  for (const [source, said, changes] of [
    [`${reads} console.log(8);`, "does not print the expected output"],
    [`${reads} null.x;`, "fails on this input"],
    [`${reads} null.x;`, "fails on this input", { input: "", pattern: "1..9" }],
    [`${reads} console.log(;`, "Second program: It does not compile"],
    ["function solution(a) { return a[0]; }", "Nothing calls its functions"],
  ]) {
    await compare(app, { second: { source }, ...changes });
    await expectVerdict(page, "unjudged", said);
  }
  const failsOnLists = `${reads} if (!input.startsWith("1\\n")) null.x; ${largestSum.program.source.replace(/require.*?"utf8"\)/, "input")}`;
  await compare(app, {
    second: { source: failsOnLists },
    input: "",
    pattern: "n = 1..2\nn numbers 1..2",
  });
  await expectVerdict(page, "ok", /same on 2 inputs.*dropped 4 inputs.*says little/);
  await expect(verdict(page)).not.toContainText("good evidence");
});

for (const language of ["python", "cpp", "java"])
  test(`${language} can be either program @slow`, async ({ app, page }) => {
    const source = bruteForces[language];
    await compare(app, { second: { source } });
    await expectVerdict(page, "wrong");
    await compare(app, { program: { source }, second: { source } });
    await expectVerdict(page, "ok");
    await page.getByTestId("run").click();
    await expect
      .poll(async () => (await cellsOf(page, "a")).slice(0, 5), checked)
      .toEqual(["3", "-4", "6", "1", "-2"]);
  });

test("problems are saved, named, deleted and backed up, whatever another tab does @slow", async ({
  app,
  page,
  browser,
  site,
}) => {
  await openProblem(app, largestSum);
  expect(Object.keys(await app.storage()).join()).not.toContain("problem");
  await name(page).fill("First");
  const second = new App(await page.context().newPage(), site);
  await second.page.goto(`${site}#judge=other`);
  await expect(name(second.page)).toHaveValue("First");
  await second.click("New problem");
  await second.page.locator(".cm-content").pressSequentially("print(2)");
  await name(second.page).fill("Second");
  expect(await editorText(second.page)).toBe("print(2)");
  await page.reload();
  await expect(name(page)).toHaveValue("First");
  await expect(page.getByTestId("input")).toHaveValue(largestSum.input);

  await app.button("Delete this problem").dblclick();
  await expect(name(page)).toHaveValue("");
  await expect(name(second.page)).toHaveValue("Second");
  await app.click("Undo");
  await expect(name(page)).toHaveValue("First");

  await app.click("Maps");
  const backup = await app.download("Save all to a file");
  const elsewhere = new App(await browser.newPage(), site);
  await elsewhere.page.goto(page.url());
  await expect(elsewhere.page.getByText("not saved in this browser")).toBeVisible();
  await elsewhere.drop(backup.path);
  await expect(name(elsewhere.page)).toHaveValue("First");
  await elsewhere.click("Second program");
  await expect.poll(() => editorText(elsewhere.page)).toContain("flatMap");
  await elsewhere.page.getByLabel("My other problems").selectOption({ label: "1. Second" });
  await expect.poll(() => editorText(elsewhere.page)).toBe("print(2)");
});

test("a finding opens for a reader as it was on screen, and runs only when asked @slow", async ({
  app,
  page,
  browser,
  site,
}) => {
  await compare(app, { name: "<img src=x> *a*" });
  await expect(page.getByTestId("fix")).toHaveAttribute("data-result", "found", checked);
  await app.click("Previous change");
  const seenIn = (one) =>
    Promise.all([".verdict", ".diff", ".my-search"].map((part) => one.locator(part).textContent()));
  const seen = await seenIn(page);
  await app.click("Share");
  const link = await sharedLink(app);
  expect(link).not.toContain("map=");
  await expect(page.getByRole("dialog")).toContainText("code is included");
  const snippet = await page.getByLabel("HTML to embed").inputValue();

  const reader = new App(await browser.newPage(), site);
  await reader.page.goto(link);
  expect(await seenIn(reader.page)).toEqual(seen);
  await expect(reader.page.getByText("<img src=x> *a*")).toBeVisible();
  await expect(reader.page.getByText("Nothing has run here")).toBeVisible();
  expect(reader.page.frames()).toHaveLength(1);
  await reader.click("Check it again");
  await expect(reader.page.getByRole("button", { name: "Use this fix" })).toBeVisible(checked);
  expect(Object.keys(await reader.storage()).join()).not.toContain("problem");

  const blog = new URL("/blog", site).href;
  await reader.page.route(blog, (route) =>
    route.fulfill({ contentType: "text/html", body: snippet }),
  );
  await reader.page.goto(blog);
  expect(await seenIn(reader.page.frameLocator("iframe"))).toEqual(seen);

  await reader.open();
  await reader.paste(`Look: ${link}`);
  expect(await seenIn(reader.page)).toEqual(seen);
});

test("a link that is cut short, or newer, says so", async ({ app, page }) => {
  await page.goto(app.address + fragmentOfProblem(largestSum).slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto(app.address + fragmentOfProblem(largestSum).replace("=1.", "=2."));
  await expect(page.getByRole("alert")).toContainText("newer");
  await app.click("Go to my own problems");
  await expect(name(page)).toHaveValue("");
});

test("a run can be stopped, and one that crashes or never ends is still drawn @slow", async ({
  app,
  page,
}) => {
  const table = "const dp = Array.from({ length: 50 }, () => new Array(50).fill(0));\n";
  const endless = `${table}for (let i = 0; ; i++) dp[i % 50][i % 47] += i;\n`;
  await openProblem(app, { ...largestSum, program: { source: endless } });
  await page.getByTestId("run").dblclick();
  await app.click("Stop");
  await expect(verdict(page)).toHaveText("Stopped");
  await page.getByTestId("run").click();
  await expectVerdict(page, "timeout", "time limit is not known");
  await expect(app.narration).toContainText("only this much was recorded", checked);
  await app.click(/^dp\[3\]\[3\] /);
  await expect(app.narration).toContainText("Line 2 writes dp[3][3]");

  await page.locator(".cm-content").press("Control+a");
  await app.paste(`${table}dp[1][1] = 5;\ndp[50][0] = 1;\n`);
  await expect(page.getByText("edits since this result")).toBeVisible();
  await page.getByTestId("run").click();
  await expectVerdict(page, "crash", "line 3");
  await expect(verdict(page)).toHaveAttribute("data-line", "3");
  await expect.poll(() => cellsOf(page, "dp"), checked).toContain("5");
  await page.reload();
  await expect.poll(() => editorText(page)).toContain("dp[1][1]");
  await expect(verdict(page)).toHaveCount(0);
});
