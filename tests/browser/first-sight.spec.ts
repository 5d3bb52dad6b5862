import { asksRoute } from "../../wasm/facade/answers.ts";
import { core } from "../support/core.ts";
import { expect, test } from "./app.ts";

/** Runs in the page. The board counts as one. */
function controlsInSight() {
  const controls = document.querySelectorAll("button, a, input, select, textarea, summary, .board");
  return [...controls].filter(
    (control) => control.checkVisibility() && control.getBoundingClientRect().top < innerHeight,
  ).length;
}

const doors = { "Play it": "play", "Watch the search": "watch", "Check my code": "debug" };

test("the first screen says what this is, and three doors lead on", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText(/Shortest paths.*0-1 BFS/)).toBeInViewport();
  await expect(page.locator(".gist")).toBeInViewport();
  await expect(app.text).toBeHidden();
  for (const name of ["og:title", "og:description"])
    await expect(page.locator(`meta[property="${name}"]`)).toHaveAttribute("content", /\w \w/);
  for (const [door, mode] of Object.entries(doors)) {
    await app.click(door);
    await expect(page).toHaveURL(new RegExp(`mode=${mode}`));
    await app.click("Edit");
  }
  await app.choosePuzzle("programmers-169199");
  for (const width of [1366, 1024, 844, 761, 667]) {
    await page.setViewportSize({ width, height: 768 });
    expect((await page.locator(".header").boundingBox()).height).toBeLessThan(60);
    await expect(app.button("Share")).toBeInViewport({ ratio: 1 });
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("every puzzle opens with at most 16 controls, and its board in the top fifth", async ({
    app,
    page,
  }) => {
    await app.open();
    test.slow();
    for (const puzzle of core.catalogue.puzzles) {
      const { name } = puzzle;
      await app.choosePuzzle(name);
      await expect(app.answer).toHaveAttribute("data-cost");
      expect(await page.evaluate(controlsInSight), name).toBeLessThanOrEqual(16);
      expect((await app.board.boundingBox()).y, name).toBeLessThan(844 / 5);
      await expect(page.getByText("Flipbeam", { exact: true })).toBeInViewport();
      for (const door of Object.keys(doors).filter(
        (door) => door !== "Play it" || asksRoute(puzzle),
      ))
        await expect(app.button(door), name).toBeInViewport({ ratio: 1 });
    }
  });

  test("the palette is one tap away, and the tap that closes a menu draws nothing", async ({
    app,
  }) => {
    await app.open(core.fromRows("keys", "0..1/...."));
    await app.click("Tools");
    await app.drag(2, 1);
    await expect(app.button("Clear")).toBeHidden();
    await app.click("Kind of cell", "key c");
    await app.drag(2, 4);
    await app.expectRows("0..1/...c");
  });

  test("held sideways, the board has 60% of the height in every mode", async ({ app, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await app.open();
    for (const puzzle of ["gravity", "keys"]) {
      await app.choosePuzzle(puzzle);
      for (const mode of ["Play", "Watch", "Debug", "Edit"]) {
        await app.click(mode);
        await expect(app.board).toBeInViewport({ ratio: 0.99 });
        expect((await app.board.boundingBox()).height, mode).toBeGreaterThanOrEqual(0.6 * 390);
      }
    }
  });

  test("held sideways, both searches of a comparison are told in sight", async ({ app, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await app.open(undefined, "#step=62&versus=heap");
    for (const index of [0, 1])
      await expect(page.getByTestId("narration").nth(index)).toBeInViewport({ ratio: 1 });
  });
});
