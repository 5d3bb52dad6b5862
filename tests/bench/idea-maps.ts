// A seeded, solvable input for each judge of textbook-ideas.ts, at its largest size or more.
import { anyOf, type Draw, lines, lists, rowsOf, scatter } from "./family-maps.ts";
import { type Case, once, type Random, solvable } from "./maps.ts";
import type { ideas } from "./textbook-ideas.ts";

const upTo = (most: number, random: Random) => () => `${1 + Math.floor(random() * most)}`;

/** Walls never touch, so that every fruit ripens. */
const fruit = (random: Random) => (row: number, col: number) =>
  row % 2 && col % 2 && random() < 0.6 ? "-1" : random() < 0.0001 ? "1" : "0";

function burning(n: number, random: Random): string {
  const ground = scatter(n, random, 0.25, ".#");
  const sign = (row: number, col: number) => {
    if (row === n - 1 && col >= n - 4) return ".";
    if (row % (n - 1) === 0 || col % (n - 1) === 0) return "#";
    return row === 1 && col < 9 ? "F" : row === 200 && col === 200 ? "J" : ground(row, col);
  };
  return lines(`${n} ${n}`, ...rowsOf(n, "", sign));
}

function shuffled(n: number, random: Random): string {
  const keys = Array.from({ length: n * n }, random);
  const order = [...keys.keys()].sort((a, b) => (keys[a] as number) - (keys[b] as number));
  return lists(rowsOf(n, ",", (row, col) => `${order[row * n + col]}`));
}

const walled =
  (gap: string, share: number, signs: string): Draw =>
  (n, random) =>
    lines(`${n} ${n}`, ...rowsOf(n, gap, scatter(n, random, share, signs)));

const styles: Record<keyof typeof ideas, [name: string, side: number, draw: Draw]> = {
  "boj-7576": ["ripen", 1000, (n, random) => lines(`${n} ${n}`, ...rowsOf(n, " ", fruit(random)))],
  "boj-7569": [
    "crates",
    100,
    (n, random) =>
      lines(
        `${n} ${n} ${n}`,
        ...Array.from({ length: n }, () => rowsOf(n, " ", fruit(random))).flat(),
      ),
  ],
  "boj-14940": ["distances", 1000, walled(" ", 0.3, "1021")],
  "cses-1192": ["islands", 1000, walled("", 0.45, ".#")],
  "boj-4963": ["archipelago", 500, (n, random) => `${walled(" ", 0.6, "10")(n, random)}0 0\n`],
  "boj-10026": ["colours", 500, (n, random) => lines(n, ...rowsOf(n, "", anyOf("RGB", random)))],
  "boj-2468": ["flood", 100, (n, random) => lines(n, ...rowsOf(n, " ", upTo(100, random)))],
  "boj-4179": ["fire", 1000, burning],
  "cses-1193": ["labyrinth", 1000, walled("", 0.3, ".#AB")],
  "leetcode-1091": [
    "diagonal",
    500,
    (n, random) => lists(rowsOf(n, ",", scatter(n, random, 0.4, "01"))),
  ],
  "boj-7562": ["knight", 300, (n) => lines(1, n, "0 0", `${n - 1} ${n - 1}`)],
  "atcoder-abc176-d": [
    "warp",
    1000,
    (n, random) => walled("", 0.6, ".#")(n, random).replace("\n", `\n1 1\n${n} ${n}\n`),
  ],
  "boj-1697": ["line", 100_000, (n) => lines(`3 ${n - 1}`)],
  "boj-13549": ["teleport", 100_000, (n) => lines(`3 ${n - 1}`)],
  "boj-5014": ["lift", 1_000_000, (n) => lines(`${n} 1 ${n - 1} 7 5`)],
  "leetcode-1631": ["effort", 500, (n, random) => lists(rowsOf(n, ",", upTo(1_000_000, random)))],
  "leetcode-778": ["swim", 50, shuffled],
};

export const ideaCases: readonly Case[] = (Object.keys(styles) as (keyof typeof styles)[]).map(
  (puzzle) => {
    const [name, side, draw] = styles[puzzle];
    const text = once((size) => solvable(puzzle, (random) => draw(size, random)));
    return { name, puzzle, side, text };
  },
);
