import { countOf, fromArguments, fromLines, type Grid, must, type Referee } from "./input.ts";
import { at, beside, cellsOf, eight, four } from "./search.ts";

/** Of the regions of like cells, smallest first. It rubs out the grid. */
function sizesIn(grid: Grid, blank: string, ways = four): number[] {
  const sizes = cellsOf(grid).map((first) => {
    const sign = at(grid, first);
    const waiting = sign === blank ? [] : [first];
    let size = 0;
    for (const cell of waiting) {
      if (at(grid, cell) !== sign) continue;
      grid[cell[0]]?.splice(cell[1], 1, blank);
      size++;
      waiting.push(...beside(cell, ways));
    }
    return size;
  });
  return sizes.filter((size) => size > 0).sort((a, b) => a - b);
}

const filled = (rows: number, cols: number, sign: string): Grid =>
  Array.from({ length: rows }, () => Array(cols).fill(sign));
const recoloured = (grid: Grid, change: (sign: string) => string) =>
  grid.map((row) => row.map(change));

const bit = /^[01]$/;

export const regions: Record<string, Referee> = {
  "boj-2667": fromLines((input) => {
    const [side] = input.numbers([5, 25]);
    const sizes = sizesIn(input.grid(side, side, bit), "0");
    return [sizes.length, ...sizes].join("\n");
  }),
  "boj-1012": fromLines((input) =>
    input.counted(() => {
      const [cols, rows, count] = input.numbers([1, 50], [1, 50], [1, 2500]);
      const grid = filled(rows, cols, "0");
      for (let left = count; left > 0; left--) {
        const [col, row] = input.numbers([0, cols - 1], [0, rows - 1]);
        grid[row]?.fill("1", col, col + 1);
      }
      must(countOf(grid, "1") === count, "no place twice");
      return sizesIn(grid, "0").length;
    }),
  ),
  "boj-1926": fromLines((input) => {
    const [rows, cols] = input.numbers([1, 500], [1, 500]);
    const sizes = sizesIn(input.grid(rows, cols, bit, " "), "0");
    return `${sizes.length}\n${sizes.at(-1) ?? 0}`;
  }),
  "boj-2583": fromLines((input) => {
    const [rows, cols, count] = input.numbers([1, 100], [1, 100], [1, 100]);
    const grid = filled(rows, cols, ".");
    for (let left = count; left > 0; left--) {
      const [x1, y1, x2, y2] = input.numbers([0, cols], [0, rows], [0, cols], [0, rows]);
      must(x1 < x2 && y1 < y2, "corners in order");
      for (const row of grid.slice(y1, y2)) row.fill("#", x1, x2);
    }
    const sizes = sizesIn(grid, "#");
    must(sizes.length > 0, "an uncovered cell");
    return `${sizes.length}\n${sizes.join(" ")}`;
  }),
  "boj-2468": fromLines((input) => {
    const [side] = input.numbers([2, 100]);
    const grid = input.grid(side, side, /^([1-9]\d?|100)$/, " ");
    const dryAt = (level: number) => recoloured(grid, (sign) => (+sign > level ? "1" : "0"));
    const levels = [...new Set([0, ...grid.flat().map(Number)])];
    return Math.max(...levels.map((level) => sizesIn(dryAt(level), "0").length));
  }),
  "boj-4963": fromLines((input) =>
    input.until("0 0", () => {
      const [cols, rows] = input.numbers([1, 50], [1, 50]);
      return sizesIn(input.grid(rows, cols, bit, " "), "0", eight).length;
    }),
  ),
  "boj-10026": fromLines((input) => {
    const [side] = input.numbers([1, 100]);
    const grid = input.grid(side, side, /[RGB]/);
    const merged = recoloured(grid, (sign) => sign.replace("G", "R"));
    return `${sizesIn(grid, "").length} ${sizesIn(merged, "").length}`;
  }),
  "leetcode-200": fromArguments(
    { sides: [1, 300], cell: /^"[01]"$/ },
    (grid) => sizesIn(grid, "0").length,
  ),
  "leetcode-695": fromArguments(
    { sides: [1, 50], cell: bit },
    (grid) => sizesIn(grid, "0").at(-1) ?? 0,
  ),
  "cses-1192": fromLines((input) => {
    const [rows, cols] = input.numbers([1, 1000], [1, 1000]);
    return sizesIn(input.grid(rows, cols, /[.#]/), "#").length;
  }),
};
