import { flipbeam, fragmentOf } from "../support/command.ts";
import { core, mapOf } from "../support/core.ts";
import { gravitySample, laserSample, noisyGravity } from "../support/maps.ts";
import { expect, test } from "./app.ts";

const narration = (page) => page.getByTestId("narration").first();
const litLine = (page) => page.locator(".listing [aria-current]");
const entries = (page) => page.locator(".frontier-body .chip");
const expectPosition = (page, position) =>
  expect(narration(page)).toHaveAttribute("data-position", String(position));
const traceOf = (text, ...args) =>
  flipbeam(["trace", ...args], text)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("the gravity sample tells its story, forwards and backwards", async ({ app, page }) => {
  await app.open(gravitySample);
  await app.click("Watch the search");
  await expect(narration(page)).toContainText("starts with row 4, column 2 (on the floor)");
  const story = [
    [/Row 4, column 2 \(on the floor\) pops from the front/, "pop_front"],
    [/step left: a wall is in the way/, "NONE"],
    [/step right: she would fall into space/, "NONE"],
    [/a flip costs 1, so it goes to the back/, "push_back"],
    [/Row 2, column 2 \(on the ceiling\) pops/, "pop_front"],
    [/a wall is in the way/, "NONE"],
    [/steps right to row 2, column 3.*goes to the front/, "push_front"],
    [/already reached with cost 0/, ">= dist"],
  ];
  for (const [sentence, code] of story) {
    await app.click("Step");
    await expect(narration(page)).toHaveText(sentence);
    await expect(litLine(page)).toContainText(code);
  }
  await expect(entries(page)).toHaveText(["2,3↑, cost 1"]);
  await app.expectInk(1.76, 2.68, "free-soft");
  await app.click("Back", "Back", "Back", "Back");
  await expect(narration(page)).toHaveText(story[3][0]);
  await app.click("Python");
  await expect(litLine(page)).toContainText("dq.append((v, d + w))");
});

test("keys, pressed faster than pictures come, land on the trace's pops and costs", async ({
  app,
  page,
}) => {
  const pops = traceOf(laserSample).filter(({ event }) => event === "pop");
  await app.open(laserSample, "&mode=watch");
  await app.press("p", "p", "p", "p", "Shift+P");
  await expectPosition(page, pops[2].step);
  await app.press("c", "c");
  await expectPosition(page, pops.find(({ cost }) => cost === 2).step);
  await app.press("Shift+C", "ArrowRight", "ArrowRight", "ArrowLeft");
  await expectPosition(page, pops.find(({ cost }) => cost === 1).step + 1);
  await page.getByRole("slider", { name: "Step of the search" }).fill("17");
  await expectPosition(page, 17);
  await app.press("Home");
  await expectPosition(page, -1);
});

test("a link carries the algorithm and the step, and a stale entry is seen skipped", async ({
  app,
  page,
}) => {
  const stale = traceOf(laserSample, "--algorithm", "heap").find(
    ({ outcome }) => outcome === "stale",
  );
  await app.open(laserSample, `&algorithm=heap&step=${stale.step}`);
  await expect(narration(page)).toContainText("stale");
  await expect(page.locator(".frontier-popped .stale")).toContainText(`${stale.row},${stale.col}`);
  await expect(page.locator(".heap line").first()).toBeAttached();
  await app.expectCost(3);
  await app.click("Step");
  await expect(page).toHaveURL(new RegExp(`algorithm=heap&step=${stale.step + 1}`));
  await page.reload();
  await expectPosition(page, stale.step + 1);
  await app.click("Edit");
  await expect(app.answer).toBeVisible();
  await page.goBack();
  await expectPosition(page, stale.step + 1);
});

test("running ends by walking the route, which can be stepped through alone", async ({
  app,
  page,
}) => {
  await app.open(gravitySample, "&mode=watch");
  await app.setSpeed(100);
  await app.click("Run");
  await expect(narration(page)).toContainText("the goal, with 3 flips in all");
  await expect(app.button("Run")).toBeVisible();
  await app.click("Result");
  await expect(narration(page)).toContainText("The answer is 3 flips, by the route of 6 moves");
  await app.click("Step");
  await expect(narration(page)).toHaveText(
    "From row 4, column 2 she flips and falls to row 2, column 2 (on the ceiling): 1 flip so far.",
  );
});

test("with no way, the frontier runs dry; another map starts afresh", async ({ app, page }) => {
  await app.open("C.*.C", "&step=9999");
  await expect(narration(page)).toContainText("became empty");
  await expect(litLine(page)).toContainText("return -1");
  await app.paste(gravitySample);
  await expectPosition(page, -1);
  await app.paste("1 2\nCD");
  await expect(narration(page)).toContainText("falls into space before her first move");
});

test("a state can be pointed at, clicked, and found from the frontier", async ({ app, page }) => {
  await app.open(gravitySample, "&step=6");
  await entries(page).first().click();
  await expect(page.getByTestId("pointed")).toContainText(
    /column 3.*on the ceiling: cost 1, waiting/,
  );
  await app.moveTo(1.75, 2);
  await expect(page.getByTestId("pointed")).toContainText(
    /column 2.*on the ceiling: cost 1, expanded/,
  );
  await app.drag(4.25, 4);
  const settled = traceOf(gravitySample).find(
    ({ event, row, col }) => event === "pop" && row === 4 && col === 4,
  );
  await expectPosition(page, settled.step);
  await app.press("ArrowRight");
  await expectPosition(page, settled.step + 1);
});

test("the layers can be shown apart, and the move is drawn while running", async ({
  app,
  page,
}) => {
  await app.open(gravitySample, "&step=6");
  await app.click("Layers apart");
  await app.click("Move tree");
  await expect(page.getByTestId("board")).toHaveCount(2);
  await app.expectInk(2, 2.75, "floor");
  await app.expectInk(4, 1.78, "heat-0");

  await app.setSpeed(20);
  await app.click("To the start");
  // The run is brief, so the page itself looks at each frame.
  await app.board.evaluate((board) => {
    const picture = () => board.lastElementChild.previousElementSibling.toDataURL();
    const before = picture();
    const look = () => {
      self.isMoveDrawn = picture() !== before;
      if (!self.isMoveDrawn) requestAnimationFrame(look);
    };
    look();
  });
  expect(await page.evaluate(() => self.isMoveDrawn)).toBe(false);
  await app.click("Run");
  await expect.poll(() => page.evaluate(() => self.isMoveDrawn)).toBe(true);
});

test("Compare shows two searches with the counts that their traces give", async ({ app, page }) => {
  await app.open(laserSample, "&mode=watch");
  await app.click("Compare");
  await page.getByLabel("Compared with").selectOption("stack");
  await expect(page.getByRole("region", { name: "stack" })).toBeVisible();
  await app.click("Result");
  const pops = ["deque", "stack"].map((name) =>
    String(traceOf(laserSample, "--algorithm", name).filter(({ event }) => event === "pop").length),
  );
  await expect(page.locator("[data-count=pops] strong")).toHaveText(pops);
  await expect(page.locator("[data-count=reExpansions] strong")).toHaveText(["0", /^[1-9]/]);
  await expect(page).toHaveURL(/versus=stack/);
});

test("a search that blows up can be cancelled, and stops at its budget", async ({ app, page }) => {
  const text = flipbeam(["gen", "laser", "--rows", "300", "--cols", "300", "--seed", "1"]).stdout;
  await page.goto(`${app.address}${fragmentOf(text)}`);
  await app.answer.waitFor();
  // Clicked in the same task that starts the search, which no worker can outrun.
  await page.evaluate(async () => {
    const observer = new MutationObserver(() => {
      const cancel = [...document.querySelectorAll("button")].find(
        (button) => button.textContent === "Cancel",
      );
      if (cancel) observer.disconnect();
      cancel?.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
    location.hash += "&mode=watch&algorithm=stack";
  });
  await expect(page.getByRole("alert")).toContainText("cancelled");
  await app.click("Try again");
  await expect(page.getByText(/stopped at the limit of 12,000,000 steps/)).toBeVisible();
  await page.getByRole("slider", { name: "Step of the search" }).fill("11345678");
  await expectPosition(page, 11_345_678);
  await expect(page.locator(".frontier .gap")).toBeVisible();
});

test("a map past the limit for stepping still shows its answer", async ({ app, page }) => {
  await app.open(gravitySample, "&mode=watch");
  await app.paste(noisyGravity(1001));
  await expect(page.getByText("too many states to step through")).toBeVisible();
  await app.expectCost(core.answer(mapOf(noisyGravity(1001))));
  await expect(app.board).toBeVisible();
});

test("a full solution can be copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(laserSample, "&mode=watch&algorithm=heap");
  await app.click("Copy a full solution");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/boj-6087.*priority_queue.*int main/s);
});

test("keys drive the search after a click on a control, and a visit to Edit keeps the place", async ({
  app,
  page,
}) => {
  await app.open(gravitySample, "&step=3");
  await app.click("Move tree");
  await app.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await expect(page).toHaveURL(/tree=1/);
  await app.press("Space", "Home");
  await page.getByLabel("Algorithm").focus();
  await app.press("ArrowRight");
  await app.click("Edit", "Watch");
  await expectPosition(page, 0);
  await expect(page.getByLabel("Algorithm")).toHaveValue("deque");
});
