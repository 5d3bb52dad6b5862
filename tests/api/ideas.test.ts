// Texts and rule files that go beyond one route on a plain grid.
import { describe, expect, test } from "vitest";
import { core } from "../support/core.ts";

/** The output, or the error and its place. */
function outcome(judge, text) {
  try {
    return core.answers(core.readAll(text, judge).map(({ map }) => map)).trim();
  } catch (error) {
    return `${error.code} ${error.line}:${error.column}`;
  }
}

// biome-ignore format: a case a line
test.each([
  ["boj-7576", "3 2\n1 -1 0\n0 0 0\n", "4"],
  ["boj-7576", "[[1,-1,0],[0,0,0]]", "4"],
  ["boj-7576", "3 2\n1 -1 0\n-1 -1 2\n", "bad_cell 3:7"],
  ["boj-7576", "3 2\n1 -1 0\n-1 -1\n", "row_length 3:6"],
  ["boj-7569", "2 2 2\n1 0\n0 0\n0 0\n", "missing_rows 4:4"],
  ["boj-1697", "5\n", "missing_numbers 1:2"],
  ["boj-1697", "5 17 3\n", "extra_numbers 1:6"],
  ["boj-1697", "5 100001\n", "bad_number 1:3"],
  ["boj-5014", "10 1 11 2 1\n", "bad_number 1:6"],
  ["boj-1012", "3 3 2\n0 0\n2 2\n", "2"],
  ["boj-1012", "1\n3 3 2\n0 0\n3 2\n", "bad_number 4:1"],
  ["boj-1012", "2\n3 3 1\n0 0\n", "case_count 1:1"],
  ["boj-2583", "3 3 1\n2 0 1 3\n", "bad_number 2:5"],
  ["boj-2468", "3\n1 2 1\n2 1\n1 2 1\n", "row_length 3:1"],
  ["boj-4179", "2 2\nJ.\nJF\n", "end_count 3:1"],
  ["boj-5427", "2\n2 1\n@.\n", "case_count 1:1"],
  ["leetcode-1631", "heights = [[1,20],[300,7]]", "19"],
  ["leetcode-1631", "[[1,2],[3,4]", "unclosed_list 1:12"],
  ["leetcode-1926", 'maze = [[".","."]], entrance = [0,0]', "1"],
])("%s reads %j as %s", (judge, text, wanted) => expect(outcome(judge, text)).toBe(wanted));

test("any best route is right, and no other", () => {
  const { map } = core.read("2 3\nA..\n.#B\n", "cses-1193");
  const open = core.read("2 2\nA.\n.B\n", "cses-1193").map;
  const takes = (one) => (output) => core.lab.hasBestRoute(one, output);
  expect(["YES\n2\nRD\n", "YES 2 DR"].map(takes(open))).toEqual([true, true]);
  const wrong = [
    "YES\n3\nDRR\n",
    "YES\n3\nRRR\n",
    "YES\n5\nRLRRD\n",
    "YES\n2\nRRD\n",
    "3\nRRD",
    "NO",
  ];
  expect(wrong.filter(takes(map))).toEqual([]);
});

describe("a teacher's rules", () => {
  const judgeOf = (text) => core.rules.ofText(`version = 1\n${text}`).judge;
  const walls = '{ sign = "." }, { sign = "#", is = "wall" }';

  test.each([
    [
      "a limit on climbing",
      'board = "numbers"\nmoves = [{ go = "step", most_rise = 1 }]',
      "3 3\n1 3 4\n2 3 9\n1 9 5\n",
      "-1",
    ],
    [
      "a sum of differences",
      'board = "numbers"\nmoves = [{ go = "step", cost = 0, pays = "difference" }]',
      "2 2\n10 50\n5 12\n",
      "12",
    ],
    [
      "knights that spread",
      `asks = "distances"\ncells = [${walls}, { sign = "K", is = "start" }]\nmoves = [{ go = "jump" }]`,
      "2 3\nK..\n#..\n",
      "0 -1 -1\n-1 -1 1",
    ],
    [
      "regions on floors",
      `asks = "regions"\ncells = [${walls}]\nmoves = [{ go = "step" }, { go = "stairs" }]\nanswer = { text = "{count}: {sizes}" }`,
      "2 1 3\n.#.\n.##\n",
      "2: 1 2",
    ],
    [
      "a line with other moves",
      'board = "line"\nmoves = [{ go = "multiply", by = 3 }, { go = "add", cost = 2 }]\nanswer = { no_way = "never" }\ninput = { cases = "counted" }',
      "2\n1 10\n5 4\n",
      "4\nnever",
    ],
  ])("may have %s", (_, rules, input, output) => {
    const judge = judgeOf(rules);
    expect(outcome(judge, input)).toBe(output);
    for (let index = 0; index < 30; index++) {
      const map = core.lab.randomTrial(judge, 1, index * 5);
      const texts = core.lab.trialTexts(core.decode(core.encode(map)));
      expect(outcome(judge, texts.input), texts.input).toBe(texts.output.trim());
    }
  });

  test.each([
    [`asks = "regions"\ncells = [${walls}]\nmoves = [{ go = "slide" }]`, "moves.1.go"],
    [`cells = [${walls}]\nmoves = [{ go = "jump" }]\nanswer = { text = "{route}" }`, "answer.text"],
    [
      'cells = [{ sign = "0" }, { sign = "-1", is = "wall" }]\nmoves = [{ go = "step" }]',
      "input.form",
    ],
    ['board = "line"\nmoves = [{ go = "step" }]', "moves.1.go"],
    ['board = "numbers"\nnumbers = { most = 5000 }\nmoves = [{ go = "step" }]', "numbers.most"],
  ])("%j are refused at %s", (rules, key) => {
    expect(core.rules.ofText(`version = 1\n${rules}`).problem).toMatchObject({ sign: key });
  });
});
