// Judges, parameters and weights, through the command and the library.
import { expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { flipbeam } from "../support/command.ts";
import { core } from "../support/core.ts";

const fb = await load();
// The first sample of BOJ 2206.
const breakerSample = "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n";
const twoCaves = "2\n1 2\n3 4\n3\n0 9 9\n1 0 9\n9 1 5\n0\n";
const judges = core.catalogue.puzzles.flatMap((puzzle) => puzzle.judges.map(({ id }) => id));

test("puzzles lists each puzzle with its judges", () => {
  const lines = flipbeam(["puzzles"]).stdout.trim().split("\n");
  expect(lines).toHaveLength(core.catalogue.puzzles.length);
  expect(lines).toContain("breaker     boj-2206 boj-14442 leetcode-1293");
});

test.each([
  ["breaker", breakerSample, "15\n"],
  ["boj-2206", breakerSample, "15\n"],
  ["breaker", "1 4 2\n0110\n", "4\n"],
  ["breaker", "grid = [[0,1,1,0]], k = 2", "3\n"],
  ["boj-2665", "2\n10\n01\n", "1\n"],
  ["cave", twoCaves, "Problem 1: 7\nProblem 2: 7\n"],
  ["leetcode-2290", JSON.stringify([[0, ...Array(99_998).fill(1), 0]]), "99998\n"],
])("%s: solve and answer give what the judge expects (%#)", (name, text, wanted) => {
  expect(flipbeam(["solve", name], text)).toEqual({ status: 0, stdout: wanted, stderr: "" });
  expect(fb.answer(name, text)).toBe(wanted);
});

test("cost counts as the judge does, and takes one map", () => {
  expect(fb.cost("boj-2206", breakerSample)).toBe(15);
  expect(fb.solve("breaker", breakerSample)).toMatchObject({ judge: "boj-2206", cost: 15 });
  expect(fb.cost("boj-2206", "1 4\n0110\n")).toBeNull();
  expect(() => fb.cost("cave", twoCaves)).toThrow(expect.objectContaining({ code: "second_map" }));
});

test("with no puzzle named, a grid of 0 and 1 is walls, unless it is a judge's sample", () => {
  const { stdout, stderr } = flipbeam(["solve"], "2 3\n010\n110\n");
  expect(stdout).toBe("1\n");
  expect(stderr).toContain("Read as walls");
  expect(flipbeam(["solve"], breakerSample).stdout).toBe("15\n");
});

test("an algorithm that gets it wrong says so, beside the true answer", () => {
  const cave = "2\n0 9\n1 0\n0\n";
  const { stdout, stderr } = flipbeam(["solve", "cave", "--algorithm", "deque"], cave);
  expect(stdout).toBe("Problem 1: 9\n");
  expect(stderr).toContain("it finds 9, and the answer is 1");
  expect(flipbeam(["trace", "arrows", "--algorithm", "bfs"], "[[3,1],[1,1]]").stderr).toContain(
    "it finds 2, and the answer is 0",
  );
  expect(flipbeam(["solve", "cave", "--algorithm", "astar"], cave)).toMatchObject({
    stdout: "Problem 1: 1\n",
    stderr: "",
  });
});

test("a trace names the keys held and A*'s estimate", () => {
  const { stdout } = flipbeam(["trace", "keys", "--algorithm", "astar"], "1 4\na0A1\n");
  const steps = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(steps[0]).toMatchObject({ event: "pop", keys: "", cost: 0, estimate: 2 });
  expect(steps[2]).toMatchObject({ event: "refuse", reason: "locked" });
  expect(steps.at(-1)).toMatchObject({ outcome: "goal", keys: "a", cost: 4, estimate: 0 });
});

test("a route is drawn with its jumps, and leaves keys and doors in sight", () => {
  expect(flipbeam(["solve", "horse", "--route"], "1\n4 2\n0 0 1 1\n1 1 1 0\n").stdout).toBe(
    "2\n0J11\n1110\n",
  );
  expect(flipbeam(["solve", "keys", "--route"], "1 5\n0.aA1\n").stdout).toBe("4\n0>aA1\n");
});

test("a search with too many states is refused", () => {
  const text = `1000 1000 50\n${`${"0".repeat(1000)}\n`.repeat(1000)}`;
  expect(flipbeam(["solve", "breaker"], text)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("33,554,432 states"),
  });
});

test.each(judges)("%s: a generated input survives a link, with its judge", (judge) => {
  const { map } = core.generate({ puzzle: judge, rows: 9, cols: 9, shape: "scatter", seed: 1 });
  const text = core.write(map);
  const linked = core.open(`#map=${core.encode(core.read(text, judge).map)}`).map;
  expect([linked.judge, core.write(linked)]).toEqual([judge, text]);
  expect(fb.answer(judge, text)).toBe(core.answers([linked]));
});
