import type { GridMap } from "../../../wasm/facade/types.ts";
import { disc } from "../../board/marks.ts";
import { type Pen, visibleCells } from "../../board/pen.ts";
import { isWall } from "../../model/grid-map.ts";

export const spaceDepth = 0.5;

/** Scattered, yet the same at every repaint. */
function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1) * 43758.5453;
  return wave - Math.floor(wave);
}

export function drawStars(pen: Pen, col: number, top: number, depth: number): void {
  for (let star = 0; star < 4; star++) {
    const seed = col * 7 + star * 1.7 + top;
    const x = col + (star + 0.15 + 0.7 * scatter(seed)) / 4;
    const y = top + depth * (0.14 + 0.72 * scatter(seed + 0.3));
    const size = Math.max(1.2 / pen.view.scale, 0.02 + 0.045 * scatter(seed + 0.6));
    pen.shape(disc, x, y, { size }, { fill: "star", alpha: 0.45 + 0.55 * scatter(seed + 0.9) });
  }
}

/** Stars above and below the map, spilling in wherever no wall closes the edge. */
export function drawSpace(pen: Pen, map: GridMap): void {
  const { firstCol, endCol } = visibleCells(pen.view, map);
  for (const above of [true, false]) {
    const top = above ? -spaceDepth : map.rows;
    pen.rect(firstCol, top, endCol - firstCol, spaceDepth, { fill: "space" });
    if (pen.view.scale < 10) continue;
    for (let col = firstCol; col < endCol; col++) {
      drawStars(pen, col, top, spaceDepth);
      if (isWall(map, { row: above ? 0 : map.rows - 1, col })) continue;
      for (let depth = 0.04; depth < 0.5; depth += 0.04) {
        pen.rect(col, above ? 0 : map.rows - depth, 1, depth, {
          fill: "space",
          alpha: 0.13 - depth / 4,
        });
      }
    }
  }
}
