// Causes where the judge asks about every cell, and not for one route.
import { expect, test } from "vitest";
import { searchOf } from "../support/recordings.ts";

const reading = `const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const dr = [1, -1, 0, 0];
const dc = [0, 0, 1, -1];
`;

const rooms = `${reading}const [n, m] = size.split(" ").map(Number), seen = rows.map(() => Array(m).fill(false));
let count = 0;
for (let i = 0; i < n; i++) for (let j = 0; j < m; j++) {
  if (rows[i][j] === "#" || seen[i][j]) continue;
  count++;
  seen[i][j] = true;
  const q = [[i, j]];
  while (q.length) {
    const [r, c] = q.shift();
    for (let d = 0; d < 4; d++) {
      const y = r + dr[d], x = c + dc[d];
      if (y < 0 || x < 0 || y >= n || x >= m) continue;
      if (rows[y][x] === "#" || seen[y][x]) continue;
      seen[y][x] = true;
      q.push([y, x]);
    }
  }
}
console.log(count);`;

const roomsByRecursion = `${reading}const [n, m] = size.split(" ").map(Number), seen = rows.map(() => Array(m).fill(false));
function fill(r, c) {
  if (r < 0 || c < 0 || r >= n || c >= m) return;
  if (rows[r][c] === "#" || seen[r][c]) return;
  seen[r][c] = true;
  for (let d = 0; d < 4; d++) fill(r + dr[d], c + dc[d]);
}
let count = 0;
for (let i = 0; i < n; i++) for (let j = 0; j < m; j++)
  if (rows[i][j] === "." && !seen[i][j]) { count++; fill(i, j); }
console.log(count);`;

const tomatoes = `${reading}const [m, n] = size.split(" ").map(Number), box = rows.map((row) => row.split(" ").map(Number));
const q = [];
for (let i = 0; i < n; i++) for (let j = 0; j < m; j++) if (box[i][j] === 1) q.push([i, j]);
for (const [r, c] of q)
  for (let d = 0; d < 4; d++) {
    const y = r + dr[d], x = c + dc[d];
    if (y < 0 || x < 0 || y >= n || x >= m || box[y][x] !== 0) continue;
    box[y][x] = box[r][c] + 1;
    q.push([y, x]);
  }
console.log(box.flat().includes(0) ? -1 : Math.max(...box.flat()) - 1);`;

const hook = ["cses-1192", "3 4\n#.#.\n..##\n###."];
const twoRipe = ["boj-7576", "5 2\n1 0 0 0 1\n0 -1 0 0 0"];

test.each([
  ["regions", rooms, hook, "seen"],
  ["regions by recursion", roomsByRecursion, hook, "seen"],
  ["many starts", tomatoes, twoRipe, "box"],
])("a right search for %s is drawn, and not blamed", (_, source, [judge, input], name) => {
  const { ending, cause, arrays } = searchOf(source, judge, input);
  expect([ending, cause, arrays[0]]).toEqual(["right", undefined, name]);
});

// biome-ignore format: a slip a line
test.each([
  ["a bound", rooms, ["x < 0", "x <= 0"], hook, { kind: "refused", line: 15, to: { row: 1, col: 0 } }],
  ["a bound in recursion", roomsByRecursion, ["c < 0", "c <= 0"], hook, { kind: "refused", line: 6, to: { row: 1, col: 0 } }],
  ["a direction", rooms, ["0, 1, -1]", "0, 1, 1]"], hook, { kind: "untried", line: 3 }],
  ["no test for walls", rooms, ['rows[y][x] === "#" || ', ""], hook, { kind: "illegal" }],
  ["a short scan", rooms, ["j < m", "j < m - 1"], hook, { kind: "unstarted", to: { row: 0, col: 3 } }],
  ["a count from 1", rooms, ["count = 0", "count = 1"], hook, { kind: "covered", line: undefined }],
  ["only one start", tomatoes, ["=== 1)", "=== 1 && !q.length)"], twoRipe, { kind: "unstarted", to: { row: 0, col: 4 } }],
  ["a day too many", tomatoes, [") - 1)", "))"], twoRipe, { kind: "covered" }],
])("%s", (_, right, [from, to], [judge, input], cause) => {
  expect(searchOf(right.replace(from, to), judge, input).cause).toMatchObject(cause);
});
