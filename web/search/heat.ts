import { costOf, isExpanded } from "../../wasm/facade/states.ts";
import { type Pen, visibleCells } from "../board/pen.ts";
import type { StateLayout } from "./state-marks.ts";

export const heat = ["heat-1", "heat-2", "heat-3", "heat-4", "heat-5"] as const;

/** Colours blocks of a few pixels, since the cells where a search can rest may be few and far apart. */
export function drawHeat(pen: Pen, { lane, layers, level }: StateLayout): void {
  const { frame, states, map, summary } = lane;
  const block = Math.ceil(3 / pen.view.scale);
  const across = Math.ceil(map.cols / block);
  const blocks = new Uint8Array(across * Math.ceil(map.rows / block));
  const blockOf = (row: number, col: number) => ((row / block) | 0) * across + ((col / block) | 0);
  const shadesPerCost = heat.length / Math.max(1, summary.levels.length);

  const { firstRow, endRow, firstCol, endCol } = visibleCells(pen.view, map);
  for (const layer of layers) {
    for (let row = firstRow; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) {
        const packed = frame.states[states.at(row, col, layer)] ?? -1;
        if (packed < 0) continue;
        // The lowest index wins a block: the frontier, which is what moves, and then the cheapest.
        const shade = Math.min(heat.length - 1, (costOf(packed) * shadesPerCost) | 0);
        const index = isExpanded(packed) ? 3 + shade : costOf(packed) > level ? 2 : 1;
        const at = blockOf(row, col);
        blocks[at] = Math.min(blocks[at] || index, index);
      }
    }
  }
  if (block > 1) pen.rect(0, 0, map.cols, map.rows, { fill: "floor", alpha: 0.6 });
  pen.faded(block > 1 ? 0.9 : 1, () =>
    pen.cells(
      map,
      [undefined, "free", "paid", ...heat],
      (row, col) => blocks[blockOf(row, col)] ?? 0,
    ),
  );
}
