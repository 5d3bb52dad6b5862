// The fastest thing a user would write instead: 0-1 BFS on typed arrays, judge text in, answer out.
// `as number` marks an index that is in range; a check or a default would slow the baseline.
import { family } from "./textbook-family.ts";
import { ideas } from "./textbook-ideas.ts";

/** The puzzles that have a solver here to be timed against. */
export type Rival = "gravity" | "laser" | "walls" | keyof typeof family | keyof typeof ideas;

function read(text: string, puzzle: Rival) {
  const lines = text.split("\n");
  const [a, b] = (lines[0] as string).split(" ").map(Number) as [number, number];
  const [height, width] = puzzle === "gravity" ? [a, b] : [b, a];
  const wall = new Uint8Array(height * width);
  const marks: number[] = [];
  for (let r = 0; r < height; r++)
    for (let c = 0; c < width; c++) {
      const x = (lines[r + 1] as string).charCodeAt(c);
      if (x === 35 || x === 42) wall[r * width + c] = 1;
      else if (x === 67) marks.unshift(r * width + c);
      else if (x === 68) marks.push(r * width + c);
    }
  return { height, width, wall, start: marks[0] as number, goal: marks[1] as number };
}

/** A state is cell * 2 + layer: gravity's direction, or the beam's axis. */
function gravityOrLaser(puzzle: Rival, text: string): number {
  const { height, width, wall, start, goal } = read(text, puzzle);
  const cells = height * width;
  const dist = new Int32Array(cells * 2).fill(0x7fffffff);
  const mask = (1 << (32 - Math.clz32(cells * 4))) - 1;
  const deque = new Int32Array(mask + 1);
  let head = 0;
  let tail = 0;
  const free = (s: number, d: number) => {
    if (d < (dist[s] as number)) {
      dist[s] = d;
      head = (head - 1) & mask;
      deque[head] = s;
    }
  };
  const paid = (s: number, d: number) => {
    if (d < (dist[s] as number)) {
      dist[s] = d;
      deque[tail] = s;
      tail = (tail + 1) & mask;
    }
  };
  const gravity = puzzle === "gravity";
  free(start * 2, 0);
  if (!gravity) free(start * 2 + 1, 0);
  while (head !== tail) {
    const s = deque[head] as number;
    const cell = s >> 1;
    const d = dist[s] as number;
    head = (head + 1) & mask;
    if (cell === goal) return d;
    if (gravity) {
      const step = s & 1 ? -width : width;
      const below = cell + step;
      if (below < 0 || below >= cells) continue;
      if (!wall[below]) {
        free(s + 2 * step, d);
        continue;
      }
    }
    if (gravity || !(s & 1)) {
      const c = cell % width;
      if (c > 0 && !wall[cell - 1]) free(s - 2, d);
      if (c + 1 < width && !wall[cell + 1]) free(s + 2, d);
    } else {
      if (cell >= width && !wall[cell - width]) free(s - 2 * width, d);
      if (cell + width < cells && !wall[cell + width]) free(s + 2 * width, d);
    }
    paid(s ^ 1, d + 1);
  }
  return -1;
}

/** A state is a cell. Its price is the same from every side, so it is pushed only once. */
function walls(text: string): number {
  const lines = text.split("\n");
  const [width, height] = (lines[0] as string).split(" ").map(Number) as [number, number];
  const cells = height * width;
  const wall = new Uint8Array(cells);
  for (let r = 0; r < height; r++) {
    const line = lines[r + 1] as string;
    for (let c = 0; c < width; c++) wall[r * width + c] = line.charCodeAt(c) & 1;
  }
  const dist = new Int32Array(cells).fill(-1);
  const mask = (1 << (32 - Math.clz32(cells))) - 1;
  const deque = new Int32Array(mask + 1);
  let head = 0;
  let tail = 1;
  const enter = (cell: number, d: number) => {
    if (dist[cell] !== -1) return;
    if (wall[cell]) {
      dist[cell] = d + 1;
      deque[tail] = cell;
      tail = (tail + 1) & mask;
    } else {
      dist[cell] = d;
      head = (head - 1) & mask;
      deque[head] = cell;
    }
  };
  dist[0] = 0;
  for (;;) {
    const cell = deque[head] as number;
    const d = dist[cell] as number;
    head = (head + 1) & mask;
    if (cell === cells - 1) return d;
    const c = cell % width;
    if (c > 0) enter(cell - 1, d);
    if (c + 1 < width) enter(cell + 1, d);
    if (cell >= width) enter(cell - width, d);
    if (cell + width < cells) enter(cell + width, d);
  }
}

const solvers: Record<Rival, (text: string) => number> = {
  gravity: (text) => gravityOrLaser("gravity", text),
  laser: (text) => gravityOrLaser("laser", text),
  walls,
  ...family,
  ...ideas,
};

export function textbook(puzzle: Rival, text: string): number {
  return solvers[puzzle](text);
}
