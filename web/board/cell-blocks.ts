import type { Size } from "../model/grid-map.ts";
import { type View, visibleCells } from "./pen.ts";

/**
 * The cells on show, in square blocks `stride` wide for which the first cell speaks. A block is one
 * cell unless cells are smaller than pixels.
 */
export function blocksOn(view: View, size: Size) {
  const { firstRow, endRow, firstCol, endCol } = visibleCells(view, size);
  if (endRow <= firstRow || endCol <= firstCol) return undefined;
  // An odd stride keeps both the walls and the passages of a maze in the picture.
  const stride = view.scale >= 0.6 ? 1 : Math.floor(1 / view.scale) | 1;
  const top = firstRow - (firstRow % stride);
  const left = firstCol - (firstCol % stride);
  return { stride, top, left, endRow, endCol };
}
