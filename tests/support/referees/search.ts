// The slow and obvious way to every answer.
import type { Grid } from "./input.ts";

/** A row and a column, then whatever else a state has. */
export type State = [number, number, ...number[]];
export type Ways = [down: number, right: number][];

const around = (reach: number): Ways => {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  return steps.flatMap((down) => steps.map((right): [number, number] => [down, right]));
};
export const four = around(1).filter(([down, right]) => Math.abs(down + right) === 1);
export const eight = around(1).filter(([down, right]) => down !== 0 || right !== 0);
export const square = around(2);
export const jumps = square.filter(([down, right]) => Math.abs(down * right) === 2);

export const at = (grid: Grid, [row, col]: State): string | undefined => grid[row]?.[col];

export const cellsOf = (grid: Grid, signs?: string[]): State[] =>
  grid
    .flatMap((cells, row) => cells.map((_, col): State => [row, col]))
    .filter((cell) => !signs || signs.includes(at(grid, cell) ?? ""));

export const find = (grid: Grid, sign: string): State => cellsOf(grid, [sign])[0] ?? [-1, -1];

export const beside = ([row, col, ...rest]: State, ways = four): State[] =>
  ways.map(([down, right]) => [row + down, col + right, ...rest]);

export const isOpen = (grid: Grid, wall: string) => (cell: State) =>
  (at(grid, cell) ?? wall) !== wall;

/** Lowers costs until none can be lowered. `moves` gives each next state with its whole cost. */
export function relax(starts: State[], moves: (from: State, cost: number) => [State, number][]) {
  const costs = new Map(starts.map((state) => [String(state), 0]));
  const waiting = [...starts];
  for (const from of waiting)
    for (const [to, cost] of moves(from, costs.get(String(from)) ?? 0)) {
      if (cost >= (costs.get(String(to)) ?? Number.POSITIVE_INFINITY)) continue;
      costs.set(String(to), cost);
      waiting.push(to);
    }
  /** The least cost of any of the states, or -1. */
  return (...states: State[]): number => {
    const found = states.flatMap((state) => costs.get(String(state)) ?? []);
    return found.length > 0 ? Math.min(...found) : -1;
  };
}

export const walk = (starts: State[], next: (from: State, cost: number) => State[]) =>
  relax(starts, (from, cost) => next(from, cost).map((to) => [to, cost + 1]));

/** Steps in a grid whose floors, of `rows` rows each, lie under one another. */
export function stepsOnFloors(grid: Grid, wall: string, rows = grid.length) {
  const floorOf = ([row]: State) => Math.floor(row / rows);
  return (from: State): State[] => {
    const level = beside(from).filter((to) => floorOf(to) === floorOf(from));
    const stairs = [-rows, rows].map((down): State => [from[0] + down, from[1]]);
    return [...level, ...stairs].filter(isOpen(grid, wall));
  };
}
