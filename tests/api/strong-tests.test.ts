// The fixed list catches faulty programs. `npm run bench mutants` measures this in full.
import { describe, expect, test } from "vitest";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { compile, solutionsIn } from "../bench/mutants/run.ts";
import { examiner, fixedList, scorer, statementOf, testsOf } from "../bench/mutants/score.ts";
import { core } from "../support/core.ts";

const { lab } = core;
const judges = core.catalogue.puzzles.flatMap((puzzle) => puzzle.judges).filter(statementOf);
const mapsOf = (trials) => trials.map(({ map }) => map);

/** Says whether the maps catch one of the right programs, with some of its text replaced. */
function catcher(id, name, maps) {
  const judge = judgeInfo(core.catalogue, id);
  const { source } = solutionsIn(`tests/solutions/${judge.puzzle}.js`).find(
    (it) => it.name === name,
  );
  const made = (text) => compile(text, judge, statementOf(judge));
  const fails = examiner(made(source), testsOf(core, judge, maps));
  return (right, wrong) => {
    expect(source).toContain(right);
    return fails(made(source.replace(right, wrong)));
  };
}

test.each(["boj-6087", "boj-2665", "boj-2178", "leetcode-1293", "boj-1194", "programmers-67259"])(
  "%s: of every seventh mutant, none that other inputs show to be faulty passes",
  (id) => {
    const judge = judgeInfo(core.catalogue, id);
    const { source } = solutionsIn(`tests/solutions/${judge.puzzle}.js`).at(-1);
    const { caught, missed } = scorer(core, judge, 2000, 7)(source);
    expect(caught).toBeGreaterThan(12);
    expect(missed).toEqual([]);
  },
);

test("the known trials catch a BOJ 1600 program that lacks any one jump", () => {
  const catches = catcher("boj-1600", "twoLoops", mapsOf(lab.knownTrials("boj-1600")));
  const jumps = [-2, -1, 1, 2].flatMap((r) => [-1, 1].map((sign) => [r, sign * (3 - Math.abs(r))]));
  expect(jumps.filter(([r, c]) => !catches(`[${r}, ${c}],`, ""))).toEqual([]);
});

test("the list catches a LeetCode 1293 program that leaves its search for a straight run too soon", () => {
  const list = fixedList(core, judgeInfo(core.catalogue, "leetcode-1293"));
  const catches = catcher("leetcode-1293", "layers", list);
  const early =
    "const rest = rows + cols - 2 - r - c; if (k - used >= rest - 1) return steps + rest;";
  expect(catches("if (r === rows - 1 && c === cols - 1) return steps + ADDS;", early)).toBe(true);
});

describe("the worst trials", () => {
  // An infinity that a solver might think enough, and which some legal input exceeds.
  test.each([
    ["boj-5827", 40_000],
    ["boj-6087", 5000],
    ["leetcode-2290", 99_000],
    ["boj-2178", 6000],
    ["boj-2206", 600_000],
    ["boj-1600", 20_000],
    ["boj-1194", 10_000],
    ["boj-4485", 2240],
    ["programmers-67259", 200_000],
    ["leetcode-1368", 197],
  ])("of %s have an answer over %i", (id, infinity) => {
    const answers = mapsOf(lab.worstTrials(id)).map((map) => core.answer(map));
    expect(Math.max(...answers)).toBeGreaterThan(infinity);
  });

  test.each(judges)("of $id are few, cheapest first, and reach each limit", (judge) => {
    const maps = mapsOf(lab.worstTrials(judge.id));
    const states = maps.map((map) => map.rows * map.cols * core.layers(map).length);
    expect(maps.length).toBeLessThanOrEqual(12);
    expect(states).toEqual(states.toSorted((a, b) => a - b));
    expect(new Set(maps.map((map) => core.write(map))).size).toBe(maps.length);

    const solvable = maps.filter((map) => core.answer(map) >= 0);
    expect(solvable.some(({ goal }) => goal.row === judge.side - 1)).toBe(true);
    expect(solvable.some(({ goal }) => goal.col === judge.side - 1)).toBe(true);
    for (const { most } of judge.parameters)
      expect(solvable.some((map) => map.parameters[0] === most)).toBe(true);
  });
});
