// What the words for any table's moves are made of.
import type { MoveShape, PuzzleInfo } from "../../../wasm/facade/types.ts";

// U+FE0E keeps phones from drawing an arrow as an emoji.
export const arrows: Record<string, string> = {
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
  "up-left": "↖\ufe0e",
  "up-right": "↗\ufe0e",
  "down-left": "↙\ufe0e",
  "down-right": "↘\ufe0e",
  horizontal: "↔\ufe0e",
  vertical: "↕\ufe0e",
  "falling diagonal": "╲",
  "rising diagonal": "╱",
};

/** What a facing given as 1, 2, 3 or 4 means, to read. */
export const numberedFacings = (info: PuzzleInfo): string =>
  info.numberedFacings.map((way, index) => `${index + 1}\u00a0${arrows[way]}`).join(", ");

export const spaced = (signs: unknown): string => [...`${signs}`].join(" ");

/** Drops the parts that do not apply. */
export const joined = (between: string, ...parts: unknown[]): string =>
  parts.filter(Boolean).join(between);

export interface MoveParts {
  isTurn: boolean;
  /** Each way that it goes or turns, with how many cells unless it goes just one in all. */
  parts: { way: string; cells?: number }[];
}

export function partsOfMove({ moves, moveShapes }: PuzzleInfo, move: string): MoveParts {
  const { by, byFacing, turn, floors, teleports } = moveShapes[moves.indexOf(move)] as MoveShape;
  if (teleports) return { isTurn: false, parts: [{ way: "to the other pad" }] };
  if (floors !== 0)
    return { isTurn: false, parts: [{ way: floors > 0 ? "upstairs" : "downstairs" }] };
  if (turn > 0) return { isTurn: true, parts: [{ way: `${["right", "back", "left"][turn - 1]}` }] };
  const [up, down] = byFacing ? ["ahead", "back"] : ["up", "down"];
  const parts = [
    { way: by.row < 0 ? up : down, cells: Math.abs(by.row) },
    { way: by.col < 0 ? "left" : "right", cells: Math.abs(by.col) },
  ].filter(({ cells }) => cells > 0);
  const isStep = Math.abs(by.row) + Math.abs(by.col) === 1;
  return { isTurn: false, parts: isStep ? parts.map(({ way }) => ({ way })) : parts };
}
