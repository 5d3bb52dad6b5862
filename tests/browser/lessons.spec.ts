import { lessons } from "../../web/lessons/lessons.ts";
import { looks } from "../../web/puzzles/registry.ts";
import { factOf } from "../../web/solver/facts.ts";
import { core, mapOf } from "../support/core.ts";
import { gravitySample } from "../support/maps.ts";
import { expect, test } from "./app.ts";

const quiz = (page) => page.getByRole("region", { name: "Quiz me" });

test("the quiz asks each kind of question, explains a wrong answer and keeps score", async ({
  app,
  page,
}) => {
  await app.open(gravitySample, "&mode=watch");
  await app.click("Quiz me");
  const said = quiz(page).getByRole("status");
  const choose = (name) => quiz(page).getByRole("button", { name, exact: true }).click();
  await expect(said).toContainText("flips and falls to 2,2↑. Front or back?");
  await choose("Front");
  await expect(said).toContainText(/Not Front; the answer is Back\. .*a paid one belongs behind/);
  await expect(page.getByTestId("narration")).toContainText("goes to the back");

  await app.paste(looks.gravity.examples[0].rows);
  await expect(page.getByTestId("quiz-score")).toHaveText("0 of 0 right");
  const asked = [];
  while (asked.length < 10) {
    if (asked.length > 0) await choose("Next question");
    await expect(said).toHaveText(/\?$/);
    asked.push(await said.textContent());
    await quiz(page).getByRole("button").first().click();
    await expect(page.getByTestId("quiz-score")).toContainText(`of ${asked.length} right`);
  }
  for (const kind of [/pops next/, /Where does she land/, /What cost/])
    expect(asked.join()).toMatch(kind);
});

test("a running search pauses at a question", async ({ app, page }) => {
  await app.open(gravitySample, "&mode=watch&quiz=1");
  await quiz(page).getByRole("button", { name: "Back" }).click();
  await expect(page.getByTestId("quiz-score")).toHaveText("1 of 1 right");
  await page.getByLabel("Speed").selectOption("100");
  await app.click("Run");
  await expect(quiz(page).getByRole("status")).toHaveText(/\?$/);
  await expect(app.button("Run")).toBeVisible();
});

/** Does a task as a student might, with the solver for a crib. */
const doTask = {
  async play(app, map) {
    const { moves, playedByPieces } = core.catalogue.puzzles.find(
      ({ name }) => name === map.puzzle,
    );
    const inputs = [];
    for (let { hint } = core.review(map, []); hint; { hint } = core.review(map, inputs)) {
      const taps = playedByPieces && hint.index > 0;
      inputs.push(taps ? moves.length + hint.at.row * map.cols + hint.at.col : hint.move);
      await (taps
        ? app.drag(hint.at.row + 1, hint.at.col + 1)
        : app.click(new RegExp(`^${moves[hint.move]}$`, "i")));
    }
  },
  async number(app, map, { query }) {
    for (const [offset, reply] of [
      [7, /Not that/],
      [0, /Done/],
    ]) {
      await app.page.getByLabel("Your answer").fill(`${factOf(core, map, query) + offset}개`);
      await app.click("Check");
      await expect(app.page.locator(".lesson")).toContainText(reply);
    }
  },
  async quiz({ page }) {
    const said = quiz(page).getByRole("status");
    for (
      let asked = 1;
      !(await page.getByTestId("quiz-score").textContent()).startsWith("4");
      asked++
    ) {
      if (asked > 1) await quiz(page).getByRole("button").click();
      await expect(said).toHaveText(/\?$/);
      await quiz(page).getByRole("button").first().click();
      await expect(page.getByTestId("quiz-score")).toContainText(`of ${asked} right`);
    }
  },
  async fool(app, map, { mistake }) {
    await expect(app.page.locator(".lesson")).toContainText("still right");
    await app.text.fill(core.write(core.lab.counterexample(map.puzzle, mistake)));
  },
};

for (const [lesson, parts] of Object.entries(lessons)) {
  test(`the lesson ${lesson} can be done from its link, and is remembered`, async ({
    app,
    page,
  }) => {
    await page.goto(`${app.address}#lesson=${lesson}`);
    for (const [index, { rows, task }] of parts.entries()) {
      await expect(page.locator(".lesson .eyebrow")).toContainText(
        `${index + 1} of ${parts.length}`,
      );
      await expect(page.getByTestId("task-done")).toHaveCount(0);
      if (task) {
        await doTask[task.kind](app, mapOf(rows), task);
        await expect(page.getByTestId("task-done")).toBeVisible();
      }
      if (index < parts.length - 1) await app.click("Next");
    }
    await page.reload();
    await app.click("Lessons");
    await expect(page.getByRole("dialog").getByText("Done", { exact: true })).toHaveCount(1);
  });
}
