// Seeded, solvable large maps, one for each shape that stresses a search differently.
import { type Rival, textbook } from "./textbook.ts";
import type { family } from "./textbook-family.ts";
import type { ideas } from "./textbook-ideas.ts";

/** The puzzles whose rules are code. The others have theirs in family-maps.ts. */
type CodedPuzzle = Exclude<Rival, keyof typeof family | keyof typeof ideas>;

export type Random = () => number;
/** 1 for a wall, in reading order. */
type Grid = Uint8Array;

function rng(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let x = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return ((x ^ (x >>> 15)) >>> 0) / 2 ** 32;
  };
}

const lastOpen = (n: number) => (n % 2 ? n - 2 : n - 3);

function filled(n: number, isWall: (r: number, c: number) => boolean): Grid {
  const grid = new Uint8Array(n * n);
  for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) grid[r * n + c] = isWall(r, c) ? 1 : 0;
  return grid;
}

function maze(n: number, random: Random): Grid {
  const grid = new Uint8Array(n * n).fill(1);
  const stack = [n + 1];
  grid[n + 1] = 0;
  for (let here = stack.at(-1); here !== undefined; here = stack.at(-1)) {
    const next = [here + 2 * n, here - 2 * n, here + 2, here - 2].filter(
      (cell) => cell > n && cell < n * (n - 1) && cell % n > 0 && cell % n < n - 1 && grid[cell],
    );
    const chosen = next.length > 0 ? next[Math.floor(random() * next.length)] : undefined;
    if (chosen === undefined) {
      stack.pop();
    } else {
      grid[chosen] = grid[(here + chosen) / 2] = 0;
      stack.push(chosen);
    }
  }
  return grid;
}

// A maze of shafts soon traps someone who falls, so gravity gets floors with holes and pillars.
const platforms = (n: number, random: Random) => filled(n, (r) => random() < (r % 4 ? 0.1 : 0.85));

const shapes = {
  sparse: (n, random) => filled(n, () => random() < 0.05),
  dense: (n, random) => filled(n, () => random() < 0.3),
  maze: (n, random, puzzle): Grid => (styles[puzzle].maze ?? maze)(n, random),
  serpentine: (n) => filled(n, (r, c) => c % 2 === 0 && r !== (c % 4 ? lastOpen(n) : 1)),
  // Only for walls, where the other shapes leave a way through that breaks next to nothing.
  rock: (n, random) => filled(n, () => random() < 0.6),
} satisfies Record<string, (n: number, random: Random, puzzle: CodedPuzzle) => Grid>;

export type Shape = keyof typeof shapes;

interface Style {
  /** For an open cell, a wall, the start and the goal. */
  signs: string;
  endsInCorners?: boolean;
  maze?(n: number, random: Random): Grid;
  moreShapes?: Shape[];
}

/** The type checker names any puzzle of the catalogue that is missing here. */
const styles: Record<CodedPuzzle, Style> = {
  gravity: { signs: ".#CD", maze: platforms },
  laser: { signs: ".*CC" },
  walls: { signs: "0100", endsInCorners: true, moreShapes: ["rock"] },
};

function draw(puzzle: CodedPuzzle, shape: Shape, n: number, random: Random): string {
  const grid = shapes[shape](n, random, puzzle);
  const far = lastOpen(n);
  if (shape !== "serpentine") {
    for (let i = 0; i < 64; i++) {
      grid[(1 + (i >> 3)) * n + 1 + (i & 7)] = grid[(far - (i >> 3)) * n + far - (i & 7)] = 0;
    }
  }
  grid.fill(1, 0, n).fill(1, (far + 1) * n);

  const { signs, endsInCorners } = styles[puzzle];
  grid[endsInCorners ? 0 : n + 1] = 2;
  grid[endsInCorners ? n * n - 1 : far * n + far] = 3;
  const cells = Buffer.from(grid.map((kind) => signs.charCodeAt(kind)));
  const rows = Array.from({ length: n }, (_, r) => cells.toString("latin1", r * n, (r + 1) * n));
  return `${n} ${n}\n${rows.join("\n")}\n`;
}

/** The first text that has a way to the goal. */
export function solvable(puzzle: Rival, drawOne: (random: Random) => string): string {
  const random = rng(1);
  for (let tries = 0; tries < 50; tries++) {
    const text = drawOne(random);
    if (textbook(puzzle, text) >= 0) return text;
  }
  throw new Error(`no solvable ${puzzle} map was drawn`);
}

export const judgeText = (puzzle: CodedPuzzle, shape: Shape, side: number): string =>
  solvable(puzzle, (random) => draw(puzzle, shape, side, random));

export interface Case {
  name: string;
  puzzle: Rival;
  /** At which it meets the textbook. */
  side: number;
  largest?: number;
  text(side: number): string;
}

/** Makes each text once a run. */
export function once(make: (side: number) => string): Case["text"] {
  const made = new Map<number, string>();
  return (side) => {
    const found = made.get(side) ?? make(side);
    made.set(side, found);
    return found;
  };
}

function caseOf(puzzle: CodedPuzzle, shape: Shape): Case {
  const text = once((side) => judgeText(puzzle, shape, side));
  return { name: `${puzzle} ${shape}`, puzzle, side: 500, text };
}

export const cases: readonly Case[] = (Object.keys(styles) as CodedPuzzle[]).flatMap((puzzle) =>
  (["sparse", "dense", "maze", "serpentine", ...(styles[puzzle].moreShapes ?? [])] as const).map(
    (shape) => caseOf(puzzle, shape),
  ),
);
