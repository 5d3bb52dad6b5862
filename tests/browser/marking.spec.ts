import { dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { setToLink } from "../../web/model/set.ts";
import { App, expect, test } from "./app.ts";
import {
  depthFirst,
  easy,
  file,
  hard,
  linkOf,
  moves,
  openAsTeacher,
  ownData,
  right,
  route,
  rowsOf,
  runFor,
  set,
  setOn,
} from "./marks.ts";

test.describe.configure({ timeout: 300_000 });

test("a student's hand-in is marked afresh, among cut, altered and repeated ones", async ({
  app,
  page,
  browser,
  site,
}) => {
  const student = new App(await browser.newPage(), site);
  await student.open(undefined, `#set=${await setToLink(set)}`);
  await student.press("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  await student.page.getByTestId("task-done").waitFor();
  await student.click("Hand in");
  await student.page.getByLabel("Name").fill("=학생 <b>1</b>");
  await expect(student.button("Copy the link")).toBeVisible();
  const { path } = await student.download("Save as a file");
  await student.page.close();

  await openAsTeacher(app);
  await app.drop(path);
  await expect(rowsOf(page)).toHaveText([/=학생 <b>1<\/b>1✓ 4/]);
  const good = await linkOf("two", { source: depthFirst });
  const links = [
    good,
    good,
    good.slice(0, -9),
    good.replace("=1.", "=2."),
    await linkOf("two", { count: 5, walk: [], claims: { verdict: "passed", got: 4 } }),
    await linkOf("easier", { on: setOn(easy), walk: route.slice(1, 3), count: 2 }),
    await linkOf("elsewhere", { on: { ...set, id: "other", title: "Other" } }),
  ];
  await app.paste(links.map((link) => `Here: ${site}${link}.`).join("\n"));
  await expect(rowsOf(page)).toHaveText([
    /=학생/,
    /two2✓ 4✓ 4Not checked yet/,
    /two2A copy of row 2/,
    /twoCut short or altered/,
    /twoMade by a newer/,
    /two0Same name as row 2\.✗ Not won✗ 5, not 4/,
    /easier0Made with a set that differs.*✗ Not won✗ 2, not 4/,
    /elsewhereFor another set, “Other”/,
  ]);
  await expect(page.locator("iframe")).toHaveCount(0);

  await rowsOf(page).nth(1).getByRole("button").first().click();
  await expect(page).toHaveURL(new RegExp(`moves=${route.join(".")}`));
  await page.goBack();
  await app.click("Run 2 programs");
  await expect(rowsOf(page).nth(2)).toContainText("✗ Wrong answer", { timeout: 60_000 });
  const csv = (await app.download("Download CSV")).bytes.toString();
  expect(csv).toMatch(/^\ufeff"#","Name","Passed, of 3".*\r\n1,"'=학생 <b>1<\/b>",1,"","✓ 4"/);
  expect(await ownData(app)).toEqual([]);

  await app.click("Clear");
  await page.goto("about:blank");
  await page.goto(site + good);
  await expect(rowsOf(page)).toHaveText([/two2✓ 4✓ 4/]);
  await expect(page).not.toHaveURL(/handin/);
});

test("a folder of programs gets a row each, and a cell opens the checker", async ({
  app,
  page,
}) => {
  await app.open(undefined, `#map=${hard}`);
  const zip = zipSync({
    "학생/b.js": strToU8(depthFirst),
    "__MACOSX/._b.js": strToU8("x"),
    "c.js": strToU8("function f( {"),
  });
  const folder = dirname(file("class/a.zip", zip));
  file(
    "class/Main.java",
    "import java.util.*;\nclass Main { public static void main(String[] a) {} }",
  );
  file("class/huge.js", `console.log(1);${" ".repeat(200_000)}`);
  file("class/notes.txt", "Sorry it is late.");
  await app.drop(folder);
  await runFor(app, "boj-2178");
  await expect(rowsOf(page)).toHaveText(
    [
      /c\.js✗ It does not compileLine 1/,
      /huge\.jsToo large/,
      /Main\.java✗ Wrong answer/,
      /notes\.txtNot a program/,
      /학생\/b\.js✗ Wrong answer: \d+, not \d+\d \d\s+[01\s]+\w/,
    ],
    { timeout: 60_000 },
  );
  await rowsOf(page).last().getByRole("button").first().click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-mistakes", "depth_first", {
    timeout: 60_000,
  });
  expect(await ownData(app)).toEqual([]);
  await app.click("Marks");
  await expect(rowsOf(page)).toHaveCount(5);
});

test("an endless program stops no other, and Stop can be undone", { tag: "@slow" }, async ({
  app,
  page,
}) => {
  await page.goto(`${app.address}#map=${hard}&mode=debug`);
  await page
    .locator(".program input[type=file]")
    .setInputFiles([
      file("1.py", "while True:\n    pass\nprint(1)"),
      file("2.py", "import numpy\nprint(input())"),
      file("3.cpp", '#include <cstdio>\nint main() { for (;;) puts("1"); }'),
      file("4.js", right),
    ]);
  await runFor(app, "boj-2178");
  await app.click("Stop", "Run 4 programs");
  // The rest wait for Debug's own check, and then go on.
  await expect(rowsOf(page).first()).toContainText("Too slow", { timeout: 120_000 });
  await rowsOf(page).first().getByRole("button").first().click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "timeout", {
    timeout: 120_000,
  });
  await app.click("Marks");
  await expect(rowsOf(page)).toHaveText(
    [/✗ Too slow/, /\? It uses a library/, /✗ Wrong answer/, /✓ No failure found/],
    { timeout: 280_000 },
  );
});

test("200 hand-ins in a zip each get their row", { tag: "@slow" }, async ({ app, page }) => {
  const files = {};
  const wanted = [];
  for (let at = 0; at < 200; at++) {
    const name = `학생 ${at}`;
    const walk = [...Array(at).fill(moves.indexOf("up")), ...route];
    const link = await linkOf(name, { walk });
    const [text, row] = [
      [link, `${name}2✓ 4✓ 4`],
      [files[`${at - 1}.txt`], `학생 ${at - 1}2A copy of row ${at}.`],
      [link.slice(0, -1 - at / 5), `${name}Cut short`],
      [await linkOf(name, { on: setOn(easy), walk: [], count: 2 }), `${name}0Made with a set`],
      [await linkOf(name, { count: at + 1 }), `${name}1✓ 4✗ ${at + 1}, not 4`],
    ][at % 5];
    files[`${at}.txt`] = Buffer.from(text);
    wanted.push(row);
  }
  await openAsTeacher(app);
  await app.drop(file("all.zip", zipSync(files)));
  await expect(rowsOf(page)).toContainText(wanted, { timeout: 120_000 });
  const csv = (await app.download("Download CSV")).bytes.toString();
  expect(csv.split("\r\n")).toHaveLength(202);
});
