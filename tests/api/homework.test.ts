// Six ideas that homework problems have, each as a teacher would write it.
import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { en } from "../../wasm/messages/en/index.ts";
import { korean } from "../../wasm/messages/ko/index.ts";
import { phraseProblem } from "../../wasm/messages/phrase.ts";
import { core } from "../support/core.ts";
import { eachCell, gameOf, leastCost } from "../support/manual-solver.ts";

const example = (name: string) => readFileSync(`docs/rules/${name}`, "utf8");
const rules = (cells: string, moves: string, rest = "") =>
  `version = 1\ncells = [{ sign = "." }, { sign = "#", is = "wall" }${cells}]\nmoves = [${moves}]\n${rest}`;
const step = '{ go = "step" }';
const signs = '[ends]\nat = "signs"\n';
const pads = ', { sign = "1", through = "2", is = "pad" }';

const files = {
  cart: example("cart.toml"),
  hill: example("hill.toml"),
  rink: example("rink.toml"),
  straight: rules("", step, "[straight]\nat_most = 3"),
  teleports: rules(pads, `${step}, { go = "teleport", cost = 2 }`, signs),
  blocked: rules("", step, '[ends]\nat = "after"\nmay_be_walls = true'),
};

function judgeOf(text: string) {
  const { judge, problem } = core.rules.ofText(text);
  if (!judge) throw new Error(problem && phraseProblem(en, problem));
  return judge;
}
const answer = (text: string, input: string) => core.answer(core.read(input, judgeOf(text)).map);

/** An input as the manual's solver takes it. */
function boardOf({ cells, ends = {}, input }, text: string) {
  const lines = text
    .trimEnd()
    .split("\n")
    .slice(input?.size === "none" ? 0 : 1);
  const numbered = ends.at === "after" ? lines.splice(-2) : [];
  const grid = lines.map((line) => [...line]);
  const take = (sign: string) => {
    const row = grid.findIndex((signs) => signs.includes(sign));
    const col = grid[row].indexOf(sign);
    grid[row][col] = cells[0].sign;
    return [row, col];
  };
  const [start, goal] = {
    corners: () => [
      [0, 0],
      [grid.length - 1, grid[0].length - 1],
    ],
    signs: () => [take("S"), take(ends.goal ?? "G")],
    after: () => numbered.map((line) => line.split(" ").map((word) => +word - 1)),
  }[ends.at ?? "corners"]();
  return { grid, start, goals: [goal], k: 0 };
}

test.each([
  ["cart", example("cart.txt"), 29],
  ["hill", example("hill.txt"), 28],
  ["rink", example("rink.txt"), 4],
  ["cart", "1111\n", 3],
  ["cart", "11111\n", -1],
  ["straight", "1 5\n.....", 6],
  ["hill", "SbcdefghijklmnopqrstuvwxyE", 25],
  ["hill", "SbcdefghijklmnopqrstuvwxE", -1],
  ["rink", "1 6\nS~~~.G", 2],
  ["rink", "2 4\nS~~#\n#G##", -1],
  ["rink", "1 5\nS1#1G", 2],
  ["rink", "1 5\nS1G#1", -1],
  ["rink", "1 3\nS1G", 2],
  ["teleports", "1 5\nS1G#1", 2],
  ["teleports", "1 5\nS1#1G", 4],
  ["blocked", "1 3\n#..\n1 1\n1 3", -1],
  ["blocked", "1 3\n..#\n1 1\n1 3", -1],
] as const)("%s answers case %#", (name, input, wanted) => {
  expect(answer(files[name], input)).toBe(wanted);
  const file = parse(files[name]);
  expect(leastCost(gameOf(file, boardOf(file, input))) ?? -1).toBe(wanted);
});

describe.each(Object.entries(files))("%s", (_, text) => {
  const file = parse(text);

  test("the checker's tests are legal, varied, and answered as the manual says", () => {
    const judge = judgeOf(text);
    const random = Array.from({ length: 200 }, (_, at) => core.lab.randomTrial(judge, 1, at));
    const listed = [...core.lab.knownTrials(judge), ...core.lab.worstTrials(judge)];
    const answers = [];
    for (const map of [...random, ...listed.map((trial) => trial.map)]) {
      const input = core.write(map);
      const board = boardOf(file, input);
      const cells = board.grid.flat();
      expect(Math.max(map.rows, map.cols)).toBeLessThanOrEqual(50);
      for (const { sign } of eachCell(file.cells).filter(({ is }) => is === "pad"))
        expect([0, 2], input).toContain(cells.filter((cell) => cell === sign).length);
      answers.push(core.answer(map));
      expect(answers.at(-1), input).toBe(leastCost(gameOf(file, board)) ?? -1);
      expect(core.read(input, judge).map).toEqual(map);
      expect(core.decode(core.encode(map))).toEqual(map);
    }
    expect(new Set(answers).size).toBeGreaterThan(8);
    expect(answers.filter((cost) => cost > 0).length).toBeGreaterThan(answers.length / 2);
  });

  test("a generated map has a way", () => {
    const { map } = core.generate({
      puzzle: judgeOf(text),
      rows: 9,
      cols: 12,
      shape: "scatter",
      seed: 1,
    });
    expect(core.answer(map)).toBeGreaterThan(3);
  });
});

test("a program that leaves the count out of the state has a counterexample", () => {
  const { id, mistakes } = judgeInfo(core.catalogue, judgeOf(files.cart));
  expect(mistakes.map(({ name }) => name)).toContain("forgets_count");
  const map = core.lab.counterexample(id, "forgets_count");
  expect(core.lab.printed(map, "forgets_count")).not.toBe(core.answer(map));
});

test("a map shrinks by whole pairs of pads", async () => {
  const { map } = core.read("3 7\nS2.#..2\n.1.#.1G\n3..#..3", judgeOf(files.rink));
  const shrinker = core.lab.shrinker(map);
  let smallest = map;
  for (let next = shrinker.candidate(); next; next = shrinker.candidate()) {
    const text = core.write(next).replace(/.*/, "");
    for (const pad of "123") expect([1, 3]).toContain(text.split(pad).length);
    const fails = core.answer(next) > 0 && text.includes("#") && /[123]/.test(text);
    if (fails) smallest = next;
    shrinker.report(fails);
  }
  expect(core.write(smallest).replace(/.*/, "").match(/[123]/g)).toHaveLength(2);
  shrinker.delete();
});

test("rows of numbers need no size, though two of them look like one", () => {
  const heights =
    'version = 1\nboard = "numbers"\nmoves = [{ go = "step", most_rise = 1 }]\n[input]\nsize = "none"';
  expect(answer(heights, "1 2\n4 3\n")).toBe(2);
  const spaced =
    'version = 1\ncells = [{ sign = "1", through = "9" }]\nmoves = [{ go = "step" }]\n[input]\nform = "spaced"\nsize = "none"';
  expect(answer(spaced, "1 2\n4 3\n")).toBe(2);
});

test.each([
  [rules(', { sign = "a", through = "Z" }', step), /^Line 2, .*through: It must be a later/],
  [rules(', { sign = "c" }, { sign = "a", through = "z" }', step), /^Line 2, .*through: c already/],
  [rules("", '{ go = "teleport" }'), /^Line 3, .*moves\[1\]\.go: A teleport needs/],
  [rules("", step, "[straight]\nat_most = 21"), /^Line 5, .*at_most: .* 0 to 20/],
  [rules("", step, "[straight]\nno_u_turn = true"), /^Line 5, .*no_u_turn: .*does not apply/],
  [rules("", step, '[ends]\nat = "after"\n[input]\nsize = "none"'), /^Line 7, .*the rows alone/],
  [files.hill.replace("25", "26"), /goal_height: .* 0 to 25/],
])("a fault in the rules names its line and cause: %#", (text, message) => {
  const { problem } = core.rules.ofText(text);
  expect(phraseProblem(en, problem)).toMatch(message);
  expect(phraseProblem(korean, problem)).not.toContain("undefined");
});

test.each([
  ["rink", "2 3\nS11\n.1G", /^Line 3, column 2: The map has 3 1 cells, 2 expected/],
  ["hill", "Sab\nab\naaE", /^Line 2.* 2 cells, 3 expected/],
  ["hill", "2 3\nSab\naaE", /^Line 1/],
] as const)("a bad input to %s names its line and cause", (name, input, message) => {
  expect(() => answer(files[name], input)).toThrow(message);
});
