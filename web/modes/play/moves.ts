// Which move a key, a swipe or a tap stands for. Whether it can be made is for the core to say.

import { type Direction, directions, endOf } from "../../../wasm/facade/route.ts";
import type { Cell, Game, GridMap } from "../../../wasm/facade/types.ts";
import { quarterTurns } from "../../board/marks.ts";
import { directionAlong } from "../../board/polyline.ts";
import { sameCell } from "../../model/grid-map.ts";
import { traitsOf, turnsOf } from "../../puzzles/defaults/traits.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";

/** Where moves go by the facing, the arrow keys steer. */
const steering: Record<Direction, string[]> = {
  left: ["turn-left"],
  right: ["turn-right"],
  up: ["ahead"],
  down: ["back", "turn-back"],
};

export const directionOfMove = (move: string): Direction | undefined =>
  directions.find((way) => way === move || steering[way].includes(move));

/** The moves that are jumps. */
export function jumpsOf(puzzle: Puzzle): number[] {
  const { jumpOf } = traitsOf(puzzle);
  return puzzle.moves.flatMap((move, number) => (jumpOf(move) ? number : []));
}

/**
 * A player knows them by their place here, from 1. Where there are more than digit keys, only those
 * count that land where no earlier move does.
 */
export function numberedJumps(puzzle: Puzzle, game: Game | undefined): number[] {
  const jumps = jumpsOf(puzzle);
  const isFirstThere = (move: number) => {
    const to = game?.landings[move];
    return to && game.landings.findIndex((other) => other && sameCell(other, to)) === move;
  };
  return jumps.length > 9 ? jumps.filter(isFirstThere) : jumps;
}

/** The move that is no direction and no jump, such as a flip, or -1. */
export function otherMove(puzzle: Puzzle): number {
  const { jumpOf } = traitsOf(puzzle);
  // These have several such moves, each with a button of its own.
  if (puzzle.line || puzzle.hasFloors) return -1;
  return puzzle.moves.findIndex((move) => !jumpOf(move) && !directionOfMove(move));
}

/** Directions that the puzzle has no move for stand for its other move. */
export function moveTowards(puzzle: Puzzle, direction: Direction): number {
  const onLine = { left: "−", right: "+", up: "×", down: "×" }[direction];
  if (puzzle.line) return puzzle.moves.findIndex((name) => name.startsWith(onLine));
  const move = [direction, ...steering[direction]].find((name) => puzzle.moves.includes(name));
  return move ? puzzle.moves.indexOf(move) : otherMove(puzzle);
}

/** The map with each arrow as the player has turned it. */
export function mapInGame(map: GridMap, { turned }: Game): GridMap {
  if (turned.length === 0) return map;
  const kinds = map.kinds.slice();
  for (const { at, kind } of turned) kinds[at.row * map.cols + at.col] = kind;
  return { ...map, kinds };
}

export function whereabouts({ route, start }: Game): Cell {
  const last = route.at(-1);
  return last === undefined ? start : endOf(last);
}

/** A piece goes on the cell. A walker takes the move that lands there, or else sets off that way. */
export function inputAt(puzzle: Puzzle, map: GridMap, game: Game, cell: Cell): number | undefined {
  if (puzzle.playedByPieces) return puzzle.moves.length + cell.row * map.cols + cell.col;
  const here = whereabouts(game);
  if (sameCell(here, cell)) return undefined;
  const landing = game.landings.findIndex((to) => to && sameCell(to, cell));
  if (landing >= 0) return landing;
  if (puzzle.line) return undefined;
  const way = directionAlong(cell.col - here.col, cell.row - here.row);
  if (!puzzle.moves.includes("ahead")) return moveTowards(puzzle, way);
  const turns = (quarterTurns[way] - turnsOf(game.holding.facing) + 4) % 4;
  return moveTowards(puzzle, turns < 1 || turns > 3 ? "up" : turns > 2 ? "left" : "right");
}
