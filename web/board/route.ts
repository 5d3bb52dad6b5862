import { actionOf, directionOf, endCol, endOf, endRow, paidFor } from "../../wasm/facade/route.ts";
import type { ActionInfo, Cell, GridMap } from "../../wasm/facade/types.ts";
import type { Size } from "../model/grid-map.ts";
import type { PackedRoute } from "../model/route.ts";
import { drawSignOnRoute } from "./kinds.ts";
import type { Leg, Look } from "./look.ts";
import { drawBadge } from "./marks.ts";
import { drawNumberOnRoute } from "./numbers.ts";
import { isVisible, type Pen, type Raster } from "./pen.ts";
import { emptyBlocks } from "./raster.ts";

/** Past this many legs on screen, a route is drawn as coloured cells. */
const mostLegs = 4000;
const mostTinyLegs = 600;

/** The legs that `wanted` picks by their corners, up to `most` of them. */
export function legsOf(
  { start, words, actions }: PackedRoute,
  wanted: (
    fromRow: number,
    fromCol: number,
    toRow: number,
    toCol: number,
    action: ActionInfo,
  ) => boolean,
  most: number,
): Leg[] {
  const legs: Leg[] = [];
  const directionAt = (word?: number) => (word === undefined ? undefined : directionOf(word));
  let { row, col } = start;
  let total = 0;
  let ordinal = 0;
  for (let index = 0; index < words.length && legs.length < most; index++) {
    const word = words[index] ?? 0;
    const action = actions[actionOf(word)] as ActionInfo;
    const cost = paidFor(word);
    total += cost;
    if (action.sign) ordinal++;
    if (wanted(row, col, endRow(word), endCol(word), action)) {
      legs.push({
        from: { row, col },
        to: { row: endRow(word), col: endCol(word) },
        direction: directionOf(word),
        action,
        cost,
        total,
        ordinal,
        before: directionAt(words[index - 1]),
        after: directionAt(words[index + 1]),
      });
    }
    row = endRow(word);
    col = endCol(word);
  }
  return legs;
}

/** The cells that a leg enters. */
export function cellsOf({ from, to }: Leg): Cell[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  if (down !== 0 && across !== 0) return [to];
  return Array.from({ length: Math.abs(down + across) }, (_, back) => ({
    row: to.row - back * Math.sign(down),
    col: to.col - back * Math.sign(across),
  }));
}

/** In cells. */
function lengthOf({ start, words }: PackedRoute): number {
  let { row, col } = start;
  let length = 0;
  for (const word of words) {
    length += Math.abs(endRow(word) - row) + Math.abs(endCol(word) - col);
    row = endRow(word);
    col = endCol(word);
  }
  return length;
}

const masks = new WeakMap<Float64Array, ReturnType<typeof emptyBlocks>>();

/** From pale at the start of a route to strong at its end. The first is for where it never goes. */
const stages = Array.from({ length: 33 }, (_, stage) => 0.08 + stage / 40);
const stageInks = stages.map((_, stage) => (stage > 0 ? ("goal" as const) : undefined));

/**
 * At which of its stages the route passes each block of cells: blocks, so that it stays visible at
 * under a pixel a cell.
 */
function maskOf({ start, words }: PackedRoute, size: Size, block: number): Raster {
  const known = masks.get(words);
  if (known?.block === block) return known;
  const mask = emptyBlocks(size, block);
  const { values, across } = mask;
  const offset = (row: number, col: number) => ((row / block) | 0) * across + ((col / block) | 0);
  let at = offset(start.row, start.col);
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? 0;
    const stage = 1 + Math.floor((index / words.length) * (stages.length - 1));
    const end = offset(endRow(word), endCol(word));
    // A jump marks only where it lands.
    if (end % across !== at % across && ((end / across) | 0) !== ((at / across) | 0)) at = end;
    const stride = Math.sign(end - at) * (Math.abs(end - at) >= across ? across : 1);
    for (values[end] = stage; at !== end; at += stride) values[at] = stage;
  }
  masks.set(words, mask);
  return mask;
}

export function drawRoute(pen: Pen, map: GridMap, look: Look, given: PackedRoute): void {
  const { view } = pen;
  // With no marked start, a route's first segment ends where it sets out.
  const route = given.start.row < 0 ? { ...given, start: endOf(given.words[0] ?? 0) } : given;
  const most = view.scale < 6 ? mostTinyLegs : mostLegs;
  const legs = legsOf(
    route,
    (rowA, colA, rowB, colB) => isVisible(view, rowA, colA, rowB, colB),
    most,
  );
  const crowded =
    view.scale < 4 && lengthOf(route) * 4 > map.rows * map.cols * Math.min(1, view.scale / 2);
  if (legs.length < most && !crowded) {
    look.drawRoute(pen, legs, look.aside ? () => {} : drawBadge);
    for (const cell of look.kinds.length > 0 && !look.hidesSignsOnRoute
      ? legs.flatMap(cellsOf)
      : [])
      drawSignOnRoute(pen, map, look, cell);
    for (const cell of map.numbers.length > 0 && !look.aside ? legs.flatMap(cellsOf) : [])
      drawNumberOnRoute(pen, map, cell);
    return;
  }
  const mask = maskOf(route, map, Math.ceil(1.2 / view.scale));
  // A route that covers much of the map would be one flat colour, so its shade tells its order.
  pen.cells(map, stageInks, mask, crowded ? stages : undefined);
}
