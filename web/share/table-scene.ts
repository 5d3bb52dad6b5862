// One of a recording's tables, drawn in pixels as `CellTable` shows it.
import type { Cell } from "../../wasm/facade/types.ts";
import type { Ink, Pen } from "../board/pen.ts";
import { isWall } from "../model/grid-map.ts";
import type { Contents } from "../modes/debug/check/recording/contents.ts";
import type { Layout } from "../modes/debug/check/recording/layout.ts";

export interface Table {
  label: string;
  contents: Contents;
}

export interface Grid {
  layout: Layout;
  /** Of a cell. */
  side: number;
  signAt(cell: Cell): string;
}

/** The room for its label and its indexes. */
export const heads = { left: 34, top: 40 };

function drawCell(
  pen: Pen,
  x: number,
  y: number,
  cell: Cell,
  { layout, side, signAt }: Grid,
  { contents }: Table,
) {
  const { text = "", marks } = contents(cell);
  const has = (mark: string) => marks.includes(mark);
  const isSolid = isWall(layout.map, cell);
  pen.rect(x, y, side, side, {
    fill: isSolid ? "wall" : has("reached") ? "heat-0" : "floor",
    stroke: "grid",
    width: 1,
  });
  if (has("on-route") && !isSolid) pen.rect(x, y, side, side, { fill: "goal", alpha: 0.14 });
  const frame = (stroke: Ink, dash?: number) =>
    pen.rect(x + 2, y + 2, side - 4, side - 4, { stroke, width: 2, dash });
  if (has("wrong")) frame("error", 5);
  else if (has("visiting") || has("trying")) frame("text", has("visiting") ? undefined : 4);
  else if (has("on-route") && isSolid) frame("goal");
  const fill = isSolid ? "star" : has("on-route") ? "goal" : has("reached") ? "text" : "muted";
  const size = Math.min(side * 0.42, (side * 1.4) / Math.max(text.length, 2));
  const sign = signAt(cell);
  if (text)
    pen.text(text, x + side / 2, y + side / 2, {
      fill,
      size,
      bold: has("reached") || has("on-route"),
    });
  if (sign)
    pen.text(sign, x + 4, y + side / 5 + 1, {
      fill,
      size: side / 5 + 2,
      mono: true,
      align: "left",
    });
}

export function drawTable(pen: Pen, left: number, top: number, grid: Grid, table: Table): void {
  const { layout, side } = grid;
  const [x, y] = [left + heads.left, top + heads.top];
  const index = { fill: "muted", size: 11 } as const;
  pen.text(table.label, x, top + 10, { fill: "text", size: 14, bold: true, align: "left" });
  for (let col = 0; col < layout.map.cols; col++)
    pen.text(layout.colText(col), x + (col + 0.5) * side, y - 9, index);
  for (let row = 0; row < layout.map.rows; row++) {
    pen.text(layout.rowText(row), x - 5, y + (row + 0.5) * side, { ...index, align: "right" });
    for (let col = 0; col < layout.map.cols; col++)
      drawCell(pen, x + col * side, y + row * side, { row, col }, grid, table);
  }
}
