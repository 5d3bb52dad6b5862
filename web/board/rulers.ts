import type { GridMap } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import type { Arrangement } from "./arrangement.ts";
import type { Look } from "./look.ts";
import { type Pen, visibleCells } from "./pen.ts";
import { gutter } from "./viewport.ts";

/** The numbers from 1 to label, between two indices, so that they are `room` pixels apart. */
function labels(first: number, end: number, scale: number, room: number): number[] {
  const steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
  const step = steps.find((candidate) => candidate * scale >= room) ?? 2000;
  const numbers = first === 0 && (step - 1) * scale >= room ? [1] : [];
  for (let n = Math.ceil((first + 1) / step) * step; n <= end; n += step) numbers.push(n);
  return numbers;
}

/** Each floor's name, and with `numbered` its rows and columns, as far as the gaps have room. */
export function labelFloors(
  pen: Pen,
  { pieces, gap }: Arrangement,
  numbered: boolean,
  lettering: number,
): void {
  const pixel = lettering / pen.view.scale;
  const scale = 1 / pixel;
  if (gap * scale < 14) return;
  const hasNumbers = numbered && gap * scale >= 32;
  const style = { fill: "muted", size: 12 * pixel } as const;
  for (const [floor, { row, rows, cols, dx, dy }] of pieces.entries()) {
    const top = row + dy;
    const name = { ...style, fill: "text", bold: true, align: "left" } as const;
    const text = cols * scale < 44 ? `${floor + 1}` : t().board.floor(floor + 1);
    pen.text(text, dx, top - (hasNumbers ? 24 : 8) * pixel, name);
    if (!hasNumbers) continue;
    for (const n of labels(0, cols, scale, 22))
      pen.text(`${n}`, dx + n - 0.5, top - 9 * pixel, style);
    for (const n of labels(0, rows, scale, 15))
      pen.text(`${n}`, dx - 6 * pixel, top + n - 0.5, { ...style, align: "right" });
  }
}

/** Row and column numbers: beside the map, or along the screen's edge once the map passes it. */
export function drawRulers(
  pen: Pen,
  map: Pick<GridMap, "rows" | "cols" | "floors">,
  look: Pick<Look, "margin" | "firstNumber">,
  lettering = 1,
): void {
  // A number line has its numbers in its cells.
  if (look.firstNumber !== undefined) return;
  const { margin } = look;
  const { view } = pen;
  const pixel = lettering / view.scale;
  const scale = 1 / pixel;
  const { firstRow, endRow, firstCol, endCol } = visibleCells(view, map);
  const left = Math.max(0, view.left + gutter.left * pixel);
  const top = Math.max(-margin, view.top + gutter.top * pixel);
  const cover = { fill: "page" } as const;
  if (top > -margin) pen.rect(view.left, view.top, view.right - view.left, top - view.top, cover);
  if (left > 0) pen.rect(view.left, view.top, left - view.left, view.bottom - view.top, cover);

  const style = { fill: "muted", size: (map.rows > 999 ? 10.5 : 12) * pixel } as const;
  for (const n of labels(firstCol, endCol, scale, 8 * String(endCol).length + 6)) {
    if (n - 0.5 >= left) pen.text(String(n), n - 0.5, top - 11 * pixel, style);
  }
  for (const n of labels(firstRow, endRow, scale, scale < 8 ? 28 : 15)) {
    if (n - 0.5 >= top)
      pen.text(String(((n - 1) % (map.rows / map.floors)) + 1), left - 6 * pixel, n - 0.5, {
        ...style,
        align: "right",
      });
  }
}
