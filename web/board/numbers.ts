// Numbers in cells: heights, a number line, and what a search has found of each cell.
import type { Cell, GridMap } from "../../wasm/facade/types.ts";
import { endAt, isWall } from "../model/grid-map.ts";
import type { Look } from "./look.ts";
import { atLeast, type Ink, type Pen, visibleCells } from "./pen.ts";

/** Writes what `textAt` gives for each cell on show, in its middle or small in its corner. */
export function writeInCells(
  pen: Pen,
  map: GridMap,
  textAt: (index: number) => string | undefined,
  { fill = "text", isAside }: { fill?: Ink; isAside?: boolean } = {},
): void {
  const largest = isAside ? 0.26 : 0.44;
  if (pen.view.scale * largest < 6) return;
  const { firstRow, endRow, firstCol, endCol } = visibleCells(pen.view, map);
  for (let row = firstRow; row < endRow; row++) {
    for (let col = firstCol; col < endCol; col++) {
      const text = isWall(map, { row, col }) ? undefined : textAt(row * map.cols + col);
      const size = Math.min(largest, 1.4 / (text?.length ?? 1));
      if (!text || pen.view.scale * size < 6) continue;
      if (isAside) pen.text(text, col + 0.05, row + 0.15, { fill, size, align: "left" });
      else pen.text(text, col + 0.5, row + 0.5, { fill, size, bold: true });
    }
  }
}

const shadesOf = new WeakMap<Int32Array, Uint8Array>();

/** `shadeOf` gives a value its place in a palette. It is asked once for each array of values. */
export function shadeCells(
  pen: Pen,
  map: GridMap,
  values: Int32Array,
  shadeOf: (most: number) => (value: number) => number,
  palette: readonly (Ink | undefined)[],
  alphas: readonly number[],
): void {
  let shades = shadesOf.get(values);
  if (!shades) {
    shades = Uint8Array.from(values, shadeOf(values.reduce((a, b) => Math.max(a, b), 0)));
    shadesOf.set(values, shades);
  }
  pen.cells(map, palette, { values: shades, block: 1, across: map.cols }, alphas);
}

const heights = Array.from({ length: 16 }, (_, step) => step * 0.035);

/** Higher ground is darker. */
export function shadeHeights(pen: Pen, map: GridMap): void {
  if (map.numbers.length === 0) return;
  const shadeOf = (most: number) => (height: number) =>
    (height * (heights.length - 1)) / (most || 1);
  shadeCells(
    pen,
    map,
    map.numbers,
    shadeOf,
    heights.map(() => "key-5"),
    heights,
  );
}

/** Under a line of one row, and in the corners of a longer one. Where room is short, only some. */
function numberLine(pen: Pen, map: GridMap, first: number): void {
  const { scale } = pen.view;
  if (scale < 8) return;
  const size = atLeast(pen, 10, map.rows === 1 ? 0.36 : 0.26);
  const width = 0.62 * size * `${first + map.rows * map.cols}`.length;
  const step = [1, 2, 5, 10].find((every) => every >= width + 0.1) ?? 20;
  const style = { fill: "muted", size } as const;
  const { firstRow, endRow, firstCol, endCol } = visibleCells(pen.view, map);
  for (let row = firstRow; row < endRow; row += scale < 20 ? 5 - (row % 5) : 1) {
    for (let col = firstCol; col < endCol; col++) {
      const number = first + row * map.cols + col;
      if (number % step !== 0 || isWall(map, { row, col })) continue;
      if (map.rows === 1) pen.text(`${number}`, col + 0.5, 1 + size * 0.75, style);
      else pen.text(`${number}`, col + 0.05, row + size * 0.6, { ...style, align: "left" });
    }
  }
}

export function writeNumbers(pen: Pen, map: GridMap, { firstNumber, aside }: Look): void {
  if (firstNumber !== undefined) numberLine(pen, map, firstNumber);
  if (map.numbers.length === 0) return;
  const ends = [map.start, map.goal].map(({ row, col }) => (row < 0 ? -1 : row * map.cols + col));
  for (const isAside of [true, false]) {
    const belongs = (at: number) => (aside || ends.includes(at)) === isAside;
    writeInCells(pen, map, (at) => (belongs(at) ? `${map.numbers[at]}` : undefined), { isAside });
  }
}

/** Puts a cell's height back on top of a route that has crossed it. */
export function drawNumberOnRoute(pen: Pen, map: GridMap, cell: Cell): void {
  const text = `${map.numbers[cell.row * map.cols + cell.col]}`;
  const size = Math.min(0.4, 1.2 / text.length);
  if (pen.view.scale * size < 6 || endAt(map, cell)) return;
  const width = Math.max(0.62, size * 0.62 * text.length + 0.14);
  const style = { fill: "floor", stroke: "goal", width: 0.06 } as const;
  pen.rect(cell.col + 0.5 - width / 2, cell.row + 0.19, width, 0.62, style, 0.31);
  pen.text(text, cell.col + 0.5, cell.row + 0.5, { fill: "text", size, bold: true });
}
