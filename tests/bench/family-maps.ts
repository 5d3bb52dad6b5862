// A seeded, solvable map of noise for each table-driven puzzle, at its judge's largest size or more.
import { type Case, once, type Random, solvable } from "./maps.ts";
import type { family } from "./textbook-family.ts";

export type Draw = (side: number, random: Random) => string;

export function rowsOf(
  side: number,
  gap: string,
  sign: (row: number, col: number) => string,
): string[] {
  const places = [...Array(side).keys()];
  return places.map((row) => places.map((col) => sign(row, col)).join(gap));
}

/** `signs` are an open cell's, a wall's and any ends'. The corners of the ends are kept clear. */
export function scatter(side: number, random: Random, share: number, signs: string) {
  const [open = "", wall = "", start = open, goal = open] = signs;
  return (row: number, col: number) => {
    const fromEnd = Math.min(row + col, 2 * side - 2 - row - col);
    if (fromEnd === 0) return row === 0 ? start : goal;
    return fromEnd > 2 && random() < share ? wall : open;
  };
}

export const anyOf = (signs: string, random: Random) => () => signs.charAt(random() * signs.length);
export const lines = (...all: (string | number)[]) => `${all.join("\n")}\n`;
export const lists = (rows: string[]) => `[[${rows.join("],[")}]]`;

/** `largest` is given where the limit on states comes before ten times the cells. */
const styles: Record<keyof typeof family, { side: number; largest?: number; draw: Draw }> = {
  maze: {
    side: 1000,
    draw: (n, random) => lines(`${n} ${n}`, ...rowsOf(n, "", scatter(n, random, 0.3, "10"))),
  },
  breaker: {
    side: 1000,
    largest: 1740,
    draw: (n, random) => lines(`${n} ${n} 10`, ...rowsOf(n, "", scatter(n, random, 0.35, "01"))),
  },
  horse: {
    side: 200,
    draw: (n, random) => lines(30, `${n} ${n}`, ...rowsOf(n, " ", scatter(n, random, 0.35, "01"))),
  },
  keys: {
    side: 200,
    draw(n, random) {
      const [ground, letter] = [scatter(n, random, 0.25, ".#01"), anyOf("abcdefABCDEF", random)];
      const sign = (row: number, col: number) =>
        row !== col && random() < 0.03 ? letter() : ground(row, col);
      return lines(`${n} ${n}`, ...rowsOf(n, "", sign));
    },
  },
  cave: {
    side: 500,
    draw: (n, random) => lines(n, ...rowsOf(n, " ", anyOf("0123456789", random)), 0),
  },
  race: {
    side: 500,
    largest: 940,
    draw: (n, random) => lists(rowsOf(n, ",", scatter(n, random, 0.25, "01"))),
  },
  ricochet: {
    side: 500,
    draw: (n, random) => JSON.stringify(rowsOf(n, "", scatter(n, random, 0.15, ".DRG"))),
  },
  arrows: { side: 500, draw: (n, random) => lists(rowsOf(n, ",", anyOf("1234", random))) },
};

export const familyCases: readonly Case[] = (Object.keys(styles) as (keyof typeof styles)[]).map(
  (puzzle) => {
    const { draw, ...sizes } = styles[puzzle];
    const text = once((side) => solvable(puzzle, (random) => draw(side, random)));
    return { name: puzzle, puzzle, ...sizes, text };
  },
);
