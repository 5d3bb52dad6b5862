import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { check } from "../../web/i18n/en/check.ts";
import { expect, test } from "./app.ts";

test("the page is at most 500,000 bytes gzipped", () => {
  // Node's zlib would make it about 1% smaller than the gzip command does.
  expect(execFileSync("gzip", ["-c", "dist/index.html"]).length).toBeLessThanOrEqual(500_000);
});

test("it leaves the checker beside it", () => {
  expect(readFileSync("dist/index.html", "utf8").includes(check.placeholder)).toBe(false);
});

test("it has an icon and a description, and its policy stops scripts and requests", async ({
  page,
  site,
}) => {
  await page.goto(site);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /^data:image\/svg/);
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /0-1 BFS/);
  const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
  await expect(policy).not.toHaveAttribute("content", /'unsafe-|\*/);
  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement("script"), { text: "self.ran = 1" }));
    const fetched = await fetch(location.href).then(Boolean, () => false);
    return { ran: "ran" in self, fetched };
  });
  expect(outcome).toEqual({ ran: false, fetched: false });
});

test("without WebAssembly it says so, in both languages", async ({ app, page }) => {
  await page.addInitScript(() => delete self.WebAssembly);
  await page.goto(app.address);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await expect(page.getByRole("alert")).toContainText("WebAssembly가 필요한데");
});
