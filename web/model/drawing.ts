// What the drawing tools do to a map. Each returns the same map when nothing changes.
import type { Cell, GridMap } from "../../wasm/facade/types.ts";
import { bitAt, contains, type End, endAt, isWall, setBit } from "./grid-map.ts";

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

/** The ends are drawn round, and cells outside the map passed over. */
export function painted(map: GridMap, cells: Iterable<Cell>, wall: boolean): GridMap {
  let walls: Uint8Array | undefined;
  for (const cell of cells) {
    if (!contains(map, cell) || endAt(map, cell) || isWall(map, cell) === wall) continue;
    walls ??= map.walls.slice();
    setBit(walls, map.cols, cell.row, cell.col, wall);
  }
  return walls ? { ...map, walls } : map;
}

/** Turns the region of like cells around `seed` into the other kind, a row's run at a time. */
export function filled(map: GridMap, seed: Cell): GridMap {
  const { rows, cols } = map;
  const walls = map.walls.slice();
  const old = bitAt(walls, cols, seed.row, seed.col);
  const isOld = (row: number, col: number) =>
    row >= 0 && row < rows && col >= 0 && col < cols && bitAt(walls, cols, row, col) === old;

  const seeds = [seed];
  for (let next = seeds.pop(); next; next = seeds.pop()) {
    const { row } = next;
    if (!isOld(row, next.col)) continue;
    let first = next.col;
    while (isOld(row, first - 1)) first--;
    for (let col = first; isOld(row, col); col++) {
      setBit(walls, cols, row, col, old === 0);
      for (let beside = row - 1; beside <= row + 1; beside += 2) {
        const startsRun = col === first || !isOld(beside, col - 1);
        if (startsRun && isOld(beside, col)) seeds.push({ row: beside, col });
      }
    }
  }
  for (const end of [map.start, map.goal]) setBit(walls, cols, end.row, end.col, false);
  return { ...map, walls };
}

/** The end clears the cell it is put on. It cannot go on the other end. */
export function withEndAt(map: GridMap, end: End, cell: Cell): GridMap {
  return endAt(map, cell) ? map : { ...painted(map, [cell], false), [end]: cell };
}

export function cleared(map: GridMap): GridMap {
  return { ...map, walls: new Uint8Array(map.walls.length) };
}
