import {
  countOf,
  fromArguments,
  fromLines,
  type Grid,
  must,
  mustHaveOne,
  type Referee,
} from "./input.ts";
import { at, beside, cellsOf, find, isOpen, type State, stepsOnFloors, walk } from "./search.ts";

function daysToRipen(grid: Grid, [ripe, unripe, empty]: [string, string, string], rows?: number) {
  const dayOf = walk(cellsOf(grid, [ripe]), stepsOnFloors(grid, empty, rows));
  const days = cellsOf(grid, [unripe]).map((cell) => dayOf(cell));
  return days.includes(-1) ? -1 : days.reduce((a, b) => Math.max(a, b), 0);
}

function tomatoes(grid: Grid, rows?: number): number {
  must(countOf(grid, "-1") < grid.flat().length, "a tomato");
  return daysToRipen(grid, ["1", "0", "-1"], rows);
}

/** Plays it out minute by minute. With no `den`, the way out is off the grid. */
function minutesToEscape(grid: Grid, [runner, hazard, wall, den]: string[]): number | undefined {
  mustHaveOne(grid, `${runner}${den ?? ""}`);
  const free = (cell: State) => ![undefined, wall, den, hazard].includes(at(grid, cell));
  const visited = new Set<string>();
  const isNew = (cell: State) => !visited.has(String(cell)) && visited.add(String(cell));
  let places = [find(grid, runner ?? "")];
  let front = cellsOf(grid, [hazard ?? ""]);
  for (let minute = 1; places.length > 0; minute++) {
    const next = places.flatMap((cell) => beside(cell));
    if (next.some((cell) => at(grid, cell) === den)) return minute;
    front = front
      .flatMap((cell) => beside(cell))
      .filter((cell) => free(cell) && grid[cell[0]]?.splice(cell[1], 1, hazard ?? ""));
    places = next.filter((cell) => free(cell) && isNew(cell));
  }
  return undefined;
}

const fruit = /^(-1|0|1)$/;

export const spreading: Record<string, Referee> = {
  "boj-7576": fromLines((input) => {
    const [cols, rows] = input.numbers([2, 1000], [2, 1000]);
    return tomatoes(input.grid(rows, cols, fruit, " "));
  }),
  "boj-7569": fromLines((input) => {
    const [cols, rows, floors] = input.numbers([2, 100], [2, 100], [1, 100]);
    return tomatoes(input.grid(rows * floors, cols, fruit, " "), rows);
  }),
  "leetcode-994": fromArguments({ sides: [1, 10], cell: /^[012]$/ }, (grid) =>
    daysToRipen(grid, ["2", "1", "0"]),
  ),
  "boj-14940": fromLines((input) => {
    const [rows, cols] = input.numbers([2, 1000], [2, 1000]);
    const grid = input.grid(rows, cols, /^[012]$/, " ");
    mustHaveOne(grid, "2");
    const stepsTo = walk([find(grid, "2")], (from) => beside(from).filter(isOpen(grid, "0")));
    const lineOf = (cells: string[], row: number) =>
      cells.map((sign, col) => (sign === "0" ? 0 : stepsTo([row, col]))).join(" ");
    return grid.map(lineOf).join("\n");
  }),
  "leetcode-542": fromArguments({ sides: [1, 10_000], cell: /^[01]$/ }, (grid) => {
    const zeros = cellsOf(grid, ["0"]);
    must(zeros.length > 0 && grid.flat().length <= 10_000, "a 0, and few enough cells");
    const nearest = (row: number, col: number) =>
      Math.min(...zeros.map(([r, c]) => Math.abs(r - row) + Math.abs(c - col)));
    return grid.map((cells, row) => cells.map((_, col) => nearest(row, col)));
  }),
  "boj-4179": fromLines((input) => {
    const [rows, cols] = input.numbers([1, 1000], [1, 1000]);
    return minutesToEscape(input.grid(rows, cols, /[#.JF]/), [..."JF#"]) ?? "IMPOSSIBLE";
  }),
  "boj-5427": fromLines((input) =>
    input.counted(() => {
      const [cols, rows] = input.numbers([1, 1000], [1, 1000]);
      return minutesToEscape(input.grid(rows, cols, /[#.@*]/), [..."@*#"]) ?? "IMPOSSIBLE";
    }),
  ),
  "boj-3055": fromLines((input) => {
    const [rows, cols] = input.numbers([1, 50], [1, 50]);
    return minutesToEscape(input.grid(rows, cols, /[.*XDS]/), [..."S*XD"]) ?? "KAKTUS";
  }),
};
