// What is known of every cell at once: its distance or its region, and when a hazard closes it.
import { countsRegions } from "../../wasm/facade/answers.ts";
import type { GridMap } from "../../wasm/facade/types.ts";
import { inkOf } from "../board/kinds.ts";
import { shadeCells, writeInCells } from "../board/numbers.ts";
import type { Ink, Pen, Scene } from "../board/pen.ts";
import type { Puzzle } from "./puzzle.ts";

const waves = [undefined, "heat-0", "heat-1", "heat-2", "heat-3", "heat-4"] as const;
const regions = [undefined, "key-0", "key-1", "key-2", "key-3", "key-4", "goal"] as const;

export const regionInk = (region: number): Ink => regions[1 + ((region - 1) % 6)] ?? "goal";

/** Whether its regions are of kinds that have colours already. */
export const keepsOwnColours = (puzzle: Puzzle): boolean =>
  countsRegions(puzzle) && puzzle.look.kinds.some(({ ink }) => ink);

/** Waves go from pale to dark, and regions take their colours in turn. */
export function tintCells(pen: Pen, map: GridMap, puzzle: Puzzle, cells: Int32Array): void {
  if (!countsRegions(puzzle)) {
    const waveOf = (most: number) => (cost: number) => (cost < 0 ? 0 : 1 + (cost * 5) / (most + 1));
    shadeCells(
      pen,
      map,
      cells,
      waveOf,
      waves,
      waves.map(() => 0.8),
    );
  } else if (!keepsOwnColours(puzzle)) {
    const colourOf = () => (region: number) => (region < 0 ? 0 : 1 + ((region - 1) % 6));
    shadeCells(
      pen,
      map,
      cells,
      colourOf,
      regions,
      regions.map(() => 0.4),
    );
  }
}

/** A cross marks an open cell that is never reached. */
export function labelCells(pen: Pen, map: GridMap, puzzle: Puzzle, cells: Int32Array): void {
  const isStart = (at: number) =>
    cells[at] === 0 && !countsRegions(puzzle) && puzzle.leastMoveCost > 0;
  writeInCells(pen, map, (at) =>
    (cells[at] ?? -1) < 0 || isStart(at) ? undefined : `${cells[at]}`,
  );
  if (!countsRegions(puzzle))
    writeInCells(pen, map, (at) => (cells[at] === -1 ? "×" : undefined), { fill: "error" });
}

/** Of its hazard, or else of water. */
export function hazardInk({ look }: Puzzle): Ink {
  const hazard = look.kinds.find(({ role }) => role === "hazard");
  return hazard ? inkOf(hazard) : "free";
}

/** The cells that are closed once so much is paid, and paler those that close next. */
export function closedScene(
  map: GridMap,
  puzzle: Puzzle,
  deadlines: Int32Array,
  paid: number,
): Scene {
  const shadeOf = (deadline: number) =>
    deadline < 0 || deadline > paid + 1 ? 0 : deadline > paid ? 1 : 2;
  const fill = hazardInk(puzzle);
  const raster = { values: Uint8Array.from(deadlines, shadeOf), block: 1, across: map.cols };
  return (pen) => pen.cells(map, [undefined, fill, fill], raster, [0, 0.12, 0.34]);
}

/** When each cell closes, small in its corner. */
export function labelDeadlines(
  pen: Pen,
  map: GridMap,
  puzzle: Puzzle,
  deadlines: Int32Array,
): void {
  const textAt = (at: number) => ((deadlines[at] ?? 0) > 0 ? `${deadlines[at]}` : undefined);
  writeInCells(pen, map, textAt, { fill: hazardInk(puzzle), isAside: true });
}
