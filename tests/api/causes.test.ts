// What the core reads in a recording. The languages' own hooks are tried in tests/browser/runtimes-*.
import { describe, expect, test } from "vitest";
import { isUpdate } from "../../wasm/facade/recording.ts";
import { differences, updated } from "../../wasm/sandbox/updates.ts";
import { breakers } from "../support/breakers.ts";
import { record, searchOf } from "../support/recordings.ts";

const reading = `const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [n, m] = size.split(" ").map(Number), dist = grid.map(() => Array(m).fill(0));
const dr = [1, -1, 0, 0];
const dc = [0, 0, 1, -1];
`;

const maze = `${reading}const q = [[0, 0]];
dist[0][0] = 1;
while (q.length) {
  const [r, c] = q.shift();
  for (let d = 0; d < 4; d++) {
    const y = r + dr[d];
    const x = c + dc[d];
    if (y < 0 || x < 0 || y >= n || x >= m) continue;
    if (grid[y][x] === "1" && !dist[y][x]) {
      dist[y][x] = dist[r][c] + 1;
      q.push([y, x]);
    }
  }
}
console.log(dist[n - 1][m - 1]);
`;

const winding = "5 3\n111\n001\n111\n100\n111";
const open = "3 3\n111\n111\n111";

const styles = {
  "two arrays for a queue": `const rs = [0], cs = [0]; dist[0][0] = 1;
for (let head = 0; head < rs.length; head++) { const r = rs[head]; const c = cs[head];
  for (let d = 0; d < 4; d++) { const y = r + dr[d], x = c + dc[d];
    if (grid[y]?.[x] === "1" && x > LEAST && !dist[y][x]) { dist[y][x] = dist[r][c] + 1; rs.push(y); cs.push(x); } } }`,
  recursion: `function go(r, c, cells) {


  if (r < 0 || c <= LEAST || r >= n || c >= m || grid[r][c] === "0") return;
  if (dist[r][c] && dist[r][c] <= cells) return;
  dist[r][c] = cells; go(r + 1, c, cells + 1); go(r - 1, c, cells + 1); go(r, c + 1, cells + 1); go(r, c - 1, cells + 1);
} go(0, 0, 1);`,
  "a helper and a class": `class Queue { items = {}; head = 0; tail = 0;
  add(item) { this.items[this.tail++] = item; } take() { return this.items[this.head++]; } }
const q = new Queue(); q.add({ x: 0, y: 0 }); dist[0][0] = 1;
const isOpen = (y, x) => y >= 0 && x > LEAST && y < n && x < m && grid[y][x] === "1";
while (q.head < q.tail) { const at = q.take();
  dr.forEach((_, d) => { const x = at.x + dc[d], y = at.y + dr[d];
    if (isOpen(y, x) && !dist[y][x]) { dist[y][x] = dist[at.y][at.x] + 1; q.add({ x, y }); } }); }`,
  "levels of numbers": `let level = [0]; dist[0][0] = 1;
while (level.length) { const next = []; for (const at of level) { const r = Math.floor(at / m), c = at % m;
  for (let d = 0; d < 4; d++) { const y = r + dr[d], x = c + dc[d];
    if (x <= LEAST || grid[y]?.[x] !== "1" || dist[y][x]) continue;
    dist[y][x] = dist[r][c] + 1; next.push(y * m + x); } } level = next; }`,
};

describe.each(Object.entries(styles))("a search with %s", (_, body) => {
  const source = (least) =>
    `${reading}${body.replace("LEAST", least)}\nconsole.log(dist[n - 1][m - 1]);`;

  test("is followed, and blamed for nothing when it is right", () => {
    const { ending, cause, arrays, steps } = searchOf(source(-1), "boj-2178", winding);
    expect({ ending, cause }).toEqual({ ending: "right", cause: undefined });
    expect(arrays[0]).toBe("dist");
    const visited = steps
      .filter(({ isVisit }) => isVisit)
      .map(({ cell }) => `${cell.row}${cell.col}`);
    expect(visited).toEqual(expect.arrayContaining(["00", "02", "22", "20", "40", "42"]));
  });

  test("has its wrong bound found", () => {
    const { cause } = searchOf(source("(dist[0][0] ? 0 : -1)"), "boj-2178", winding);
    expect(cause).toMatchObject({ kind: "refused", line: 8, to: { row: 2, col: 0 } });
  });
});

// biome-ignore format: a slip a line
test.each([
  ["a slip in the directions", maze, ["1, -1];", "1, 1];"], winding, { kind: "untried", line: 4, to: { row: 2, col: 1 } }],
  ["a loop that is too short", maze, ["d < 4", "d < 3"], winding, { kind: "untried", line: undefined }],
  ["a number for a sign", maze, ['=== "1"', "=== 1"], open, { kind: "refused", line: 13 }],
  ["shared rows", maze, ["grid.map(() => Array(m).fill(0))", "Array(n).fill(Array(m).fill(0))"], open, { kind: "sharedRows", line: 2 }],
  ["a stack", maze, ["shift", "pop"], "5 5\n11111\n10001\n10111\n10100\n11111", { kind: "dearer", line: undefined }],
  ["a count from 2", maze, ["dist[0][0] = 1", "dist[0][0] = 2"], open, { kind: "reached", line: undefined }],
  ["no test for walls", maze, ['grid[y][x] === "1" && ', ""], winding, { kind: "illegal", line: undefined }],
  ["no pop", maze, ["q.shift()", "q[0]"], open, { kind: "neverPops" }],
  ["no marks", maze, [" && !dist[y][x]", ""], open, { kind: "repeats", wanted: 1 }],
  ["an early end", maze, ["while (q.length)", "for (let k = 0; k < 4; k++)"], winding, { kind: "waiting" }],
])("%s", (_, right, [from, to], input, cause) => {
  expect(searchOf(right.replace(from, to), "boj-2178", input).cause).toMatchObject(cause);
});

test("a search that runs on at a negative index, as Python lets it, is caught there", () => {
  const wrapping = maze
    .replace(
      "const q =",
      "for (const t of [grid, dist]) for (let i = 1; i <= n; i++) t[-i] = t[n - i];\n$&",
    )
    .replace("y < 0 ||", "y < -n ||");
  expect(searchOf(wrapping, "boj-2178", "4 2\n11\n11\n11\n11").cause).toMatchObject({
    kind: "illegal",
    to: { row: -1, col: 0 },
  });
});

describe("with layers", () => {
  const right = breakers.javascript;
  const detour = "3 5\n01000\n00011\n11110";

  test("one mark for two states is found, with both states", () => {
    const flat = right
      .replace(
        "Array.from({ length: cols }, () => Array(2).fill(false))",
        "Array(cols).fill(false)",
      )
      .replaceAll("[after]", "")
      .replace("[0][0][0]", "[0][0]");
    const { cause, layers, ruledOut } = searchOf(flat, "boj-2206", detour);
    expect(cause).toMatchObject({ kind: "otherState", line: 16, to: { row: 0, col: 2 } });
    expect([cause.found, cause.wanted].map((layer) => layers[layer].held.spent)).toEqual([1, 0]);
    expect(ruledOut).not.toContain("visited_by_cell");
    expect(searchOf(right, "boj-2206", detour).ruledOut).toContain("visited_by_cell");
  });

  test("a budget that is spent is not taken for the cost", () => {
    const byLevels = `const [size, ...g] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [n, m, k] = size.split(" ").map(Number), seen = new Set(["0,0,0"]);
let level = [[0, 0, 0]], answer = -1;
for (let cells = 0; level.length && answer < 0; cells++) { const next = [];
  for (const [r, c, used] of level) { if (r === n - 1 && c === m - 1) answer = cells;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (!g[y]?.[x]) continue;
      const after = used + Number(g[y][x]);
      if (after > k || seen.has(String([y, x, after]))) continue;
      seen.add(String([y, x, after])); next.push([y, x, after]); } }
  level = next; }
console.log(answer);`;
    const { cause } = searchOf(byLevels, "boj-14442", "3 6 10\n011111\n111110\n111100");
    expect(cause?.kind).not.toBe("miscounted");
  });

  test("the first wrong cost is found", () => {
    const dear = right.replace("cells + 1]", "cells + 1 + after - used]");
    expect(searchOf(dear, "boj-2206", "1 4\n0010").cause).toMatchObject({
      kind: "miscounted",
      line: 18,
      found: 2,
      wanted: 1,
    });
  });

  test("a missing -1 is no fault of the search", () => {
    const silent = right.replace("return -1", "return 0");
    expect(searchOf(silent, "boj-2206", "1 4\n0110").cause).toMatchObject({
      kind: "noRoute",
      line: undefined,
    });
  });

  test("a search from each end is not blamed for refusing walls", () => {
    const twoSearches = `${reading}function from(r0, c0) {
  const d = grid.map(() => Array(m).fill(Infinity)), q = [[r0, c0]]; d[r0][c0] = 1;
  for (const [r, c] of q) for (let k = 0; k < 4; k++) { const y = r + dr[k], x = c + dc[k];
    if (d[y]?.[x] !== Infinity) continue;
    d[y][x] = d[r][c] + 1;
    if (grid[y][x] === "0") q.push([y, x]); }
  return d; }
const [a, b] = [from(0, 0), from(n - 1, m - 1)];
const best = Math.min(...a.flatMap((row, r) => row.map((v, c) => v + b[r][c] - 1)));
console.log(n === 1 ? 0 : best < Infinity ? best : -1);`;
    expect(searchOf(twoSearches, "boj-2206", "1 4\n0100").cause?.line).toBeUndefined();
  });
});

test("hooks change nothing that a program does", () => {
  const source = `"use strict"
let log = "", i = 0
const note = (x) => (log += x, x)
outer: for (var a of [1, 2]) for (const b in [0, 0]) if (note(a) > 1) continue outer; else if (!note(+b)) note("-")
do i++; while (i < 2)
switch (i) { case 2: note("two"); break; default: note("other") }
function* twice() { yield 1; return 2 }
class Box { constructor() { this.v = [note(3)] } get(k) { return this.v[k] ?? "none" } }
try { throw new Box().get(1) } catch (e) { note(e) } finally { note([...twice()]) }
const { p = 4, ...rest } = { q: null }
if (rest.q?.[note("never")] || typeof missing === "undefined") note(p)
console.log(log)`;
  let plain = "";
  new Function("console", source)({ log: (text) => (plain = text) });
  const { output, error, recording } = record(source, "");
  expect([output, error]).toEqual([plain, undefined]);
  expect(recording.events.filter(isUpdate).length).toBeGreaterThan(10);
});

test("the updates between two values lead from one to the other", () => {
  let seed = 1;
  const next = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const list = (make) => Array.from({ length: next(5) }, make);
  const makers = [
    () => list(() => next(3)),
    () => list(() => [next(2), next(2)]),
    () => list(() => list(() => next(2))),
    () => list(() => ["", "ab", "cb", "abc"][next(4)]),
    () => ({ set: [...new Set(list(() => next(5)))].sort() }),
  ];
  for (let round = 0; round < 3000; round++) {
    const [old, now] = [0, 1].map(makers[round % makers.length]);
    const done = differences(old, now).reduce((value, one) => updated(value, one), old);
    expect(done.set ? { set: done.set.toSorted() } : done).toEqual(now);
  }
});

test("a second search's costs are not compared with the first one's", () => {
  const twoLegs = `const g = JSON.parse(require("fs").readFileSync(0, "utf8"));
function leg(from, to) {
  const top = g.findIndex((row) => row.includes(from)), q = [[top, g[top].indexOf(from), 0]];
  const seen = g.map((row) => [...row].map((sign) => sign === from));
  while (q.length) { const [r, c, d] = q.shift();
    if (g[r][c] === to) return d;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (!g[y]?.[x] || g[y][x] === "X" || seen[y][x]) continue;
      seen[y][x] = true; q.push([y, x, d + 1]); } }
  return -1;
}
console.log(leg("S", "L") + leg("L", "E"));`;
  const walledIn = '["EXSLOO","XXOOOO"]';
  expect(searchOf(twoLegs, "programmers-159993", walledIn).cause.kind).toBe("noRoute");
});

describe("on a number line", () => {
  const line = `const [n, k] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
const time = Array(100001).fill(-1), q = [n];
time[n] = 0;
for (let head = 0; head < q.length && time[k] < 0; head++) {
  const x = q[head];
  for (const next of [x - 1, x + 1, x * 2]) {
    if (next < 0 || next > 100000 || time[next] >= 0) continue;
    time[next] = time[x] + 1;
    q.push(next);
  }
}
console.log(time[k]);`;
  const causeOf = (source, input, judge = "boj-1697") => searchOf(source, judge, input).cause;

  test("a right search is followed, past the end of the board too", () => {
    const { cause, arrays, steps } = searchOf(line, "boj-1697", "5 17");
    expect([cause, arrays[0]]).toEqual([undefined, "time"]);
    expect(steps.slice(0, 4).map(({ cell }) => cell.col)).toEqual([5, 4, 6, 10]);
  });

  test("a wrong bound is found, though the search then runs along the whole line", () => {
    const faulty = line.replace("next < 0", "next <= 0");
    expect(causeOf(faulty, "1 0")).toMatchObject({ kind: "refused", line: 7, to: { col: 0 } });
  });

  test("a move that the rules lack is found", () => {
    expect(causeOf(line.replace("x + 1,", "x + 1, x + 2,"), "0 2")).toMatchObject({
      kind: "illegal",
      to: { col: 2 },
    });
  });

  test("a free move that is paid for is found, unless a paid one leads there too", () => {
    expect(causeOf(line, "2 4", "boj-13549")).toMatchObject({ kind: "miscounted", line: 8 });
    expect(causeOf(line, "1 2", "boj-13549")).toBeUndefined();
  });
});

describe.each(["[z][y][x]", "[x][y][z]"])("with floors, and a table indexed %s", (order) => {
  const at = (prefix) => order.replace(/[xyz]/g, `${prefix}$&`);
  const crates = `const [m, n, h, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const list = (item) => Array.from({ length: 6 }, item), day = list(() => list(() => list(() => -1))), q = [];
const dz = [1, -1, 0, 0, 0, 0], dy = [0, 0, 1, -1, 0, 0], dx = [0, 0, 0, 0, 1, -1];
cells.forEach((cell, at) => { const x = at % m, y = Math.floor(at / m) % n, z = Math.floor(at / m / n);
  day${order} = cell; if (cell === 1) q.push([z, y, x]); });
while (q.length) {
  const [z, y, x] = q.shift();
  for (let d = 0; d < 6; d++) {
    const nz = z + dz[d], ny = y + dy[d], nx = x + dx[d];
    if (nz < 0 || ny < 0 || nx < 0 || nz >= h || ny >= n || nx >= m) continue;
    if (day${at("n")} === 0) { day${at("n")} = day${order} + 1; q.push([nz, ny, nx]); }
  }
}
console.log(day.flat(2).includes(0) ? -1 : Math.max(...day.flat(2)) - 1);`;
  const input = "2 2 2\n0 0\n0 0\n0 0\n1 0";

  test("its axes are found", () => {
    const { ending, cause, axes } = searchOf(crates, "boj-7569", input);
    expect([ending, cause]).toEqual(["right", undefined]);
    expect(axes[0]).toMatchObject(order[1] === "z" ? { floor: 0, col: 2 } : { floor: 2, col: 0 });
  });

  test("a floor that is refused, and one that is never tried, are found", () => {
    const causeOf = (right, wrong) =>
      searchOf(crates.replace(right, wrong), "boj-7569", input).cause;
    expect(causeOf("nz < 0", "nz <= 0")).toMatchObject({ kind: "refused", line: 10 });
    expect(causeOf("dz = [1, -1", "dz = [1, 1")).toMatchObject({ kind: "untried", line: 3 });
  });
});
