import { laserSample } from "../support/maps.ts";
import { expect, test } from "./app.ts";

async function tabTo(app, target) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    // The editor of programs indents with Tab, and says that Esc comes first.
    if ((await app.page.locator(".cm-content:focus").count()) > 0) await app.press("Escape");
    await app.press("Tab");
  }
  throw new Error("Tab never reached it");
}

test("each mode is reached and worked by keyboard alone, and is heard", async ({ app, page }) => {
  const heard = app.board.locator("[aria-live]");
  const use = async (name) => {
    await tabTo(app, app.button(name).first());
    await expect(app.button(name).first()).toHaveCSS("outline-style", "solid");
    await app.press("Enter");
  };
  await app.open("C../.../*.C");
  await tabTo(app, app.board);
  await expect(heard).toHaveText("Row 1, column 1: source");
  await app.press("ArrowRight", "ArrowRight", "Space");
  await expect(heard).toHaveText("Row 1, column 3: wall");
  await expect(page.locator("[aria-live=polite]", { has: app.answer })).toContainText("2 mirrors");

  await use("Play");
  await use("Right");
  await tabTo(app, app.board);
  await app.press("ArrowRight", "Space", "Space");
  await expect(heard).toHaveText("Row 1, column 2: mirror \\");
  await app.press("ArrowDown", "ArrowDown", "Space", "Space");
  await expect(page.getByTestId("status")).toContainText("cannot be done for less");

  await use("Watch");
  await use("Step");
  await expect(app.narration).toHaveAttribute("aria-live", "polite");
  await expect(app.narration).toContainText("pops from the front");
  await tabTo(app, app.board);
  await app.press("ArrowDown", "Space");
  await expect(heard).toContainText(
    "Row 2, column 1. horizontal: not reached yet. vertical: cost 0",
  );

  await use("Debug");
  await use("Other ways to check");
  await use("This map");
  await use(/Plain BFS that marks on push/);
  await expect(page.getByText("the two searches differ")).toBeVisible();
  // The button has gone, and the focus has not gone with it.
  await expect(page.getByRole("main")).toBeFocused();
});

test("a dialog gives the focus back", async ({ app }) => {
  await app.open(laserSample);
  await tabTo(app, app.button("More"));
  await app.press("Enter", "Tab");
  await expect(app.button("Maps")).toBeFocused();
  await app.press("Enter", "Tab", "Escape");
  await expect(app.button("More")).toBeFocused();
  await app.press("Enter", "Tab", "Escape");
  await expect(app.button("More")).toBeFocused();
  await expect(app.button("Maps")).toBeHidden();
});

test("free and paid differ in line as well as in colour", async ({ app, page }) => {
  await app.open("000/100", "&step=4");
  await expect(page.locator(".chip.same")).toHaveCSS("border-style", "solid");
  await expect(page.locator(".chip.more")).toHaveCSS("border-style", "dashed");
});
