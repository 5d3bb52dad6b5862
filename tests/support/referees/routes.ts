import { fromArguments, fromLines, type Grid, must, mustHaveOne, type Referee } from "./input.ts";
import {
  at,
  beside,
  cellsOf,
  eight,
  find,
  isOpen,
  jumps,
  relax,
  type State,
  square,
  stepsOnFloors,
  walk,
} from "./search.ts";

const stepsBetween = (grid: Grid, wall: string, from: string, to: string, rows?: number) =>
  walk([find(grid, from)], stepsOnFloors(grid, wall, rows))(find(grid, to));

export const routes: Record<string, Referee> = {
  // It leaves out the route, of which there may be many.
  "cses-1193": fromLines((input) => {
    const [rows, cols] = input.numbers([1, 1000], [1, 1000]);
    const grid = input.grid(rows, cols, /[.#AB]/);
    mustHaveOne(grid, "AB");
    const steps = stepsBetween(grid, "#", "A", "B");
    return steps < 0 ? "NO" : `YES\n${steps}`;
  }),
  "leetcode-1091": fromArguments({ sides: [1, 100], cell: /^[01]$/, square: true }, (grid) => {
    const open = isOpen(grid, "1");
    const starts: State[] = open([0, 0]) ? [[0, 0]] : [];
    const last = grid.length - 1;
    const steps = walk(starts, (from) => beside(from, eight).filter(open))([last, last]);
    return steps < 0 ? -1 : steps + 1;
  }),
  "leetcode-1926": fromArguments({ sides: [1, 100], cell: /^"[.+]"$/ }, (grid, entrance) => {
    const start = entrance as State;
    must(start.length === 2 && at(grid, start) === ".", "an open entrance");
    const isExit = (cell: State) =>
      String(cell) !== String(start) && beside(cell).some((next) => !at(grid, next));
    return walk([start], stepsOnFloors(grid, "+"))(...cellsOf(grid).filter(isExit));
  }),
  "boj-7562": fromLines((input) =>
    input.counted(() => {
      const [side] = input.numbers([4, 300]);
      const start = input.numbers([0, side - 1], [0, side - 1]);
      const goal = input.numbers([0, side - 1], [0, side - 1]);
      const isOnBoard = (cell: State) => cell.every((place) => place >= 0 && place < side);
      return walk([start], (from) => beside(from, jumps).filter(isOnBoard))(goal);
    }),
  ),
  "boj-6593": fromLines((input) =>
    input.until("0 0 0", () => {
      const [floors, rows, cols] = input.numbers([1, 30], [1, 30], [1, 30]);
      const grid = Array.from({ length: floors }).flatMap(() => {
        const floor = input.grid(rows, cols, /[#.SE]/);
        must(input.line() === "", "a blank line");
        return floor;
      });
      mustHaveOne(grid, "SE");
      const minutes = stepsBetween(grid, "#", "S", "E", rows);
      return minutes < 0 ? "Trapped!" : `Escaped in ${minutes} minute(s).`;
    }),
  ),
  "programmers-159993": fromArguments(
    { sides: [5, 100], cell: /[SLEOX]/, rows: "strings" },
    (grid) => {
      mustHaveOne(grid, "SLE");
      const [first, second] = [
        stepsBetween(grid, "X", "S", "L"),
        stepsBetween(grid, "X", "L", "E"),
      ];
      return first < 0 || second < 0 ? -1 : first + second;
    },
  ),
  "atcoder-abc176-d": fromLines((input) => {
    const [rows, cols] = input.numbers([1, 1000], [1, 1000]);
    const readCell = (): State => {
      const [row, col] = input.numbers([1, rows], [1, cols]);
      return [row - 1, col - 1];
    };
    const [start, goal] = [readCell(), readCell()];
    const open = isOpen(input.grid(rows, cols, /[.#]/), "#");
    must(open(start) && open(goal) && String(start) !== String(goal), "two open ends");
    const moves = (from: State, cost: number) =>
      [
        ...beside(from).map((to): [State, number] => [to, cost]),
        ...beside(from, square).map((to): [State, number] => [to, cost + 1]),
      ].filter(([to]) => open(to));
    return relax([start], moves)(goal);
  }),
};
