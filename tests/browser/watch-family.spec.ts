import { asksRoute } from "../../wasm/facade/answers.ts";
import { core, firstExample } from "../support/core.ts";
import { gravitySample } from "../support/maps.ts";
import { expect, test } from "./app.ts";

const exampleOf = (name) => core.fromRows(name, firstExample(name));
const corridor = core.fromRows("keys", "a.0.b/##A##/##B.1");

test("each puzzle opens on its own search, which ends on the judge's answer", async ({
  app,
  page,
}) => {
  test.slow();
  for (const puzzle of core.catalogue.puzzles) {
    const { name, algorithm } = puzzle;
    const map = exampleOf(name);
    await app.open(map, "&mode=watch&graph=1");
    await app.expectCost(core.answer(map));
    await expect(page.getByLabel("Algorithm")).toHaveValue(algorithm);
    await expect(page.getByRole("img", { name: /State graph: \d+ state/ })).toBeVisible();
    await app.press("End");
    await expect(app.narration).toContainText(
      asksRoute(puzzle) ? /goal|exit|key/ : "search is over",
    );
  }
  await page.getByLabel("Algorithm").selectOption("stack");
  await app.click("Edit");
  await app.choosePuzzle("cave");
  await app.click("Watch");
  await expect(page.getByLabel("Algorithm")).toHaveValue("heap");
});

test("a wrong search says so beside the true answer, and A* shows its estimates", async ({
  app,
  page,
}) => {
  const cave = core.fromRows("cave", "19111/19191/11191/99991/99991");
  await app.open(cave, "&algorithm=deque&step=9999");
  const found = core.solve(cave, "deque").cost;
  await expect(page.getByTestId("watch-outcome")).toContainText(
    `Answer: cost 13. 0-1 BFS gets it wrong, and finds cost ${found}.`,
  );
  await app.expectCost(13);
  await page.getByLabel("Algorithm").selectOption("astar");
  await expect(page.getByTestId("watch-outcome")).toHaveText("Answer: cost 13.");
  await app.press("ArrowRight");
  await expect(app.narration).toContainText(/cost 1 \+ estimate \d+ = \d+/);
  await expect(page.locator(".chip b")).toHaveText(/^1\+\d+$/);
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a pile of states is listed, by keys too, and its layers can be picked", async ({
    app,
    page,
  }) => {
    await app.open(corridor, "&mode=watch");
    await app.press("r");
    await expect(app.narration).toContainText("The answer is 12 steps");
    const position = await app.narration.getAttribute("data-position");
    const { x, y } = await app.pointAt(1, 3);
    await page.touchscreen.tap(x, y);
    const lines = page.getByTestId("pointed").locator("p");
    await expect(lines).toHaveText([
      "Row 1, column 3",
      /^no keys: cost 0/,
      /^holding a: cost 4/,
      /^holding b: cost 4/,
      /^holding a, b: cost 8/,
    ]);
    await expect(app.narration).toHaveAttribute("data-position", position);
    await page.touchscreen.tap(x, y);
    await expect(app.narration).toHaveAttribute("data-position", "0");

    await app.press("r", "Shift+Tab", "Tab", "ArrowRight");
    await expect(lines.first()).toHaveText("Row 1, column 2");

    await app.click("Layers apart");
    await expect(page.getByTestId("board")).toHaveCount(4);
    await page.getByLabel("Layers").selectOption({ label: "holding b" });
    await page.reload();
    await expect(page.locator(".boards h2")).toHaveText(["holding b"]);
  });
});

test("pointing at a node shows its cell, and at a cell its nodes", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(core.fromRows("maze", "111/111/111"), "&step=9999");
  await app.press("g");
  const graph = page.getByRole("img", { name: /State graph: 9 states, 22 moves/ });
  const picture = () => graph.evaluate((canvas) => canvas.toDataURL());
  await graph.hover();
  await expect(page.getByTestId("pointed")).toContainText("Row 2, column 2");
  const before = await picture();
  await app.moveTo(1, 3);
  await expect(page.getByTestId("pointed")).toContainText("Row 1, column 3");
  await expect.poll(picture).not.toBe(before);
});

test("on a phone the frontier keeps to one line, and sideways the board keeps the height", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(exampleOf("horse"), "&step=300");
  const chips = page.locator(".frontier-row .chip");
  for (const end of [chips.first(), chips.last()]) await expect(end).toBeInViewport({ ratio: 1 });
  expect((await chips.last().boundingBox()).y).toBe((await chips.first().boundingBox()).y);

  await page.setViewportSize({ width: 844, height: 390 });
  await app.open(gravitySample, "&step=6");
  for (const part of [app.board, app.narration, app.button("Step")])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect((await app.board.boundingBox()).height).toBeGreaterThan(0.6 * 390);
});
