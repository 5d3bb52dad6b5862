import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { writeRuleFile } from "../../wasm/facade/rule-file.ts";
import { en } from "../../wasm/messages/en/index.ts";
import { korean } from "../../wasm/messages/ko/index.ts";
import { phraseProblem } from "../../wasm/messages/phrase.ts";
import { core } from "../support/core.ts";
import { naive, randomInput, seeded } from "../support/own-rules.ts";

const example = (name: string) => readFileSync(`docs/rules/${name}.toml`, "utf8");
function judgeOf(text: string) {
  const { judge, problem } = core.rules.ofText(text);
  if (!judge) throw new Error(problem && phraseProblem(en, problem));
  return judge;
}
const answer = (rules: string, input: string) => core.answer(core.read(input, judgeOf(rules)).map);

describe("the manual's examples", () => {
  // From the statements of BOJ 2151, BOJ 1726 and AtCoder ABC176 D.
  const sample = (name: string) => readFileSync(`docs/rules/${name}.txt`, "utf8");
  test.each([
    ["mirrors", sample("mirrors"), 2],
    ["robot", sample("robot"), 9],
    ["warp", "4 4\n1 1\n4 4\n..#.\n..#.\n.#..\n.#..\n", 1],
    ["warp", "4 4\n1 4\n4 1\n.##.\n####\n####\n.##.\n", -1],
    ["warp", "4 4\n2 2\n3 3\n....\n....\n....\n....\n", 0],
    ["warp", sample("warp"), 2],
  ])("%s answers a sample", (name, input, wanted) => {
    expect(answer(example(name), input)).toBe(wanted);
  });

  test.each(["mirrors", "robot", "warp"] as const)("%s agrees with a naive solver", (name) => {
    const judge = judgeOf(example(name));
    const random = seeded(1);
    const trials = Array.from({ length: 60 }, (_, at) => core.lab.randomTrial(judge, 1, at));
    const inputs = Array.from({ length: 400 }, () => randomInput[name](random));
    const seen = new Set<number>();
    for (const input of [...inputs, ...trials.map((map) => core.write(map))]) {
      const { map } = core.read(input, judge);
      expect(core.answer(map), input).toBe(naive[name](input));
      expect(core.solve(map, "astar").cost ?? -1, input).toBe(naive[name](input));
      expect(core.write(map)).toBe(input);
      expect(core.decode(core.encode(map))).toEqual(map);
      seen.add(core.answer(map));
    }
    expect(seen.size).toBeGreaterThan(3);
  });

  test.each([
    ["mirrors", "best_by_cell"],
    ["robot", "visited_by_cell"],
    ["warp", "plain_bfs"],
  ])("%s has %s, and each mistake's counterexample catches it", (name, classic) => {
    const { id, mistakes } = judgeInfo(core.catalogue, judgeOf(example(name)));
    expect(mistakes.map((mistake) => mistake.name)).toContain(classic);
    for (const mistake of mistakes.filter(({ slow }) => !slow)) {
      const map = core.lab.counterexample(id, mistake.name);
      expect(core.lab.printed(map, mistake.name)).not.toBe(core.answer(map));
      expect([en, korean].map((words) => words.mistakes[mistake.name])).not.toContain(undefined);
    }
  });
});

test.each(core.catalogue.puzzles.flatMap(({ hasTable, judges }) => (hasTable ? judges : [])))(
  "$id, printed as a rule file and read back, gives the same answers to the same inputs",
  ({ id }) => {
    const { fields, judge } = core.rules.ofJudge(id);
    for (const words of [en, korean]) {
      expect(writeRuleFile(words, fields)).not.toContain("undefined");
      expect(judgeOf(writeRuleFile(words, fields))).toBe(judge);
    }
    for (let index = 0; index < 40; index++) {
      const { input, output } = core.lab.trialTexts(core.lab.randomTrial(id, 7, index));
      const maps = core.readAll(input, judge).map(({ map }) => map);
      expect(core.answers(maps), input).toBe(output);
      // Only a judge of the catalogue has its own name for the grid.
      const again = core.lab.trialTexts(maps.at(-1) as (typeof maps)[0]).input;
      expect(again).toBe(input.replace("maze", "board"));
    }
  },
);

const rules = (moves: string, rest = "", cells = "") =>
  `version = 1\ncells = [{ sign = "." }, { sign = "#", is = "wall" }${cells}]\nmoves = [${moves}]\n${rest}`;
const signs = '[ends]\nat = "signs"\n';

test.each([
  ["a cost for each cell slid", rules('{ go = "slide", cell_cost = 2 }'), "2 4\n....\n....", 10],
  ["a run of two or three", rules('{ go = "run", shortest = 2 }'), "1 6\n......", 2],
  ["a run stopped by a wall", rules('{ go = "run" }'), "1 4\n.#..", -1],
  ["a straight jump", rules('{ go = "jump", aside = 0 }'), "1 5\n.#.#.", 2],
  ["diagonal steps", rules('{ go = "step", ways = "diagonal" }'), "3 3\n.#.\n#.#\n.#.", 2],
  [
    "a first facing",
    rules('{ go = "step", turn_cost = 10 }', '[ends]\nstart_facing = "up"'),
    "1 3\n...",
    12,
  ],
  ["a facing at the goal", rules('{ go = "step" }', `${signs}goal_facing = "left"`), "1 3\nSG.", 3],
  [
    "a goal that needs every key",
    rules('{ go = "step" }', `${signs}all_keys = true`, ', { sign = "a", is = "key" }'),
    "1 4\nSG.a",
    5,
  ],
  [
    "dear ground, under which a key costs nothing",
    rules(
      '{ go = "step" }',
      "",
      ', { sign = "~", cost = 5 }, { sign = "a", is = "key" }, { sign = "b", is = "key" }',
    ),
    "1 4\n.~b.",
    8,
  ],
])("%s", (_, text, input, wanted) => expect(answer(text, input)).toBe(wanted));

const step = '{ go = "step" }';
test.each([
  ["version = 1\nname = ", /^Line 2, column \d+: This is not valid TOML/],
  [rules(step).replace("1", "2"), /newer/],
  [rules(step).replace("version = 1", ""), /must begin with version = 1/],
  [rules('{ go = "step", kost = 2 }'), /^Line 3, .* moves\[1\]\.kost: There is no such key/],
  [rules('{ go = "step", reach = 2 }'), /^Line 3, .* moves\[1\]\.reach: .*does not apply/],
  [rules(`${step}, { cost = -1 }`), /^Line 3, .* moves\[2\]\.cost: .* 0 to 1000/],
  [rules("{ cost = 1.5 }"), /^Line 3, .* moves\[1\]\.cost/],
  [rules('{ cost = "1" }'), /^Line 3, .* moves\[1\]\.cost/],
  [rules("{ cost = 4294967297 }"), /^Line 3, .* moves\[1\]\.cost/],
  [rules('{ go = "fly" }'), /one of step, slide/],
  [rules('{ onto = "x" }'), /onto: The signs of the cells are \. #/],
  [rules(""), /at least two kinds of cell and one move/],
  [rules(step, "", ', { sign = "." }'), /^Line 2, .* cells\[3\]\.sign: \. already/],
  [rules(step, "", ', { sign = "가" }'), /^Line 2, .* cells\[3\]\.sign: It must be one letter/],
  [rules(step, 'name = "a\\nmoves.1.cost=5"'), /^Line 4, column 8: name: /],
  [rules(step, '"ends.at" = "signs"'), /no such key/],
  [rules(Array(13).fill(step).join()), /^Line 3, .* moves\[13\]\.go: .* 12 /],
  [rules('{ go = "square", reach = 3 }, { go = "square" }'), /72 moves .* 64/],
  [rules("{ spends = true }", "[budget]\nmost = 99\n[input]\nmost_side = 1000"), /100 states/],
  [`${rules(step)}#${"x".repeat(2 ** 15)}`, /too long/],
  [`a = ${"[".repeat(9000)}`, /not valid TOML/],
])("a fault names its place: %#", (text, message) => {
  const { problem } = core.rules.ofText(text);
  expect(problem && phraseProblem(en, problem)).toMatch(message);
  expect(problem && phraseProblem(korean, problem)).toMatch(/[가-힣]\.?|쓸 수/);
});

test.each([
  ["2 2\n1 1\n3 1\n..\n..", /^Line 3, column 1: .* 1 to 2/],
  ["2 2\n1 1\n1 2\n.#\n..", /^Line 3.* wall/],
  ["2 2\n1 1\n1 1\n..\n..", /^Line 3.* other end/],
  ["2 2\n1 1\n2 2\n.가\n..", /^Line 4, column 2: 가 is not a cell/],
  ["2 2\n1 1\n2 2\n...\n..", /3 cells, 2 expected/],
  ["2 2\n1 1\n2 2\n..", /2 rows, 1 found/],
])("a bad input names its place: %#", (input, message) => {
  expect(() => answer(example("warp"), input)).toThrow(message);
});

test("a search outlives hundreds of later rules", () => {
  const { map } = core.read("2 3\n...\n...", judgeOf(rules("{ cost = 7 }")));
  const timeline = core.record(map, "heap");
  const before = timeline.steps(0, 50);
  for (let cost = 0; cost < 300; cost++)
    expect(core.cost(core.withRules(map, judgeOf(rules(`{ cost = ${cost} }`))))).toBe(3 * cost);
  expect(timeline.steps(0, 50)).toEqual(before);
  timeline.delete();
});
