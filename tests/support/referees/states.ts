// The judges whose state is more than a cell.
import {
  countOf,
  fromArguments,
  fromLines,
  type Grid,
  must,
  mustHaveOne,
  type Referee,
} from "./input.ts";
import { at, beside, cellsOf, find, four, isOpen, relax, type State, walk } from "./search.ts";

/** A state is a cell, then the step that it faces. */
const ahead = ([row, col, down = 0, right = 0]: State): State => [
  row + down,
  col + right,
  down,
  right,
];
const turned = ([row, col, down = 0, right = 0]: State): State[] => [
  [row, col, right, down],
  [row, col, -right, -down],
];
const facingAnyWay = (cell: State) => four.map((way): State => [cell[0], cell[1], ...way]);

/** Both marbles roll a cell at a time until neither can. One that has dropped is at -1, -1. */
function tilt(grid: Grid, state: State, [down, right]: [number, number]): State {
  let marbles = [state.slice(0, 2), state.slice(2)] as State[];
  for (let tick = 0; tick < 20; tick++)
    for (const [which, [row, col]] of marbles.entries()) {
      const next: State = [row + down, col + right];
      if (row < 0 || at(grid, next) === "#" || String(marbles[1 - which]) === String(next))
        continue;
      marbles = marbles.with(which, at(grid, next) === "O" ? [-1, -1] : next);
    }
  return marbles.flat() as State;
}

export const states: Record<string, Referee> = {
  "leetcode-864": fromArguments(
    { sides: [1, 30], cell: /[.#@a-fA-F]/, rows: "strings" },
    (grid) => {
      const count = grid.flat().filter((sign) => /[a-f]/.test(sign)).length;
      const keys = "abcdef".slice(0, count);
      mustHaveOne(grid, `@a${keys}${keys.toUpperCase()}`);
      must(
        grid.flat().filter((sign) => /[A-F]/.test(sign)).length === count,
        "a key for each lock",
      );
      const bitOf = (sign = "") => (keys.includes(sign) ? 1 << keys.indexOf(sign) : 0);
      const steps = (from: State) =>
        beside(from)
          .filter(isOpen(grid, "#"))
          .flatMap(([row, col, held = 0]): State[] => {
            const sign = at(grid, [row, col]) ?? "";
            const isLocked = /[A-F]/.test(sign) && (held & bitOf(sign.toLowerCase())) === 0;
            return isLocked ? [] : [[row, col, held | bitOf(sign)]];
          });
      const ends = cellsOf(grid).map((cell): State => [...cell, 2 ** count - 1]);
      return walk([[...find(grid, "@"), 0]], steps)(...ends);
    },
  ),
  "boj-1726": fromLines((input) => {
    const [rows, cols] = input.numbers([1, 100], [1, 100]);
    const open = isOpen(input.grid(rows, cols, /^[01]$/, " "), "1");
    const readState = (): State => {
      const [row, col, way] = input.numbers([1, rows], [1, cols], [1, 4]);
      const [east, west, south, north] = [1, 2, 3, 4].map((code) => Number(way === code));
      return [row - 1, col - 1, Number(south) - Number(north), Number(east) - Number(west)];
    };
    const [start, goal] = [readState(), readState()];
    const commands = (from: State) => {
      const run = [];
      for (let to = ahead(from); run.length < 3 && open(to); to = ahead(to)) run.push(to);
      return [...run, ...turned(from)];
    };
    const fewest = walk([start], commands)(goal);
    must(open(start) && fewest >= 0, "a route");
    return fewest;
  }),
  "boj-2151": fromLines((input) => {
    const [side] = input.numbers([2, 50]);
    const grid = input.grid(side, side, /[#.!*]/);
    must(countOf(grid, "#") === 2, "two doors");
    const [starts = [], goals = []] = cellsOf(grid, ["#"]).map(facingAnyWay);
    const moves = (from: State, cost: number) =>
      [from, ...(at(grid, from) === "!" ? turned(from) : [])]
        .map((facing, turns): [State, number] => [ahead(facing), cost + Math.sign(turns)])
        .filter(([to]) => isOpen(grid, "*")(to));
    const fewest = relax(starts, moves)(...goals);
    must(fewest >= 0, "a route");
    return fewest;
  }),
  "boj-13460": fromLines((input) => {
    const [rows, cols] = input.numbers([3, 10], [3, 10]);
    const grid = input.grid(rows, cols, /[.#ORB]/);
    mustHaveOne(grid, "ORB");
    const isInside = (cell: State) => beside(cell).every((next) => at(grid, next));
    must(cellsOf(grid, [...".ORB"]).every(isInside), "a wall all round");
    const tilts = (from: State, cost: number) =>
      cost < 10 ? four.map((way) => tilt(grid, from, way)) : [];
    const wins = cellsOf(grid).map((blue): State => [-1, -1, ...blue]);
    return walk([[...find(grid, "R"), ...find(grid, "B")]], tilts)(...wins);
  }),
};
