// Kinds of cell, drawn from what the catalogue says of each: keys, doors, digits, fire and so on.
import type { Cell, GridMap } from "../../wasm/facade/types.ts";
import { endAt, isWall } from "../model/grid-map.ts";
import type { DrawnKind, Look } from "./look.ts";
import { disc, drawGoalDiamond, quarterTurns } from "./marks.ts";
import { atLeast, type Ink, isVisible, type Pen, visibleCells } from "./pen.ts";

/** Below this many pixels a cell, a digit or an arrow cannot be read and only its shade is left. */
const signScale = 11;
/** More keys, doors and exits than this are too many to pick out from afar. */
const mostLandmarks = 400;

const key = "M8 4.5a7.5 7.5 0 1 0 7.2 9.5H17v4h2.5v-4H21v4h2.5v-8H15.2A7.5 7.5 0 0 0 8 4.5Z";
const door = "M2 24V10a10 10 0 0 1 20 0V24Z";
const flame = "M13 0q1 6 5 9.5A8.5 8.5 0 1 1 5 11q1 2 3 3Q7 5 13 0Z";
export const arrow = "M3 12H21M14 5l7 7l-7 7";

const keyInk = (number: number) => `key-${number % 6}` as Ink;

/** Of what is neither ground nor a goal. */
export function inkOf({ ink, role, number, sign }: DrawnKind): Ink {
  const usual: Partial<Record<DrawnKind["role"], Ink>> = {
    start: "text",
    hazard: "error",
    ball: "free",
    pad: keyInk(sign.charCodeAt(0)),
  };
  return ink ?? usual[role] ?? keyInk(number);
}

/** The colour of a kind's ground, and how strong it is. */
function shadeOf(kind: DrawnKind, far: boolean): [Ink | undefined, number] {
  if (kind.role === "goal") return [far ? "goal" : undefined, 1];
  if (kind.role === "start" || kind.role === "ball") return [far ? inkOf(kind) : undefined, 1];
  if (kind.role !== "ground") return [inkOf(kind), far ? 1 : 0.2];
  if (kind.ink) return [kind.ink, 0.35];
  if (kind.slippery) return ["free", 0.18];
  if (kind.height > 0) return ["key-5", 0.05 + Math.min(kind.height, 25) * 0.016];
  if (kind.arrow) return far ? ["muted", 0.1 + quarterTurns[kind.arrow] * 0.15] : [undefined, 1];
  return [kind.number > 0 ? "paid" : undefined, Math.min(kind.number, 9) * 0.06];
}

/** Its sign alone, at a share of the usual size. */
export function drawSign(pen: Pen, x: number, y: number, kind: DrawnKind, size = 1): void {
  const letter = (fill: Ink, at: number, cells: number) =>
    pen.view.scale * size * cells >= 5 &&
    pen.text(kind.sign, x + at * size, y, { fill, size: cells * size, bold: true });
  if (kind.role === "goal") {
    drawGoalDiamond(pen, "G", x, y, size);
  } else if (kind.role === "hazard" || kind.role === "start" || kind.role === "ball") {
    const shape = kind.shape ?? (kind.role === "hazard" ? flame : disc);
    pen.shape(shape, x, y, { size: size * 0.64 }, { fill: inkOf(kind) });
    if (shape === disc && pen.view.scale * size >= 14)
      pen.text(kind.role === "ball" ? kind.sign : "S", x, y, {
        fill: "floor",
        size: 0.34 * size,
        bold: true,
      });
  } else if (kind.role === "pad") {
    pen.shape(
      disc,
      x,
      y,
      { size: size * 0.74 },
      { fill: "floor", stroke: inkOf(kind), width: 3.5 },
    );
    letter(inkOf(kind), 0, 0.44);
  } else if (kind.role !== "ground") {
    const isKey = kind.role === "key";
    const style = { fill: inkOf(kind), stroke: "floor", width: 1 } as const;
    pen.shape(isKey ? key : door, x, y, { size: size * (isKey ? 0.9 : 0.84) }, style);
    letter("floor", isKey ? -0.15 : 0, isKey ? 0.46 : 0.52);
  } else if (kind.arrow) {
    const pose = { size: size * 0.56, turns: quarterTurns[kind.arrow] };
    pen.shape(arrow, x, y, pose, { stroke: size < 1 ? "text" : "muted", width: 2.6 / size ** 0.5 });
  } else if (!kind.unmarked) {
    letter("text", 0, size < 1 ? 0.55 : 0.46);
  }
}

/** A whole cell of that kind, as for a palette or a legend. */
export function drawKind(pen: Pen, x: number, y: number, kind: DrawnKind): void {
  const [fill, alpha] = shadeOf(kind, false);
  if (fill) pen.rect(x - 0.5, y - 0.5, 1, 1, { fill, alpha }, 0.12);
  drawSign(pen, x, y, kind);
}

export const kindAt = (map: GridMap, look: Look, cell: Cell): DrawnKind | undefined =>
  isWall(map, cell) ? undefined : look.kinds[map.kinds[cell.row * map.cols + cell.col] ?? 0];

const isHeld = ({ kinds, held }: Look, { role, number }: DrawnKind) =>
  held &&
  (role === "key" || role === "door") &&
  kinds.some((kind) => kind.role === "key" && kind.number === number && held.includes(kind.sign));

const landmarks = new WeakMap<Uint8Array, number[]>();

/** Where the cells are that are not ground, or nothing if they abound. */
function landmarksOf({ kinds }: GridMap, look: Look): number[] {
  let found = landmarks.get(kinds);
  if (!found) {
    const stands = look.kinds.map(({ role }) => role !== "ground");
    found = [];
    for (let at = 0; stands.includes(true) && at < kinds.length; at++)
      if (stands[kinds[at] ?? 0] && found.push(at) > mostLandmarks) break;
    if (found.length > mostLandmarks) found = [];
    landmarks.set(kinds, found);
  }
  return found;
}

export function drawShades(pen: Pen, map: GridMap, look: Look): void {
  if (map.kinds.length === 0) return;
  const shades = look.kinds.map((kind) => shadeOf(kind, pen.view.scale < signScale));
  pen.cells(
    map,
    shades.map(([ink]) => ink),
    { values: map.kinds, block: 1, across: map.cols },
    shades.map(([, alpha]) => alpha),
  );
}

/** The sign of every cell on show. From afar only keys, doors and exits are left, and enlarged. */
export function drawSigns(pen: Pen, map: GridMap, look: Look): void {
  if (map.kinds.length === 0) return;
  if (pen.view.scale < signScale) {
    for (const at of landmarksOf(map, look)) {
      const [row, col] = [Math.floor(at / map.cols), at % map.cols];
      const kind = kindAt(map, look, { row, col });
      if (kind && isVisible(pen.view, row, col))
        drawSign(pen, col + 0.5, row + 0.5, kind, atLeast(pen, 14, 1));
    }
    return;
  }
  const { firstRow, endRow, firstCol, endCol } = visibleCells(pen.view, map);
  for (let row = firstRow; row < endRow; row++) {
    for (let col = firstCol; col < endCol; col++) {
      const kind = kindAt(map, look, { row, col });
      if (!kind || (look.bareEnds && endAt(map, { row, col }))) continue;
      const [offset, size] = look.aside || endAt(map, { row, col }) ? [0.18, 0.46] : [0.5, 1];
      pen.faded(isHeld(look, kind) ? 0.3 : 1, () =>
        drawSign(pen, col + offset, row + offset, kind, size),
      );
    }
  }
}

/** Puts a cell's sign back on top of a route that has crossed it. An arrow shows in the route. */
export function drawSignOnRoute(pen: Pen, map: GridMap, look: Look, cell: Cell): void {
  const kind = kindAt(map, look, cell);
  if (!kind || kind.arrow || look.aside || pen.view.scale < signScale || endAt(map, cell)) return;
  if (isHeld(look, kind) || kind.slippery) return;
  const [x, y] = [cell.col + 0.5, cell.row + 0.5];
  if (!kind.unmarked && kind.role === "ground")
    pen.shape(disc, x, y, { size: 0.62 }, { fill: "floor", stroke: "goal", width: 2.4 });
  drawSign(pen, x, y, kind);
}
