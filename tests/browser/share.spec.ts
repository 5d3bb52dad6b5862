import { pathToFileURL } from "node:url";
import readQr from "jsqr";
import { PNG } from "pngjs";
import { flipbeam, fragmentOf } from "../support/command.ts";
import { gravitySample, hostileText, laserSample, noisyGravity } from "../support/maps.ts";
import { App, expect, test } from "./app.ts";

async function scan(code) {
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  return readQr(new Uint8ClampedArray(data), width, height)?.data;
}

test("the QR code holds this step, this map or a challenge", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(gravitySample, "&mode=watch&step=4");
  await app.narration.waitFor();
  await app.click("Share");
  const code = page.getByRole("img", { name: "QR code" }).last();
  const link = app.address + fragmentOf(gravitySample);
  expect(await scan(code)).toBe(`${link}&mode=watch&step=4`);
  await app.click("This map");
  expect(await scan(code)).toBe(link);
  await app.click("A challenge", "Enlarge");
  expect(await scan(code)).toBe(`${link}&mode=play`);
  expect((await code.boundingBox()).width).toBeGreaterThan(600);
  await app.press("Escape");
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
});

test("a link too long for chat or a QR code says so, and offers the file", async ({
  app,
  page,
}) => {
  await app.open(noisyGravity(150));
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText(/cut short in chat.*QR code holds at most/);
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await expect(app.button("Download the HTML file")).toBeVisible();
});

test("the HTML file opens offline on its challenge, its words still text", async ({
  app,
  page,
  browser,
}) => {
  await app.open(gravitySample);
  await app.click("Share", "File", "A challenge");
  await page.getByLabel("Title").fill(hostileText);
  const file = await app.download("Download the HTML file");
  expect(flipbeam(["solve", file.path]).stdout).toBe("3\n");

  const elsewhere = await browser.newContext({ offline: true });
  const copy = new App(await elsewhere.newPage(), pathToFileURL(file.path).href);
  await copy.open();
  await expect(copy.page.getByTestId("score")).toHaveText("0 flips; the best is 3");
  await expect(copy.page.getByRole("heading", { name: hostileText })).toBeVisible();
  await expect(copy.page).toHaveTitle(`${hostileText} · Flipbeam`);

  // A copy of the copy carries its own map, and only that.
  await copy.click("Edit");
  await copy.paste("C.*.C");
  await copy.expectCost(-1);
  await copy.click("Share", "File");
  const second = await copy.download("Download the HTML file");
  await copy.page.goto(pathToFileURL(second.path).href);
  await copy.expectRows("C.*.C");
  await elsewhere.close();
});

test("the file carries a map too large for any link, even with no storage", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(noisyGravity(800));
  await app.expectSize("800 × 800");
  await app.click("Share");
  const file = await app.download("Download the HTML file");
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.goto(pathToFileURL(file.path).href);
  await expect(page).toHaveURL(/#saved=/);
  await page.reload();
  await app.expectSize("800 × 800");
});

test("on a room's plain HTTP, the link is copied and needs no warning", async ({ page }) => {
  const app = new App(page, "http://classroom.test/");
  await page.route(app.address, (route) => route.fulfill({ path: "dist/index.html" }));
  await app.open("C...C");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await app.drag(1, 2, 1, 3);
  await app.expectAddressOf("C**.C");
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText("Link copied");
  await expect(page.locator(".message")).toHaveCount(0);
});

test("the clipboard follows the link, and a note stays with its own map", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await app.open(gravitySample);
  await app.click("Share", "A challenge");
  await expect.poll(clipboard).toMatch(/&mode=play$/);
  await page.getByLabel("Title").fill("Race");
  await app.press("Tab");
  await expect.poll(clipboard).toMatch(/&mode=play&title=Race$/);
  await app.click("Close");
  await expect(page.getByRole("heading", { name: "Race" })).toBeVisible();
  await app.paste("C..C");
  await app.expectAddressOf("C..C");
});

test("a title left with Esc is in the copied link", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(gravitySample);
  await app.click("Share");
  await page.getByLabel("Title").fill("Race");
  await app.press("Escape");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/&title=Race$/);
});

const sharedLink = (page) => page.getByRole("textbox", { name: "Link" });

test("Share pauses a running search, and its link shows the same view", async ({ app, page }) => {
  await app.open(laserSample, "&mode=watch");
  await app.click("Move tree");
  await app.click("Layers apart");
  await app.setSpeed(20);
  await app.click("Python", "Run");
  await expect(page).toHaveURL(/step=/);
  await app.click("Share");
  await expect(page.locator(".transport")).toContainText("Run");
  const link = await sharedLink(page).inputValue();
  const step = link.match(/step=(\d+)/)[1];
  await expect(app.narration).toHaveAttribute("data-position", step);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.narration).toHaveAttribute("data-position", step);
  await expect(page.getByTestId("board")).toHaveCount(2);
  await expect(page).toHaveURL(/tree=1/);
  await expect(app.button("Python")).toHaveAttribute("aria-pressed", "true");
});

test("after a win Share offers the challenge, and before it the game", async ({ app, page }) => {
  await app.open("000/000", "&mode=play&moves=1.1.3");
  await expect(page.getByTestId("status")).toContainText("You made it");
  await app.click("Share");
  await expect(sharedLink(page)).toHaveValue(/&mode=play$/);
  await app.click("This view");
  await expect(sharedLink(page)).toHaveValue(/&moves=1.1.3$/);
  await app.click("Close", "Undo");
  await expect(page.getByTestId("status")).not.toContainText("You made it");
  await app.click("Share");
  await expect(sharedLink(page)).toHaveValue(/&moves=1.1$/);
});
