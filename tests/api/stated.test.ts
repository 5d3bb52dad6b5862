// What a text states is used, or the text is refused: a K, a size, an argument or a problem's number.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { createReader } from "../../web/solver/readings.ts";
import { flipbeam } from "../support/command.ts";
import { core } from "../support/core.ts";
import { prints, siteSamples } from "../support/site-samples.ts";

const library = await load();
const { readWhole, readTyped } = createReader(core);
const judges = core.catalogue.puzzles.flatMap((puzzle) => puzzle.judges.map(({ id }) => id));

test("every judge has a sample here", () => {
  expect(new Set(siteSamples.map(({ judge }) => judge))).toEqual(new Set(judges));
});

// One sample serves both, so only the open judge or a name can tell them apart.
const twins = ["boj-1697", "boj-13549"];

test.each(twins)("its sample stays with %s", (judge) => {
  for (const text of prints.boj("5 17", 4))
    expect(readWhole(text, judge).opened.map.judge).toBe(judge);
});

describe.each(siteSamples.filter(({ judge }) => !twins.includes(judge)))(
  "sample %#, of $judge",
  ({ judge, output, texts }) => {
    test("the page opens it under that judge, whichever is open", () => {
      for (const text of texts)
        for (const open of judges.filter(
          (id, at) => id === judge || at < 16 || (at + text.length) % 8 === 0,
        )) {
          const { opened, cases } = readWhole(text, open);
          expect(opened, `${text} under ${open}`).toMatchObject({ map: { judge }, warnings: [] });
          const answers = cases.map(({ line }) => line).join("") || core.answers([opened.map]);
          expect(answers, `${text} under ${open}`).toBe(`${output}\n`);
        }
    });

    test("the library answers it, by the judge's id or by the puzzle's name", () => {
      for (const text of texts)
        for (const name of [judge, judgeInfo(core.catalogue, judge).puzzle])
          expect(library.answer(name, text), text).toBe(`${output}\n`);
    });

    test("the command answers it with nothing named", () => {
      for (const text of texts) expect(core.open(text).map.judge, text).toBe(judge);
      expect(flipbeam(["solve"], texts[0])).toMatchObject({ status: 0, stdout: `${output}\n` });
    });
  },
);

/** The judge, the size, K and any warnings; or the error and its place. */
function reading(text, name) {
  try {
    const { map, warnings } = core.read(text, name);
    const parts = [map.judge, `${map.rows}x${map.cols}`, ...map.parameters];
    return [...parts, ...warnings.map(({ code }) => code)].join(" ");
  } catch (error) {
    return `${error.code} ${error.line}:${error.column}`;
  }
}

test("any grid and k, as LeetCode prints them, are LeetCode 1293's", () => {
  for (const [grid, k, size] of [
    ["[[0,1,1],[1,1,0],[1,1,0],[0,0,0]]", 1, "4x3"],
    ["[[0,1],[1,0]]", 3, "2x2"],
    ["[[0,1,0]]", 1, "1x3"],
    ["[[0],[1],[0]]", 1, "3x1"],
    ["[[0]]", 1, "1x1"],
  ])
    for (const text of prints.leetcode({ grid, k }, 0)) {
      expect(reading(text), text).toBe(`leetcode-1293 ${size} ${k}`);
      expect(reading(text, "walls"), text).toMatch(/^unused_value/);
      for (const open of judges)
        for (const read of [readWhole, readTyped])
          expect(read(text, open).opened.map, `${text} under ${open}`).toEqual(core.read(text).map);
    }
});

const flat = "011011100110";
// biome-ignore format: a case a line
test.each([
  // A size
  [`rows 3, columns 4\n${flat}`, undefined, "boj-1261 3x4"],
  [`rows 3 columns 4\n${flat}`, undefined, "boj-1261 3x4"],
  [`3 rows 4 columns\n${flat}`, undefined, "boj-1261 3x4"],
  [`Columns 4\nRows 3\n${flat}`, "boj-2206", "boj-2206 3x4 1"],
  [`height 3 width 4\n${flat}`, undefined, "boj-1261 3x4"],
  [`4 wide and 3 high\n${flat}`, undefined, "boj-1261 3x4"],
  [`${flat}\nrows 3, columns 4`, undefined, "boj-1261 3x4"],
  ["size 3\n011110110", undefined, "boj-1261 3x3"],
  ["rows 3, columns 4\nC..*..*.*..C", undefined, "boj-6087 3x4"],
  [`3 down and 4 across\n${flat}`, undefined, "unclear_size 1:1"],
  ["3 down and 5 across\n011011100110", undefined, "size_disagrees 1:1"],
  ["rows 3, columns 4\n01101110010", undefined, "size_disagrees 1:6"],
  ["rows 3, columns 4\n0110\n1110", undefined, "missing_rows 3:5"],
  [`rows 3, columns 4\n3 4\n${flat}`, "boj-1261", "size_disagrees 1:6"],
  ["rows 3, columns 4\n4 2\n0110\n1110", "boj-1261", "boj-1261 2x4 size_disagrees"],
  ["see rows 1-2 of it\n0110\n1110", undefined, "boj-1261 2x4"],
  // A K
  ["k=2\n2 3\n010\n110", undefined, "boj-14442 2x3 2"],
  ["K is 2\n010\n110", undefined, "boj-14442 2x3 2"],
  ["k = 2, grid = [[0,1],[1,0]]", undefined, "leetcode-1293 2x2 2"],
  ["shortestPath([[0,1],[1,0]], 2);", undefined, "leetcode-1293 2x2 2"],
  ["2\n3 2\n0 1 0\n1 1 0\n", undefined, "boj-1600 2x3 2"],
  ["2\n3 2\n010\n110", "walls", "boj-1261 2x3 skipped_number"],
  ["k=2\n2 3\n010\n110", "boj-1261", "unused_value 1:3"],
  ["k=2\n2 3\n010\n110", "boj-2206", "bad_parameter 1:3"],
  ["k=2\n1 3\nC.D", undefined, "unused_value 1:3"],
  ["k = 2\n2 3 3\n010\n110", undefined, "two_parameters 1:5"],
  ["1\n3 2\n0 1 0\n1 1 0\nk = 2", "horse", "two_parameters 1:1"],
  ["grid = [[0,1],[1,0]], k = -1", undefined, "bad_parameter 1:28"],
  ["K: 1 3\nC.D", undefined, "boj-5827 1x3"],
  // Another function's arguments
  ["Input: grid = [[0,1],[1,0]], health = 1\nOutput: true", undefined, "unused_value 1:30"],
  ["grid =\n[[0,1],[1,0]]\nhealth =\n3", undefined, "unused_value 3:1"],
  ["grid = [[0,1],[1,0]], start = [0,1]", "walls", "unused_value 1:23"],
  ["grid = [[0,1],[1,0]], expected = 1", "walls", "boj-1261 2x2"],
  // A problem's number
  ["2206번\n2 2\n01\n10", undefined, "boj-2206 2x2 1"],
  ["[백준] 2206\n2 2\n01\n10", "breaker", "boj-2206 2x2 1"],
  ["https://www.acmicpc.net/problem/2206\n\n2 2\n01\n10", undefined, "boj-2206 2x2 1"],
  ["2290. Minimum Obstacle Removal\n[[0,1],[1,0]]", undefined, "leetcode-2290 2x2"],
  ["Programmers 67259\n[[0,1],[0,0]]", undefined, "programmers-67259 2x2"],
  ["BOJ 14442, after BOJ 2206\n2 2\n01\n10", undefined, "boj-2206 2x2 1"],
  ["BOJ 14442\n2 2\n01\n10", undefined, "missing_parameter 2:1"],
  ["백준 2206\n2 2\n01\n10", "walls", "other_judge 1:4"],
  ["2 2\n01\n10\n비슷한 문제\n14442번. 벽 부수고 이동하기 2", "boj-2206", "boj-2206 2x2 1"],
  ["Room 2206\n2 2\n01\n10", undefined, "boj-1261 2x2"],
])("%j as %s is %s", (text, name, wanted) => expect(reading(text, name)).toBe(wanted));

test("a sample that the open judge could read too is offered to it", () => {
  expect(readWhole("3 3\n011\n111\n110", "boj-2206").others[0]).toBe("boj-2206");
  expect(readWhole("3 3\n011\n111\n110", "boj-2206", true).opened.map.judge).toBe("boj-2206");
  expect(readWhole("grid = [[0,0,0],[0,0,0],[0,0,0]]", "leetcode-2290").others).toEqual([]);
});

test("words round a map do not hide that it is in another judge's form", () => {
  const [text] = prints.boj("2 3 2\n010\n110", 4);
  expect(readWhole(text, "leetcode-1293").others[0]).toBe("boj-14442");
  expect(readWhole(text, "boj-14442").others).toEqual([]);
  expect(readWhole("Input: grid = [[0,1],[1,0]]", "leetcode-2290").others).toEqual([]);
});

test("a bare number after the open judge's list may be a K, and that reading is offered", () => {
  const { opened, others } = readWhole("[[0,1],[1,0]]\n2", "leetcode-2290");
  expect([opened.map.judge, others[0]]).toEqual(["leetcode-2290", "leetcode-1293"]);
});

test("typing does not change the judge by passing through a sample, or by retyping K", () => {
  expect(readTyped("3 3\n011\n111\n110\n", "boj-2206").opened.map.judge).toBe("boj-2206");
  expect(() => readTyped("grid = [[0,1],[1,0]], k = ", "leetcode-1293")).toThrow(/needs K/);
});

test("own rules take the same loose forms as the built-in ones", () => {
  const { judge } = core.rules.ofText(readFileSync("docs/rules/robot.toml", "utf8"));
  const clean = readFileSync("docs/rules/robot.txt", "utf8");
  for (const text of [
    `\ufeff예제 입력 1\r\n${clean.replaceAll("\n", "\r\n")}예제 출력 1\r\n9`,
    `Kim wrote:\n${clean.replace(/^/gm, "> ")}`,
    `\`\`\`\n${clean.replaceAll(" ", "\t")}\`\`\``,
    `Input: ${clean.replaceAll("\n", " ")}`,
    JSON.stringify(clean),
  ])
    expect(core.read(text, judge), text).toEqual(core.read(clean, judge));
});

test("own rules pass over no K either", () => {
  const [withK, withoutK] = ["leetcode-1293", "programmers-67259"].map(
    (id) => core.rules.ofJudge(id).judge,
  );
  expect(reading("grid =\n[[0,1],[1,0]]\nk =\n2", withK)).toMatch(/ 2x2 2$/);
  expect(reading("grid = [[0,1],[1,0]], k = -1", withK)).toMatch(/^bad_parameter/);
  expect(reading("grid = [[0,1],[1,0]]\nOutput: 6", withK)).toMatch(/^missing_parameter/);
  expect(reading("grid = [[0,1],[1,0]], k = 1", withoutK)).toMatch(/^unused_value/);
  expect(reading("k = 1, grid = [[0,1],[1,0]]", withoutK)).toMatch(/^unused_value/);
});
