// How a program numbers the cells of a map: by row and column, by floor too, or along a line.
import type { Axes } from "../../../../../wasm/facade/program-search.ts";
import { numbersIn, type Value } from "../../../../../wasm/facade/recording.ts";
import type { Cell, GridMap, PuzzleInfo } from "../../../../../wasm/facade/types.ts";
import { isWall, type Size } from "../../../../model/grid-map.ts";

export interface Place {
  /** On the map, from 0. */
  cell: Cell;
  /** The rest of the key, such as "1" or "2,0". */
  layer: string;
}

export class Layout {
  private readonly rowsPerFloor: number;

  constructor(
    readonly map: GridMap,
    private readonly puzzle: Pick<PuzzleInfo, "line" | "hasFloors">,
    /** The program's first row and column. */
    readonly origin: number,
  ) {
    this.rowsPerFloor = map.rows / map.floors;
  }

  get size(): Size {
    return this.map;
  }

  isWall(cell: Cell): boolean {
    return isWall(this.map, cell);
  }

  rowText(row: number): string {
    const { line, hasFloors } = this.puzzle;
    if (line) return String(line.first + row * this.map.cols);
    return hasFloors
      ? `${Math.floor(row / this.rowsPerFloor) + this.origin}, ${(row % this.rowsPerFloor) + this.origin}`
      : String(row + this.origin);
  }

  colText(col: number): string {
    return this.puzzle.line ? `+${col}` : String(col + this.origin);
  }

  /** Such as (2, 1). */
  cellText({ row, col }: Cell): string {
    return this.puzzle.line
      ? String(Number(this.rowText(row)) + col)
      : `(${this.rowText(row)}, ${this.colText(col)})`;
  }

  /** Such as (0, -1). */
  offsetText(from: Cell, to: Cell): string {
    const floorOf = ({ row }: Cell) => Math.floor(row / this.rowsPerFloor);
    const floors = this.puzzle.hasFloors ? [floorOf(to) - floorOf(from)] : [];
    const rows = to.row - from.row - (floors[0] ?? 0) * this.rowsPerFloor;
    return `(${[...floors, rows, to.col - from.col].join(", ")})`;
  }

  /** Nothing for the key of a whole row. */
  placeOf(key: Value[], axes: Axes): Place | undefined {
    const { line, hasFloors } = this.puzzle;
    const numbers = numbersIn(key);
    const [row, col] = [numbers[axes.row], numbers[axes.col]];
    if (row === undefined || col === undefined) return undefined;
    if (hasFloors) {
      const floor = numbers[axes.floor ?? 0];
      const onFloor = row - this.origin;
      if (floor === undefined || onFloor < 0 || onFloor >= this.rowsPerFloor) return undefined;
      return {
        cell: { row: (floor - this.origin) * this.rowsPerFloor + onFloor, col: col - this.origin },
        layer: numbers.slice(3).join(),
      };
    }
    const { cols } = this.map;
    const index = row - (line?.first ?? 0);
    const cell =
      axes.row === axes.col ? { row: Math.floor(index / cols), col: index % cols } : { row, col };
    return {
      cell: { row: cell.row - this.origin, col: cell.col - this.origin },
      layer: numbers.filter((_, at) => at !== axes.row && at !== axes.col).join(),
    };
  }

  /** The axes of a value that has the map's shape. With `isPadded`, it may be any amount larger. */
  axesOf(value: Value | undefined, isPadded: boolean): Omit<Axes, "variable"> | undefined {
    const { map, puzzle, rowsPerFloor } = this;
    if (puzzle.line)
      return typeof value === "object" && value && !("fields" in value)
        ? { row: 0, col: 0 }
        : undefined;
    const isRow = (row: Value) =>
      Array.isArray(row) || (typeof row === "string" && row.length >= map.cols);
    const isFloor = (rows: Value | undefined) =>
      Array.isArray(rows) &&
      rows.length >= rowsPerFloor &&
      (isPadded || rows.length <= rowsPerFloor + 2) &&
      rows.slice(this.origin, rowsPerFloor).every(isRow);
    if (!puzzle.hasFloors) return isFloor(value) ? { row: 0, col: 1 } : undefined;
    const isBuilding =
      Array.isArray(value) &&
      value.length >= map.floors &&
      value.slice(0, map.floors).every(isFloor);
    return isBuilding ? { row: 1, col: 2 } : undefined;
  }
}
