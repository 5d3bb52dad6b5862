// How scenes are described: in cells, with colours named by design token, and no word of a canvas.
import type { Bits, Size } from "../model/grid-map.ts";
import type { Arrangement } from "./arrangement.ts";

export const inks = [
  "page",
  "surface",
  "text",
  "muted",
  "floor",
  "grid",
  "wall",
  "space",
  "star",
  "free",
  "free-soft",
  "paid",
  "paid-text",
  "paid-soft",
  "goal",
  "error",
  "error-soft",
  "warning-soft",
  "heat-0",
  "heat-1",
  "heat-2",
  "heat-3",
  "heat-4",
  "heat-5",
  "key-0",
  "key-1",
  "key-2",
  "key-3",
  "key-4",
  "key-5",
] as const;
export type Ink = (typeof inks)[number];

export interface Style {
  fill?: Ink;
  stroke?: Ink;
  width?: number;
  dash?: number;
  alpha?: number;
}

export interface TextStyle {
  fill: Ink;
  size: number;
  bold?: boolean;
  mono?: boolean;
  align?: "left" | "center" | "right";
}

/** How a 24 × 24 drawing is put on a point. */
export interface Pose {
  size: number;
  /** Quarter turns clockwise. */
  turns?: number;
  upsideDown?: boolean;
}

/** The part of the plane on show. x runs along columns and y down rows; a cell is 1 × 1. */
export interface View {
  /** Pixels a cell. */
  scale: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A value for every cell: a bit each, or a byte for each square block of them. */
export type Raster = { bits: Bits } | { values: Uint8Array; block: number; across: number };

export type Palette = readonly (Ink | undefined)[];

export interface Pen {
  readonly view: View;
  /** Where the map is shown in pieces: how, and the pen that draws on the screen. */
  readonly arranged?: { pen: Pen; arrangement: Arrangement };
  rect(x: number, y: number, width: number, height: number, style: Style, radius?: number): void;
  /** Each polyline is x, y, x, y, … */
  lines(polylines: Iterable<readonly number[]>, style: Style): void;
  /** SVG path data, centred on the point. A stroke's width is in the drawing's own units. */
  shape(path: string, x: number, y: number, pose: Pose, style: Style): void;
  text(text: string, x: number, y: number, style: TextStyle): void;
  /** Fills each cell with the palette entry that its value picks. Its cost follows pixels, not cells. */
  cells(size: Size, palette: Palette, raster: Raster, alphas?: readonly number[]): void;
  /** Draws `scene` paler. */
  faded(alpha: number, scene: () => void): void;
}

export type Scene = (pen: Pen) => void;

/** Whether the box between two cells is on show, give or take a cell. */
export function isVisible(
  view: View,
  rowA: number,
  colA: number,
  rowB = rowA,
  colB = colA,
): boolean {
  return (
    Math.max(colA, colB) + 2 > view.left &&
    Math.min(colA, colB) - 1 < view.right &&
    Math.max(rowA, rowB) + 2 > view.top &&
    Math.min(rowA, rowB) - 1 < view.bottom
  );
}

/** The rows and columns on show; the ends are exclusive. */
export function visibleCells(view: View, size: Size) {
  return {
    firstRow: Math.max(0, Math.floor(view.top)),
    endRow: Math.min(size.rows, Math.ceil(view.bottom)),
    firstCol: Math.max(0, Math.floor(view.left)),
    endCol: Math.min(size.cols, Math.ceil(view.right)),
  };
}

/** `cells` long, but never under `pixels` on screen. */
export function atLeast(pen: Pen, pixels: number, cells: number): number {
  return Math.max(cells, pixels / pen.view.scale);
}
