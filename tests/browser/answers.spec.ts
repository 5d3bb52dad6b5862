import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { core } from "../support/core.ts";
import { gravitySample } from "../support/maps.ts";
import { siteSamples } from "../support/site-samples.ts";
import { expect, test } from "./app.ts";

const mapShown = (page) => (page.url().includes("map=") ? core.open(page.url()).map : undefined);

test("each judge's sample, pasted as its site prints it, opens under that judge", async ({
  app,
  page,
}) => {
  test.slow();
  await app.open(core.fromRows("boj-2206", "1:00/00"));
  const oneEach = new Map(siteSamples.map((sample) => [sample.judge, sample]));
  // Its sample is that of BOJ 1697.
  oneEach.delete("boj-13549");
  for (const { judge, output, texts } of oneEach.values()) {
    await app.paste(texts[0]);
    await expect.poll(() => mapShown(page)?.judge).toBe(judge);
    const isNumber =
      /^(.*: )?-?\d+$/.test(output.split("\n")[0]) &&
      judgeInfo(core.catalogue, judge).answer.isNumber;
    if (isNumber) await app.expectCost(output.match(/-?\d+$/m)[0]);
  }
});

test("another problem's argument is refused by name, and the map stays", async ({ app, page }) => {
  await app.open(gravitySample);
  await app.paste("Input: grid = [[0,1],[1,0]], health = 1");
  await expect(page.getByText("health is given here")).toBeVisible();
  await app.expectCost(3);
});

test("the next challenge, and an example, keep the judge", async ({ app, page }) => {
  await app.open(core.fromRows("leetcode-1293", "3:00"), "&mode=play&moves=1");
  await app.click("Next, a little harder");
  await expect.poll(() => mapShown(page).rows).toBe(5);
  expect(mapShown(page)).toMatchObject({ judge: "leetcode-1293", parameters: [3] });
  await app.click("Maps");
  await page.getByRole("dialog").locator(".cards button").first().click();
  await expect.poll(() => mapShown(page).parameters).toEqual([1]);
  expect(mapShown(page).judge).toBe("leetcode-1293");
});

test("an arrow that is turned is paid for once", async ({ app, page }) => {
  await app.open(core.fromRows("arrows", "222/222"), "&mode=play");
  await app.expectCost(3);
  await app.press("ArrowRight", "ArrowLeft", "ArrowRight");
  await expect(page).toHaveURL(/moves=1\.0\.1$/);
  await expect(page.getByTestId("score")).toHaveText("1 arrow; the best is 3");
});

test("starting the quiz again clears its score", async ({ app, page }) => {
  const score = page.getByTestId("quiz-score");
  const answer = () => page.locator(".quiz").getByRole("button", { name: "Back" }).click();
  await app.open(gravitySample, "&mode=watch&quiz=1");
  await answer();
  await expect(score).toHaveText("1 of 1 right");
  await app.press("End");
  await app.click("Start again");
  await expect(score).toHaveText("0 of 0 right");
  await answer();
  await expect(score).toHaveText("1 of 1 right");
});

for (const pointer of ["mouse", "finger"])
  test.describe(`a tap of the ${pointer} that slips`, () => {
    test.use({ hasTouch: pointer === "finger" });

    async function slip(app, row, col, pixels) {
      const { x, y } = await app.pointAt(row, col);
      if (pointer === "mouse") {
        await app.page.mouse.move(x, y);
        await app.page.mouse.down();
        await app.page.mouse.move(x + pixels, y, { steps: 3 });
        return app.page.mouse.up();
      }
      const touch = await app.page.context().newCDPSession(app.page);
      const points = { touchStart: [{ x, y }], touchMove: [{ x: x + pixels, y }], touchEnd: [] };
      for (const [type, touchPoints] of Object.entries(points))
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    const open = core.fromRows("maze", "1111/1111/1111/1111/1111");

    test("plays, and a longer one swipes", async ({ app, page }) => {
      await app.open(open, "&mode=play");
      await app.expectCost(7);
      for (const pixels of [6, 12, 19, 21]) await slip(app, 5, 1, pixels);
      await expect(page).toHaveURL(/moves=3\.3\.3\.1$/);
    });

    test("goes to the step that settles a cell, in Watch", async ({ app }) => {
      await app.open(open, "&mode=watch&step=0");
      await expect(app.narration).toHaveAttribute("data-position", "0");
      await slip(app, 3, 3, 18);
      await expect(app.narration).not.toHaveAttribute("data-position", "0");
    });

    test("changes only its own cell, in Edit", async ({ app }) => {
      await app.open(open);
      await slip(app, 2, 2.47, 18);
      await app.expectRows("1111/1011/1111/1111/1111");
    });
  });
