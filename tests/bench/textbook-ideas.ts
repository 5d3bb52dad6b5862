// What a careful user would write for regions, many starts, hazards, lines and heights.
// Each gives the number that `fb.cost` gives.
import { codeOf, Frontier, type Grid, gridOf, linesOf, listedGrid } from "./textbook-family.ts";

const [zero, one, dot] = [48, 49, 46];
const sidesOf = ({ moves }: Grid) => moves.slice(0, 4);
const numbersOf = (line = "") => line.split(" ").map(Number);

function squareOf({ moves }: Grid, reach: number): Int32Array {
  const line = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const all = line.flatMap((row) => line.map((col) => row * (moves[2] as number) + col));
  return Int32Array.from(all.filter((move) => move !== 0));
}

/** A queue whose cells are wiped from the grid as they join it. */
class Waves {
  readonly queue: Int32Array;
  head = 0;
  tail = 0;

  constructor(readonly cells: Uint8Array) {
    this.queue = new Int32Array(cells.length);
  }

  push(cell: number): this {
    this.cells[cell] = 0;
    this.queue[this.tail++] = cell;
    return this;
  }

  pushAll(sign: number): this {
    const { cells } = this;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === sign) this.push(cell);
    return this;
  }

  /** One level. Says whether it reached anything. */
  advance(moves: Int32Array, open: number): boolean {
    const { cells, queue, tail } = this;
    for (; this.head < tail; this.head++) {
      const cell = queue[this.head] as number;
      for (let move = 0; move < moves.length; move++)
        if (cells[cell + (moves[move] as number)] === open)
          this.push(cell + (moves[move] as number));
    }
    return this.tail > tail;
  }

  /** The levels until the goal is reached, or with none until nothing is left. */
  count(moves: Int32Array, open: number, goal?: number): number {
    let levels = 0;
    while ((goal === undefined || this.cells[goal]) && this.advance(moves, open)) levels++;
    return goal !== undefined && this.cells[goal] ? -1 : levels;
  }
}

function regions(cells: Uint8Array, moves: Int32Array, wall: number): number {
  const waves = new Waves(cells);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const sign = cells[cell] as number;
    if (sign === 0 || sign === wall) continue;
    waves.push(cell).count(moves, sign);
    count++;
  }
  return count;
}

function ripen(cells: Uint8Array, moves: Int32Array): number {
  const days = new Waves(cells).pushAll(one).count(moves, zero);
  return cells.includes(zero) ? -1 : days;
}

/** BFS, in which a free doubling joins the level that it is made from. */
function onLine(
  start: number,
  goal: number,
  last: number,
  up: number,
  down: number,
  doubling = -1,
) {
  const waves = new Waves(new Uint8Array(last + 1).fill(1)).push(start);
  const { cells, queue } = waves;
  for (let moves = 0; waves.head < waves.tail; moves++) {
    for (let at = waves.head; doubling === 0 && at < waves.tail; at++) {
      const twice = 2 * (queue[at] as number);
      if (twice <= last && cells[twice]) waves.push(twice);
    }
    if (!cells[goal]) return moves;
    for (const end = waves.tail; waves.head < end; waves.head++) {
      const from = queue[waves.head] as number;
      if (from >= down && cells[from - down]) waves.push(from - down);
      if (from + up <= last && cells[from + up]) waves.push(from + up);
      if (doubling === 1 && 2 * from <= last && cells[2 * from]) waves.push(2 * from);
    }
  }
  return -1;
}

function worstStep(text: string, paysDifference: boolean): number {
  const rows: number[][] = JSON.parse(text);
  const down = (rows[0] as number[]).length + 1;
  const heights = new Int32Array((rows.length + 2) * down).fill(-1);
  for (const [row, numbers] of rows.entries()) heights.set(numbers, (row + 1) * down);
  const moves = Int32Array.of(1, -1, down, -down);
  const frontier = new Frontier(heights.length);
  frontier.offer(down, paysDifference ? 0 : (heights[down] as number));
  for (;;) {
    const cell = frontier.take();
    const cost = frontier.best[cell] as number;
    if (cell === heights.length - down - 2) return cost;
    for (let move = 0; move < 4; move++) {
      const to = cell + (moves[move] as number);
      const height = heights[to] as number;
      const step = paysDifference ? Math.abs(height - (heights[cell] as number)) : height;
      if (height >= 0) frontier.offer(to, Math.max(cost, step));
    }
  }
}

/** By judge. */
export const ideas = {
  "boj-7576"(text: string): number {
    const grid = gridOf(linesOf(text.replaceAll("-1", "#")).slice(1), 2);
    return ripen(grid.cells, sidesOf(grid));
  },
  "boj-7569"(text: string): number {
    const [header, ...rows] = linesOf(text.replaceAll("-1", "#"));
    const [, height = 0] = numbersOf(header);
    // A row of walls between floors, and a floor of them at each end.
    const wall = (rows[0] as string).replace(/\S/g, "#");
    const floor = Array<string>(height).fill(wall);
    const parted = rows.flatMap((row, at) => (at % height === 0 ? [wall, row] : [row]));
    const grid = gridOf([...floor, ...parted, wall, ...floor], 2);
    const up = (height + 1) * (grid.moves[2] as number);
    return ripen(grid.cells, Int32Array.of(...sidesOf(grid), up, -up));
  },
  "boj-14940"(text: string): number {
    const grid = gridOf(linesOf(text).slice(1), 2);
    return new Waves(grid.cells).push(grid.cells.indexOf(codeOf("2"))).count(sidesOf(grid), one);
  },
  "cses-1192"(text: string): number {
    const grid = gridOf(linesOf(text).slice(1));
    return regions(grid.cells, sidesOf(grid), codeOf("#"));
  },
  "boj-4963"(text: string): number {
    const grid = gridOf(linesOf(text).slice(1, -1), 2);
    return regions(grid.cells, squareOf(grid, 1), zero);
  },
  "boj-10026"(text: string): number {
    const grid = gridOf(linesOf(text).slice(1));
    return regions(grid.cells, sidesOf(grid), 0);
  },
  "boj-2468"(text: string): number {
    const rows = linesOf(text).slice(1).map(numbersOf);
    const grid = gridOf(rows.map((row) => String.fromCharCode(...row)));
    const dry = new Uint8Array(grid.cells.length);
    let most = 0;
    for (let level = 0; level < 100; level++) {
      for (let cell = 0; cell < dry.length; cell++)
        dry[cell] = (grid.cells[cell] as number) > level ? 1 : 0;
      most = Math.max(most, regions(dry, sidesOf(grid), 0));
    }
    return most;
  },
  "boj-4179"(text: string): number {
    const grid = gridOf(linesOf(text).slice(1));
    const { cells, topLeft, bottomRight } = grid;
    const [moves, down] = [sidesOf(grid), grid.moves[2] as number];
    const fire = new Waves(cells).pushAll(codeOf("F"));
    const runner = new Waves(cells).push(cells.indexOf(codeOf("J")));
    for (let minutes = 1; ; minutes++) {
      for (let at = runner.head; at < runner.tail; at++) {
        const cell = runner.queue[at] as number;
        const col = (cell - topLeft) % down;
        if (col === 0 || col === down - 3 || cell < topLeft + down || cell > bottomRight - down)
          return minutes;
      }
      fire.advance(moves, dot);
      if (!runner.advance(moves, dot)) return -1;
    }
  },
  "cses-1193"(text: string): number {
    const grid = gridOf(linesOf(text).slice(1));
    const goal = grid.cells.indexOf(codeOf("B"));
    grid.cells[goal] = dot;
    return new Waves(grid.cells)
      .push(grid.cells.indexOf(codeOf("A")))
      .count(sidesOf(grid), dot, goal);
  },
  "leetcode-1091"(text: string): number {
    const grid = listedGrid(text);
    const steps = new Waves(grid.cells)
      .push(grid.topLeft)
      .count(squareOf(grid, 1), zero, grid.bottomRight);
    return steps < 0 ? -1 : steps + 1;
  },
  "boj-7562"(text: string): number {
    const [, [side = 0] = [], ...ends] = linesOf(text).map(numbersOf);
    const { cells, moves, topLeft } = gridOf(Array(side).fill(".".repeat(side)));
    const [start = 0, goal] = ends.map(([row = 0, col = 0]) => topLeft + row * (side + 2) + col);
    return new Waves(cells).push(start).count(moves.slice(4), dot, goal);
  },
  "atcoder-abc176-d"(text: string): number {
    const [, from, to, ...rows] = linesOf(text);
    const grid = gridOf(rows);
    const [start = 0, goal = 0] = [from, to]
      .map(numbersOf)
      .map(([row = 0, col = 0]) => grid.topLeft + (row - 1) * (grid.moves[2] as number) + col - 1);
    const [steps, warps] = [sidesOf(grid), squareOf(grid, 2)];
    const waves = new Waves(grid.cells).push(start);
    for (let count = 0; ; count++) {
      const { head } = waves;
      waves.count(steps, dot);
      if (!grid.cells[goal]) return count;
      waves.head = head;
      if (!waves.advance(warps, dot)) return -1;
    }
  },
  "boj-1697"(text: string): number {
    const [start = 0, goal = 0] = numbersOf(text);
    return onLine(start, goal, 100_000, 1, 1, 1);
  },
  "boj-13549"(text: string): number {
    const [start = 0, goal = 0] = numbersOf(text);
    return onLine(start, goal, 100_000, 1, 1, 0);
  },
  "boj-5014"(text: string): number {
    const [last = 0, start = 0, goal = 0, up = 0, down = 0] = numbersOf(text);
    return onLine(start - 1, goal - 1, last - 1, up, down);
  },
  "leetcode-1631": (text: string) => worstStep(text, true),
  "leetcode-778": (text: string) => worstStep(text, false),
};
