import { copyFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { GifReader } from "omggif";
import { App, expect, test } from "./app.ts";
import { editorText, examples, verdictOn } from "./checking.ts";
import { hard, right } from "./marks.ts";

test.describe.configure({ timeout: 300_000 });
const checked = { timeout: 120_000 };
const markup = "// <img src=x onerror=alert(1)> *not bold*";

async function checkWrongExample(app) {
  await app.page.goto(`${app.address}#judge=boj-2206&mode=debug`);
  await app.page.locator(".cm-content").waitFor();
  const data = await verdictOn(app, `${examples.wrong("boj-2206", "javascript")}${markup}`);
  await expect(app.page.getByTestId("fix")).toHaveAttribute("data-result", "found", checked);
  return data;
}

async function sharedLink(app) {
  await app.click("Share");
  const field = app.page.getByLabel("Link", { exact: true });
  await expect(field).toHaveValue(/finding=1\./);
  return field.inputValue();
}

/** What both the sender and the reader should see. */
const seenIn = (page) =>
  Promise.all(
    ["[data-testid=cause]", "[data-testid=fix] .diff", ".my-search"].map((part) =>
      page.locator(part).innerText(),
    ),
  );

test("a finding opens in the lone file as it was on screen, and runs only when asked", async ({
  app,
  page,
  browser,
  site,
}, info) => {
  const { verdict, input, mistakes } = await checkWrongExample(app);
  await app.click("Previous visit", "Previous line");
  const seen = await seenIn(page);
  const link = await sharedLink(app);
  await expect(page.getByRole("dialog")).toContainText("code is included");

  const lone = info.outputPath("index.html");
  mkdirSync(dirname(lone), { recursive: true });
  copyFileSync("dist/index.html", lone);
  const reader = new App(await browser.newPage(), site);
  const requests = [];
  reader.page.on("request", (request) => requests.push(request.url()));
  await reader.page.goto(pathToFileURL(lone).href + new URL(link).hash);
  expect(await seenIn(reader.page)).toEqual(seen);
  const shown = reader.page.getByTestId("verdict");
  expect(await shown.evaluate(({ dataset }) => ({ ...dataset }))).toMatchObject({
    verdict,
    input,
    mistakes,
  });
  await expect(reader.page.getByTestId("finding")).toContainText("This is a recording");
  await expect(reader.page.locator(".recorded-code li").last()).toHaveText(markup);
  expect(requests.filter((url) => url.includes("parts/"))).toEqual([]);
  await reader.click("Check it again");
  await expect(reader.page.getByText("needs the folder “parts”")).toBeVisible();

  await reader.page.goto(`${site}#judge=boj-2206&mode=debug`);
  await reader.page.locator(".cm-content").fill("// mine");
  await reader.page.goto(link);
  await reader.button("Check it again").dblclick();
  await expect(reader.page.getByText("came with the link")).toBeVisible();
  await expect(shown).toHaveAttribute("data-input", input, checked);
  await reader.page.goto(link.replace(/(finding=[^&]+)[^&]{9}/, "$1"));
  await expect(reader.page.getByRole("alert")).toContainText("cut short");
  await reader.click("Back to my program");
  await expect.poll(() => editorText(reader.page)).toBe("// mine");
  await reader.page.close();
});

/** It never goes to 0. */
const onLine = `const [n, k] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
const time = Array(100001).fill(-1);
time[n] = 0;
const queue = [n];
for (let head = 0; head < queue.length && time[k] < 0; head++) {
  const x = queue[head];
  for (const y of [x - 1, x + 1, 2 * x])
    if (y > 0 && y <= 100000 && time[y] < 0) {
      time[y] = time[x] + 1;
      queue.push(y);
    }
}
console.log(time[k]);`;

/** Its arrays have the floor last, and it never goes down. */
const onFloors = `const [m, n, h, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const box = Array.from({ length: n }, () => Array.from({ length: m }, () => Array(h).fill(0)));
const queue = [];
let at = 0;
for (let z = 0; z < h; z++) for (let r = 0; r < n; r++) for (let c = 0; c < m; c++) {
  box[r][c][z] = cells[at++];
  if (box[r][c][z] === 1) queue.push([r, c, z]);
}
for (const [r, c, z] of queue)
  for (const [y, x, w] of [[r + 1, c, z], [r - 1, c, z], [r, c + 1, z], [r, c - 1, z], [r, c, z + 1]])
    if (box[y]?.[x]?.[w] === 0) {
      box[y][x][w] = box[r][c][z] + 1;
      queue.push([y, x, w]);
    }
const days = box.flat(2);
console.log(days.includes(0) ? -1 : days.reduce((a, b) => Math.max(a, b)) - 1);`;

for (const [judge, source] of Object.entries({ "boj-1697": onLine, "boj-7569": onFloors }))
  test(`a finding for ${judge} keeps its cause and its arrays' labels`, { tag: "@slow" }, async ({
    app,
    page,
  }) => {
    await page.goto(`${app.address}#judge=${judge}&mode=debug`);
    await page.locator(".cm-content").waitFor();
    await verdictOn(app, source);
    await expect(page.getByTestId("fix")).toHaveAttribute("data-result", /./, checked);
    const parts = page.locator("[data-testid=cause], .my-search");
    await expect(parts).toHaveCount(2);
    await expect(page.getByTestId("my-array")).toBeVisible();
    // A recording that is too long for a link loses its last visits.
    const texts = async () =>
      (await parts.allInnerTexts()).map((text) => text.replace(/(Visit \d+) of .*/, "$1"));
    const seen = await texts();
    const link = await sharedLink(app);
    await page.goto("about:blank");
    await page.goto(link);
    await page.getByTestId("finding").waitFor();
    expect(await texts()).toEqual(seen);
  });

test("an embed, a picture and a GIF show a right program with its arrays", {
  tag: "@slow",
}, async ({ app, page }) => {
  await page.goto(`${app.address}#map=${hard}&mode=debug`);
  await page.locator(".cm-content").waitFor();
  await verdictOn(app, `${right}\n${markup}`);
  await page.getByTestId("my-array").waitFor();
  await app.click("Previous visit", "Share", "Picture");
  const svg = (await app.download("SVG")).bytes.toString();
  expect(svg).toContain(">No failure found<");
  expect(svg).toContain(">steps<");
  expect(svg).toContain("const [r, c] = queue.shift();");
  expect(svg).not.toContain("<img");
  const gif = new GifReader((await app.download("GIF of the program")).bytes);
  expect(gif.numFrames()).toBeGreaterThan(20);

  await app.click("Embed");
  await expect(page.getByLabel("HTML to embed")).toHaveValue(/finding=/);
  const snippet = await page.getByLabel("HTML to embed").inputValue();
  const blog = new URL("/blog", app.address).href;
  await page.route(blog, (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await page.goto(blog);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("[aria-current=step]")).toContainText("queue.shift()");
  await expect(frame.getByTestId("my-array").locator("tbody td")).toHaveText([
    /1/,
    /2/,
    /3/,
    /\D*/,
    /\D*/,
    /4/,
    /\D*/,
    /\D*/,
    /5/,
  ]);
  await expect(frame.getByRole("button", { name: "Visit", exact: true })).toBeInViewport();
});
