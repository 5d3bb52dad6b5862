import type { Cell, GridMap, PuzzleInfo } from "../../../wasm/facade/types.ts";
import type { Gesture, Press } from "../../board/interaction.ts";
import type { MapDocument } from "../../model/document.ts";
import { boxCells, filled, lineCells, painted, withEndAt } from "../../model/drawing.ts";
import {
  blank,
  type Content,
  contentAt,
  endAt,
  nearestCell,
  sameCell,
} from "../../model/grid-map.ts";

export const toolNames = ["wall", "erase", "line", "box", "fill", "pan"] as const;
export type ToolName = (typeof toolNames)[number];

/** Given the map so far and the cell that the pointer left and entered, the map now. */
type Stroke = (soFar: GridMap, from: Cell, to: Cell) => GridMap;

function gesture(
  document: MapDocument,
  first: Cell,
  stroke: Stroke,
  spans: boolean,
  onTap?: () => GridMap,
): Gesture {
  const base = document.present.value;
  let last = first;
  let moved = false;
  let map = stroke(base.map, first, first);
  document.preview(map);
  // A paste may replace the map in mid-gesture, and then the gesture is void.
  const isLive = () => document.present.value === base;
  return {
    spans,
    move(cell) {
      if (sameCell(cell, last) || !isLive()) return;
      map = stroke(map, last, cell);
      last = cell;
      moved = true;
      document.preview(map);
    },
    end: () => isLive() && document.edit(!moved && onTap ? onTap() : map),
    cancel: () => document.preview(),
  };
}

/** A number line and an empty board have no cells to change. */
export const canDraw = ({ hasWalls, kinds, numbers }: PuzzleInfo): boolean =>
  hasWalls || kinds.length > 0 || numbers !== undefined;

/** The right button erases with any tool, and an end that is not fixed is picked up with any. */
export function beginTool(
  document: MapDocument,
  tool: ToolName,
  { cell, secondary }: Press,
  brush: Content,
  puzzle: PuzzleInfo,
): Gesture | undefined {
  if (tool === "pan") return undefined;
  const { fixedEnds, kinds } = puzzle;
  const base = document.present.value.map;
  const content = tool === "erase" || secondary ? blank : brush;
  const within = (to: Cell) => nearestCell(base, to);

  const end = fixedEnds ? undefined : endAt(base, cell);
  if (end) {
    const carry: Stroke = (soFar, _, to) => {
      const onOtherEnd = (endAt(base, within(to)) ?? end) !== end;
      return onOtherEnd ? soFar : withEndAt(base, end, within(to));
    };
    // Of several goals, any can be erased.
    const spare = base.kinds.findIndex((kind) => kinds[kind]?.role === "goal");
    const next = { row: Math.floor(spare / base.cols), col: spare % base.cols };
    if (end === "goal" && content === blank && spare >= 0)
      return gesture(document, cell, () => withEndAt(base, end, next), false);
    return gesture(document, cell, carry, true);
  }
  if (!canDraw(puzzle)) return undefined;
  if (tool === "line" || tool === "box") {
    const outline = tool === "line" ? lineCells : boxCells;
    return gesture(
      document,
      cell,
      (_, __, to) => painted(base, outline(cell, within(to)), content, puzzle),
      true,
    );
  }
  if (tool === "fill" && !secondary) {
    const result = filled(base, cell, content, puzzle);
    return gesture(document, cell, () => result, false);
  }
  // A tap takes away what it would put, while a drag from there carries it on.
  const toggle = () =>
    painted(
      base,
      [cell],
      contentAt(base, cell, puzzle.numbers?.least) === content ? blank : content,
      puzzle,
    );
  return gesture(
    document,
    cell,
    (soFar, from, to) => painted(soFar, lineCells(from, to), content, puzzle),
    false,
    toggle,
  );
}
