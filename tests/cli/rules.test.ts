import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { flipbeam } from "../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "flipbeam-rules-"));
afterAll(() => rmSync(folder, { recursive: true }));
function file(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const robot = resolve("docs/rules/robot.toml");
const sample = readFileSync("docs/rules/robot.txt", "utf8");

test("a rule file stands in for a puzzle, and its link carries it", () => {
  expect(flipbeam(["solve", "--rules", robot], sample).stdout).toBe("9\n");
  const steps = flipbeam(["trace", "--rules", robot], sample).stdout.trim().split("\n");
  expect(JSON.parse(`${steps.at(-1)}`)).toMatchObject({ row: 2, col: 4, layer: "right", cost: 9 });
  const link = flipbeam(["link", "--rules", robot], sample).stdout.trim();
  expect(flipbeam(["show", link]).stdout).toBe(sample);
  expect(flipbeam(["solve", link]).stdout).toBe("9\n");
  const again = file("again.toml", flipbeam(["rules", link]).stdout);
  expect(flipbeam(["link", "--rules", again], sample).stdout.trim()).toBe(link);
});

test("a printed puzzle, and the manual's file, make maps that they solve", () => {
  const manual = /```toml\n([^`]*)/.exec(readFileSync("docs/rules.md", "utf8"))?.[1] ?? "";
  for (const text of [flipbeam(["rules", "keys"]).stdout, manual]) {
    const rules = ["--rules", file("mine.toml", text)];
    const made = flipbeam(["gen", ...rules, "--seed", "1"]).stdout;
    expect(Number(flipbeam(["solve", ...rules], made).stdout)).toBeGreaterThan(5);
  }
});

test("what cannot be done is refused in a line", () => {
  const typo = file("typo.toml", readFileSync(robot, "utf8").replace("longest", "longset"));
  for (const [args, message] of [
    [["rules", "gravity"], /are code/],
    [
      ["solve", "--rules", typo],
      /typo\.toml: Line \d+, column \d+: moves\[1\]\.longset: There is no such key/,
    ],
    [["solve", "maze", "--rules", robot], /either a puzzle or a rule file/],
    [["gen", "--rules", "missing.toml"], /no file/],
  ] as const)
    expect(flipbeam([...args], sample)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
});

test("stress finds a map on which one mark a cell is wrong", () => {
  const program = file(
    "robot.cjs",
    `const all = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number));
const [start, goal] = all.slice(-2), grid = all.slice(1, -2);
const dr = [, 0, 0, 1, -1], dc = [, 1, -1, 0, 0];
const queue = [[...start, 0]], seen = new Set([start.slice(0, 2).join()]);
for (const [r, c, d, cost] of queue) {
  if (String([r, c, d]) === String(goal)) { console.log(cost); process.exit(); }
  const next = (d < 3 ? [3, 4] : [1, 2]).map((way) => [r, c, way]);
  for (let k = 1; k <= 3 && grid[r - 1 + k * dr[d]]?.[c - 1 + k * dc[d]] === 0; k++) next.push([r + k * dr[d], c + k * dc[d], d]);
  for (const to of next) if (!seen.has(to.slice(0, 2).join())) seen.add(to.slice(0, 2).join()), queue.push([...to, cost + 1]);
}
console.log(-1);`,
  );
  const args = ["--rules", robot, "--json", "--seed", "1", "--seconds", "60"];
  const { status, stdout } = flipbeam(["stress", ...args, "--", process.execPath, program]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "wrong", mistakes: ["visited_by_cell"] });
}, 90_000);
