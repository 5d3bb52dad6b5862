import { costOf, isExpanded } from "../../wasm/facade/states.ts";
import { type Pen, visibleCells } from "../board/pen.ts";
import { emptyBlocks } from "../board/raster.ts";
import type { StateLayout } from "./state-marks.ts";

export const heat = ["heat-1", "heat-2", "heat-3", "heat-4", "heat-5"] as const;

/** Colours blocks of a few pixels, since the cells where a search can rest may be few and far apart. */
export function drawHeat(pen: Pen, { lane, layers, level }: StateLayout): void {
  const { frame, states, map, summary } = lane;
  const raster = emptyBlocks(map, Math.ceil(3 / pen.view.scale));
  const { values, block, across } = raster;
  const shadesPerCost = heat.length / Math.max(1, summary.levels.length);
  const packedStates = frame.states;
  const stride = lane.info.layers.length;

  const { firstRow, endRow, firstCol, endCol } = visibleCells(pen.view, map);
  // A function of its own, which the engine optimises after a few rows rather than a few frames.
  function addRow(row: number, layer: number): void {
    const blockRow = Math.floor(row / block) * across;
    let state = states.at(row, firstCol, layer);
    for (let col = firstCol; col < endCol; col++, state += stride) {
      const packed = packedStates[state] ?? -1;
      if (packed < 0) continue;
      // The lowest value wins a block: the frontier, which is what moves, and then the cheapest.
      const cost = costOf(packed);
      const shade = Math.min(heat.length - 1, (cost * shadesPerCost) | 0);
      const value = isExpanded(packed) ? 3 + shade : cost > level ? 2 : 1;
      const at = blockRow + ((col / block) | 0);
      const known = values[at] ?? 0;
      if (known === 0 || value < known) values[at] = value;
    }
  }
  for (const layer of layers) for (let row = firstRow; row < endRow; row++) addRow(row, layer);

  if (block > 1) pen.rect(0, 0, map.cols, map.rows, { fill: "floor", alpha: 0.6 });
  pen.faded(block > 1 ? 0.9 : 1, () =>
    pen.cells(map, [undefined, "free", "paid", ...heat], raster),
  );
}
