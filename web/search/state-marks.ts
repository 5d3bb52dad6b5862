// Every state's cost in its cell, and the tree of best moves.

import { isExpanded } from "../../wasm/facade/states.ts";
import type { GridMap } from "../../wasm/facade/types.ts";
import { drawSign, kindAt } from "../board/kinds.ts";
import { type Ink, type Pen, type Style, visibleCells } from "../board/pen.ts";
import { drawHeat } from "./heat.ts";
import { costLabel, layerTag } from "./names.ts";
import type { Box, StateLayout } from "./state-layout.ts";

/** Two shades of "expanded" take turns, to show where one cost ends and the next begins. */
export const chipStyles = {
  expanded: { fill: "heat-0", text: "text" },
  odd: { fill: "heat-1", text: "text" },
  same: { fill: "free-soft", stroke: "free", text: "text" },
  more: { fill: "paid-soft", stroke: "paid", dash: 0.09, text: "paid-text" },
} as const satisfies Record<string, Style & { text: Ink }>;

export type ChipKind = keyof typeof chipStyles;

/** How a reached state is shown. While it waits in A*, its estimate is too. */
export function chipOf(layout: StateLayout, state: number): { kind: ChipKind; label: string } {
  const { search } = layout;
  const cost = layout.costAt(state);
  if (isExpanded(search.snapshot.states[state] ?? 0)) {
    const odd = search.puzzle.mostMoveCost <= 1 && cost % 2 === 1;
    return { kind: odd ? "odd" : "expanded", label: String(cost) };
  }
  const estimate = search.estimates?.[state] ?? 0;
  return {
    kind: cost + estimate > layout.level ? "more" : "same",
    label: search.estimates ? costLabel(search, { cost, estimate }) : String(cost),
  };
}

export function drawChipBox(pen: Pen, { x, y, width, height }: Box, kind: ChipKind): void {
  const style = { ...chipStyles[kind], width: Math.max(1 / pen.view.scale, 0.028) };
  pen.rect(x, y, width, height, style, 0.1);
}

/** The card that shows behind a chip, where a cell has more states. */
export function drawPile(pen: Pen, box: Box, kind: ChipKind): void {
  const behind = { ...box, x: box.x + 0.08, y: box.y - 0.1 };
  drawChipBox(pen, behind, kind);
  if (kind === "expanded")
    pen.rect(behind.x, behind.y, box.width, box.height, { stroke: "heat-4", width: 0.03 }, 0.1);
}

/** The cost, as large as fits. `backed` keeps it clear of a route that has been drawn over the chip. */
function drawCost(pen: Pen, layout: StateLayout, state: number, note: string, backed = false) {
  const { kind, label } = chipOf(layout, state);
  const { fill, text } = chipStyles[kind];
  const box = layout.boxOf(state);
  const roomy = pen.view.scale * box.width >= 26;
  // In half a cell the note goes before the cost, and in a whole one under it.
  const before = layout.halved && note && roomy && label.length < 4 ? box.width * 0.3 : 0;
  const under = !layout.halved && note && roomy ? 0.17 : 0;
  const size = Math.min(
    layout.halved ? (before ? 0.38 : 0.45) : 0.48 - under / 3,
    ((box.width - before) * 1.4) / label.length,
  );
  const [x, y] = [box.x + (box.width + before) / 2, box.y + (box.height - under) / 2];
  const across = size * label.length * 0.6;
  if (backed) pen.rect(x - across / 2, y - size * 0.45, across, size * 0.9, { fill }, 0.06);
  pen.text(label, x, y, { fill: text, size, bold: true });
  const small = { fill: text, size: note.length > 2 ? 0.2 : 0.22 } as const;
  if (before) pen.text(note, box.x + before * 0.68, y, small);
  if (under) pen.text(note, x, box.y + box.height - 0.12, small);
}

/** One state of a pile, brought to the top. */
export function drawOnTop(pen: Pen, layout: StateLayout, state: number): void {
  const { search, layers, chipScale } = layout;
  if (layers.length < 3 || !layout.isReached(state) || pen.view.scale < chipScale) return;
  drawChipBox(pen, layout.boxOf(state), chipOf(layout, state).kind);
  drawCost(pen, layout, state, layerTag(search, search.states.placeOf(state).layer));
}

function drawTree(pen: Pen, layout: StateLayout, states: number[]): void {
  const free: number[][] = [];
  const paid: number[][] = [];
  for (const state of states) {
    const parent = layout.parents?.[state] ?? -1;
    if (parent < 0) continue;
    const [x1, y1] = layout.centreOf(parent);
    const [x2, y2] = layout.centreOf(state);
    // A fall passes beside the costs on its way.
    const falls = layout.halved && Math.abs(y2 - y1) > 0.7;
    const beside = x2 + Math.sign(y2 - y1) * 0.39;
    (layout.costAt(state) <= layout.costAt(parent) ? free : paid).push(
      falls ? [x1, y1, beside, y1, beside, y2, x2, y2] : [x1, y1, x2, y2],
    );
  }
  const width = Math.max(1 / pen.view.scale, 0.04);
  pen.lines(free, { stroke: "free", width });
  pen.lines(paid, { stroke: "paid", width, dash: 0.09 });
}

/** `map` is as it stands at this step. `drawWay` is called between the chips and their costs. */
export function drawStates(
  pen: Pen,
  layout: StateLayout,
  map: GridMap,
  drawWay?: () => void,
): void {
  const { search, halved } = layout;
  const readable = pen.view.scale >= layout.chipScale;
  const hasTree = layout.parents && pen.view.scale >= 8;
  const { firstRow, endRow, firstCol, endCol } = visibleCells(pen.view, map);
  const signAt = (row: number, col: number) => kindAt(map, search.puzzle.look, { row, col });
  const cells = [];
  for (let row = firstRow; row < endRow && (readable || hasTree); row++) {
    for (let col = firstCol; col < endCol; col++) {
      const states = layout.reachedIn({ row, col });
      const chips = halved ? states : states.slice(0, 1);
      if (states.length > 0) cells.push({ row, col, chips, piled: states.slice(chips.length) });
    }
  }
  if (!readable) drawHeat(pen, layout);
  if (hasTree)
    drawTree(
      pen,
      layout,
      cells.flatMap(({ chips }) => chips),
    );
  const written = readable ? cells : [];

  for (const { row, col, chips, piled } of written) {
    // A key, a door or an exit makes way, and comes back in the corner.
    if ((signAt(row, col)?.role ?? "ground") !== "ground")
      pen.rect(col + 0.03, row + 0.03, 0.94, 0.94, { fill: "floor" });
    for (const state of chips) {
      const kinds = piled.map((other) => chipOf(layout, other).kind);
      const waiting = kinds.find((kind) => kind === "same" || kind === "more");
      if (piled.length > 0) drawPile(pen, layout.boxOf(state), waiting ?? "expanded");
      drawChipBox(pen, layout.boxOf(state), chipOf(layout, state).kind);
    }
  }
  drawWay?.();
  for (const { row, col, chips } of written) {
    for (const state of chips) {
      const note =
        layout.layers.length > 1 ? layerTag(search, search.states.placeOf(state).layer) : "";
      drawCost(pen, layout, state, note, drawWay !== undefined);
    }
    const kind = signAt(row, col);
    if (kind) drawSign(pen, col + 0.18, row + 0.18, kind, 0.46);
  }
}
