// Reaching a screen takes longer than inspecting it, so each visit serves several checks.
import axe from "axe-core";
import { expect, test } from "./app.ts";
import { faultsOnEveryScreen } from "./screens.ts";

test.describe.configure({ timeout: 300_000 });
test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

/** Runs in the page. */
function cramped(smallest) {
  const root = document.querySelector("dialog[open]") ?? document.documentElement;
  const found = root.scrollWidth > root.clientWidth ? ["the page overflows"] : [];
  for (const control of root.querySelectorAll("button, a.button, input, select, textarea")) {
    const target = control.closest("label") ?? control;
    const { width, height, left, right } = target.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (width === 0) continue;
    if (Math.min(width, height) < smallest - 0.5) found.push(`${name}: ${width} × ${height}`);
    if (left < 0 || right > document.documentElement.clientWidth) found.push(`${name} sticks out`);
    if (control.matches("button") && control.scrollWidth > width + 1) found.push(`${name} is cut`);
  }
  return found;
}

/** Runs in the page. */
function englishSentences() {
  const app = document.getElementById("app").cloneNode(true);
  const program = ".cm-line:not(:has(.cm-placeholder))";
  for (const code of app.querySelectorAll(
    `${program}, .mono, code, kbd, .teacher-note, .rules .small`,
  ))
    code.remove();
  const labels = Array.from(app.querySelectorAll("[aria-label]"), (at) => at.ariaLabel);
  const found = [app.textContent, ...labels].join("\n").match(/[a-z]{2,} [a-z]{2,}.*/g) ?? [];
  return found.filter((text) => !text.startsWith("flipbeam"));
}

async function violationsOn(page) {
  if (!(await page.evaluate(() => "axe" in self))) await page.evaluate(axe.source);
  const found = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const only =
      colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const { violations } = await page.evaluate((options) => axe.run(options), {
      ...only,
      resultTypes: ["violations"],
    });
    for (const { id, nodes } of violations)
      found.push(`${colorScheme}: ${id} at ${nodes.map(({ target }) => target).join(", ")}`);
  }
  return found;
}

async function crampedWhenZoomed(page) {
  const usual = page.viewportSize();
  await page.setViewportSize({ width: usual.width / 2, height: usual.height / 2 });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const found = await page.evaluate(cramped, 0);
  await page.setViewportSize(usual);
  return found;
}

test("axe finds no violation, light or dark, and nothing overflows at 200% zoom @slow", async ({
  app,
  page,
}) => {
  const inspect = async () => [...(await violationsOn(page)), ...(await crampedWhenZoomed(page))];
  expect(await faultsOnEveryScreen(app, inspect)).toEqual({});
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("nothing overflows, and every target is 44 px @slow", async ({ app, page }) => {
    expect(await faultsOnEveryScreen(app, () => page.evaluate(cramped, 44))).toEqual({});
  });

  test.describe("in Korean", () => {
    test.use({ viewport: { width: 390, height: 844 }, locale: "ko-KR" });

    test("the same holds, and no English is left @slow", async ({ app, page }) => {
      const inspect = async () => [
        ...(await page.evaluate(cramped, 44)),
        ...(await page.evaluate(englishSentences)),
      ];
      expect(await faultsOnEveryScreen(app, inspect)).toEqual({});
    });
  });
});
