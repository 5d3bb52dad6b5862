// What the drawing tools do to a map. Each returns the same map when nothing changes.
import type { Cell, GridMap, PuzzleInfo } from "../../wasm/facade/types.ts";
import {
  bitAt,
  blank,
  type Content,
  contains,
  contentAt,
  type End,
  endAt,
  markedEnds,
  setBit,
  wall,
} from "./grid-map.ts";

/** Cells that share a side, so that a slanted wall has no gap for the eye or the beam. */
export function* lineCells(from: Cell, to: Cell): Generator<Cell> {
  const down = Math.abs(to.row - from.row);
  const across = Math.abs(to.col - from.col);
  let { row, col } = from;
  yield from;
  for (let rowSteps = 0, colSteps = 0; rowSteps < down || colSteps < across; ) {
    if ((2 * colSteps + 1) * down < (2 * rowSteps + 1) * across) {
      col += Math.sign(to.col - from.col);
      colSteps++;
    } else {
      row += Math.sign(to.row - from.row);
      rowSteps++;
    }
    yield { row, col };
  }
}

export function* boxCells(from: Cell, to: Cell): Generator<Cell> {
  for (const corner of [
    { row: from.row, col: to.col },
    { row: to.row, col: from.col },
  ]) {
    yield* lineCells(from, corner);
    yield* lineCells(corner, to);
  }
}

/** What drawing needs to know of a map's puzzle. */
export type Terms = Partial<Pick<PuzzleInfo, "fixedEnds" | "endsMayBeWalls" | "numbers" | "kinds">>;

const copyOf = (map: GridMap): GridMap => ({
  ...map,
  walls: map.walls.slice(),
  kinds: map.kinds.slice(),
  numbers: map.numbers.slice(),
});

/** A map has one ball, and two pads of a kind. Drawing one more moves the first. */
const mostOf = ({ kinds }: Terms, content: Content): number | undefined =>
  ({ ball: 1, pad: 2 })[kinds?.[content]?.role as "ball" | "pad"];

/** Only for a copy that is still being made. */
function put(map: GridMap, row: number, col: number, content: Content, terms: Terms): void {
  const at = row * map.cols + col;
  setBit(map.walls, map.cols, row, col, content === wall);
  const most = mostOf(terms, content);
  if (most && map.kinds.filter((kind) => kind === content).length >= most)
    map.kinds[map.kinds.indexOf(content)] = blank;
  if (map.kinds.length > 0) map.kinds[at] = Math.max(content, blank);
  if (terms.numbers) map.numbers[at] = terms.numbers.least + content;
}

/** An end is seldom a wall. One that is fixed has ground under it, and any other is blank. */
const isSpared = (map: GridMap, cell: Cell, content: Content, terms: Terms) =>
  (content === wall
    ? !terms.endsMayBeWalls
    : !terms.fixedEnds && !terms.numbers && !(content === blank && terms.endsMayBeWalls)) &&
  endAt(map, cell) !== undefined;

/** Cells outside the map are passed over. */
export function painted(
  map: GridMap,
  cells: Iterable<Cell>,
  content: Content,
  terms: Terms = {},
): GridMap {
  let result: GridMap | undefined;
  for (const cell of cells) {
    if (!contains(map, cell) || isSpared(map, cell, content, terms)) continue;
    if (contentAt(map, cell, terms.numbers?.least) === content) continue;
    result ??= copyOf(map);
    put(result, cell.row, cell.col, content, terms);
  }
  return result ?? map;
}

/** Fills the region of like cells around `seed`, a row's run at a time. A second fill clears it. */
export function filled(map: GridMap, seed: Cell, wanted: Content, terms: Terms = {}): GridMap {
  if (mostOf(terms, wanted)) return painted(map, [seed], wanted, terms);
  const least = terms.numbers?.least ?? 0;
  const old = contentAt(map, seed, least);
  const content = old === wanted ? blank : wanted;
  if (content === old) return map;
  const result = copyOf(map);
  const { rows, cols, walls } = result;
  const values = terms.numbers ? result.numbers : result.kinds;
  const at = (row: number, col: number) =>
    bitAt(walls, cols, row, col) ? wall : values.length && (values[row * cols + col] ?? 0) - least;
  const isOld = (row: number, col: number) =>
    row >= 0 && row < rows && col >= 0 && col < cols && at(row, col) === old;

  const seeds = [seed];
  for (let next = seeds.pop(); next; next = seeds.pop()) {
    const { row } = next;
    if (!isOld(row, next.col)) continue;
    let first = next.col;
    while (isOld(row, first - 1)) first--;
    for (let col = first; isOld(row, col); col++) {
      put(result, row, col, content, terms);
      for (let beside = row - 1; beside <= row + 1; beside += 2) {
        const startsRun = col === first || !isOld(beside, col - 1);
        if (startsRun && isOld(beside, col)) seeds.push({ row: beside, col });
      }
    }
  }
  for (const end of markedEnds(map))
    if (isSpared(map, end, content, terms)) put(result, end.row, end.col, blank, terms);
  return result;
}

/** The end clears the cell it is put on, but for its number. It cannot go on the other end. */
export function withEndAt(map: GridMap, end: End, cell: Cell): GridMap {
  if (endAt(map, cell)) return map;
  return { ...(map.numbers.length > 0 ? map : painted(map, [cell], blank)), [end]: cell };
}

export function cleared(map: GridMap, { numbers }: Terms = {}): GridMap {
  return {
    ...map,
    walls: new Uint8Array(map.walls.length),
    kinds: new Uint8Array(map.kinds.length),
    numbers: map.numbers.map(() => numbers?.least ?? 0),
  };
}

/** With the other ball on the cell that a layer names, if it names one. */
export function withBallAt(map: GridMap, terms: Terms, at: unknown): GridMap {
  if (typeof at !== "number") return map;
  const kinds = new Uint8Array(map.kinds.length);
  kinds[at] = terms.kinds?.findIndex(({ role }) => role === "ball") ?? blank;
  return { ...map, kinds };
}
