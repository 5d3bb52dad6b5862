import { asksRoute } from "../../wasm/facade/answers.ts";
import { core, firstExample } from "../support/core.ts";
import { gravitySample, laserSample } from "../support/maps.ts";
import { examples, verdictOn } from "./checking.ts";
import { largestSum, openProblem } from "./other-problems.ts";

const inEither = (english, korean) => new RegExp(`^(${english}|${korean})$`);

const dialog = (english, korean) => async (app) => {
  await app.open(gravitySample);
  await app.click(inEither(english, korean));
};

const shareTab = (index) => async (app) => {
  await dialog("Share", "공유")(app);
  await app.page
    .getByRole("dialog")
    .getByRole("group")
    .first()
    .getByRole("button")
    .nth(index)
    .click();
};

const linked = (map, params, ready) => async (app) => {
  await app.open(map, params);
  await app.page.locator(ready).first().waitFor();
};

/** Each puzzle brings words, controls and a legend of its own to these. */
const ofEachPuzzle = core.catalogue.puzzles.flatMap((puzzle) => {
  const { name, listing } = puzzle;
  if (listing.family && !["building", "flood", "lift", "marbles"].includes(name)) return [];
  const map = core.fromRows(name, firstExample(name));
  return [
    [`edit ${name}`, linked(map, "&title=Week+3&note=Find+it", ":has(.judge-text) [data-cost]")],
    ...(asksRoute(puzzle) ? [[`play ${name}`, linked(map, "&mode=play", ".help")]] : []),
    [`watch ${name}`, linked(map, "&step=5", ".narration")],
  ];
});

/** Every mode, view and dialog, as a way to get there in either language. */
export const screens = {
  ...Object.fromEntries(ofEachPuzzle),
  "edit with a form and bad text": async (app) => {
    await app.open(laserSample);
    await app.click(inEither("Generate", "생성"));
    await app.type("C.?C");
    await app.page.getByRole("alert").waitFor();
  },
  quiz: linked(gravitySample, "&mode=watch&quiz=1", ".quiz strong"),
  heap: linked(laserSample, "&step=130&algorithm=heap", ".chip"),
  graph: linked(gravitySample, "&step=6&graph=1", ".state-graph"),
  compare: linked(laserSample, "&step=130&versus=stack", ".telling .counts"),
  debug: linked("C../.../.../*C*", "&mode=debug&prints=2", ".mistakes"),
  editor: linked(gravitySample, "&mode=debug", ".cm-content"),
  async verdict(app) {
    await app.open(gravitySample);
    await verdictOn(app, examples.wrong("gravity", "javascript"));
  },
  async problem(app) {
    await linked(gravitySample, "&mode=debug", ".cm-content")(app);
    await app.click(inEither("The problem", "문제 보기"));
  },
  async "another problem"(app) {
    await openProblem(app, largestSum);
    await app.page.getByTestId("examples").waitFor();
  },
  async "another problem's failure"(app) {
    await openProblem(app, largestSum);
    await app.click(inEither("Compare", "비교"));
    await app.page.locator("[data-testid=fix][data-result]").waitFor();
  },
  mistake: linked(gravitySample, "&mode=debug&mistake=goal_needs_floor", ".parting"),
  "check-up": async (app) => {
    await app.open(gravitySample, "&mode=debug&view=map");
    await app.page.locator(".debug-panel .segmented button").last().click();
    await app.page.locator(".case").first().waitFor();
  },
  lesson: linked(undefined, "#lesson=states&part=by-cell", ".lesson input"),
  embed: linked(gravitySample, "&embed=1&step=5", ".narration"),
  "embedded game": linked(gravitySample, "&embed=1&mode=play", ".against"),
  "a set being edited": async (app) => {
    await app.open(gravitySample);
    await app.click(inEither("Add to set", "세트에 추가"), inEither("All pages", "전체 페이지"));
    await app.click(inEither("Edit the page", "페이지 편집"));
    await app.page.locator(".page-editor select").first().selectOption("number");
    await app.page.locator(".page-editor .small").waitFor();
  },
  lessons: dialog("Lessons", "레슨"),
  maps: dialog("Maps", "맵"),
  print: dialog("Print a worksheet", "학습지 인쇄"),
  async marks(app) {
    await app.open(gravitySample);
    await app.paste("#handin=1.cut");
    await app.page.locator(".marks-table").waitFor();
  },
  menu: dialog("More", "더 보기"),
  tools: dialog("Tools", "도구"),
  picker: async (app) => {
    await app.open();
    await app.page.locator(".picker-button").click();
    await app.page.locator(".picker li").first().waitFor();
  },
  "other readings": async (app) => {
    await app.open();
    await app.paste("2 3\n010\n110");
    await app.page.locator(".choices button").first().waitFor();
    await app.expectCost(1);
  },
  "several caves": async (app) => {
    await app.open();
    await app.paste("2\n1 2\n3 4\n2\n9 9\n0 9\n0\n");
    await app.page.locator(".cases-read").waitFor();
    await app.expectCost(7);
  },
  "a judge's text and the route": async (app) => {
    await linked(core.fromRows("breaker", "010/110"), "", "[data-cost]")(app);
    await app.showText();
    await app.reach(app.page.locator(".route li"));
  },
  "share a link": shareTab(0),
  "share a file": shareTab(1),
  "share an embed": shareTab(2),
  "share a picture": shareTab(3),
  keys: async (app) => {
    await app.open(gravitySample, "&mode=watch");
    await app.press("?");
    await app.page.getByRole("dialog").waitFor();
  },
  present: async (app) => {
    await linked(gravitySample, "&step=5", ".narration")(app);
    await app.press("f");
    await app.page.locator(".present .story").waitFor();
  },
  "bad link": async (app) => {
    await app.page.goto(`${app.address}#map=cut`);
    await app.page.getByRole("alert").waitFor();
  },
};

/** Visits each, and collects what `inspect` finds wrong under the screen's name. */
export async function faultsOnEveryScreen(app, inspect) {
  const faults = {};
  for (const [name, visit] of Object.entries(screens)) {
    // The puzzles' screens are plain links, which an open page follows far sooner.
    if (!ofEachPuzzle.some(([linkName]) => linkName === name)) await app.page.goto("about:blank");
    await visit(app);
    const found = await inspect();
    if (found.length > 0) faults[name] = found;
  }
  return faults;
}
