import { core, firstExample } from "../support/core.ts";
import { expect, test } from "./app.ts";

// The first sample of BOJ 2206.
const breakerSample = "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n";

test("each judge is chosen by its number, and has its own text and answer", async ({ app }) => {
  test.slow();
  await app.open();
  for (const { name, judges } of core.catalogue.puzzles) {
    let map = core.fromRows(name, firstExample(name));
    for (const { id } of judges) {
      map = core.withJudge(map, id);
      await app.choosePuzzle(id.endsWith("-1926") ? id : id.split("-")[1]);
      await expect(app.text).toHaveValue(core.write(map));
      if (judges[0].isPlainRoute) await app.expectCost(core.answer(map));
    }
  }
});

test("the picker opens on gravity and laser, and a card chooses", async ({ app, page }) => {
  await app.open();
  await app.click(/^Gravity BOJ 5827/);
  const cards = page.locator(".picker .card");
  await expect(cards).toHaveCount(
    core.catalogue.puzzles.filter(({ listing }) => !listing.family).length,
  );
  await expect(cards.first()).toContainText("Gravity");
  await cards.nth(1).click();
  await expect(app.answer).toHaveText(/mirror/);
  await app.click(/^Laser BOJ 6087/, "LeetCode 1293");
  await expect(app.text).toHaveValue(/k = 1/);
});

test("kinds are painted by pointer and by keys, and outlive a reload", async ({ app, page }) => {
  await app.open(core.fromRows("keys", "0..1/...."));
  await app.click("door B");
  await app.drag(1, 3, 2, 3);
  await app.expectCost(-1);
  await app.board.focus();
  await app.press("[", "ArrowDown", "Space");
  await app.expectRows("0.B1/b.B.");
  await app.expectCost(5);

  await app.paste("2\n1 1\n5 1\n0");
  await app.expectCost(3);
  await app.press("7");
  await app.drag(1, 1);
  await app.expectCost(9);
  await expect(app.button("Wall").or(app.button("wall"))).toHaveCount(0);
  await page.goto(app.address);
  await app.expectCost(9);
  await app.choosePuzzle("keys");
  await app.expectRows("0.B1/b.B.");
});

test("K and the judge change the answer, and are undone and kept", async ({ app, page }) => {
  await app.open(core.read(breakerSample, "boj-2206").map);
  await app.expectCost(15);
  const k = page.getByRole("spinbutton", { name: /\(K\)/ });
  await k.fill("2");
  await app.expectCost(9);
  await expect(app.text).toHaveValue(/^6 4 2\n/);
  await k.fill("-1");
  await app.showText();
  await expect(k).toHaveValue("2");
  await page.getByLabel("Judge", { exact: true }).selectOption("leetcode-1293");
  await app.expectCost(8);
  await app.click("Generate", "Maze");
  await expect(app.text).not.toHaveValue(/\[\[0,1,0,0\],\[1,1,1,0\],\[1,0,0,0\]/);
  await expect(app.text).toHaveValue(/k = 2\n$/);
  await app.click("Undo", "Undo");
  await app.expectCost(9);
  await page.reload();
  await expect(k).toHaveValue("2");
  await app.type("2 2 0\n01\n10");
  await expect(k).toHaveValue("0");
  await app.expectCost(-1);
});

test("a square judge's maps are made and resized square", async ({ app, page }) => {
  await app.open(core.fromRows("cave", "12/34"));
  await app.click("Size: 2 × 2");
  await page.getByLabel("Side").fill("3");
  await app.click("Resize");
  await expect(app.text).toHaveValue("3\n1 2 0\n3 4 0\n0 0 0\n0\n");
  await app.click("Generate", "Scatter");
  await expect(app.text).toHaveValue(/^3\n(?!1 2 0\n3 4 0)(\d \d \d\n){3}0\n$/);
});

test("a paste names its reading, and another is one click away", async ({ app, page }) => {
  const notice = page.getByRole("status");
  await app.open();
  await app.paste(breakerSample);
  await expect(notice).toContainText("Read as Breaker (BOJ 2206)");
  await app.expectCost(15);
  await app.click("Walls (BOJ 1261)");
  await app.expectCost(1);
  await app.click("Breaker (BOJ 2206)");
  await app.expectCost(15);
  await expect(notice.getByRole("button").first()).toHaveText("Walls (BOJ 1261)");
  await app.paste("2 2\n01\n10");
  await app.expectCost(3);
  await expect(notice).toHaveCount(0);
});

test("every cave of a text has its line, and can be shown after a reload", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste("2\n1 2\n3 4\n2\n9 9\n0 9\n0\n");
  await app.expectCost(7);
  await expect(app.button("Problem 1: 7")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await app.click("Problem 2: 18");
  await app.expectCost(18);
});

test("a map with too many states says so, and is still kept", async ({ app, page }) => {
  await app.open(core.resize(core.fromRows("keys", "0aAbBcCdDeE.F1"), 1000, 1000));
  await app.click("key f");
  await app.drag(500, 500);
  await expect(page.locator(".answer")).toContainText("states");
  await expect(page).toHaveURL(/#saved=/);
});
