// What a careful user would write for the table-driven puzzles: judge text in, its number out.
// `as number` marks an index that is in range; a check or a default would slow the baseline.

/** Character codes, framed by zeros two deep so that no move needs a check of the bounds. */
export interface Grid {
  cells: Uint8Array;
  topLeft: number;
  bottomRight: number;
  /** Right, left, down and up, in the order of the arrows' numbers; then the knight's jumps. */
  moves: Int32Array;
}

/** `step` is 2 where a space or a comma follows each sign. */
export function gridOf(rows: readonly string[], step = 1): Grid {
  const cols = Math.ceil((rows[0] as string).length / step);
  const down = cols + 2;
  const topLeft = 2 * down + 2;
  const cells = new Uint8Array(topLeft + (rows.length + 2) * down);
  for (let row = 0; row < rows.length; row++) {
    const line = rows[row] as string;
    for (let at = 0, cell = topLeft + row * down; at < line.length; at += step)
      cells[cell++] = line.charCodeAt(at);
  }
  const jumps = [down + 2, down - 2, 2 * down + 1, 2 * down - 1].flatMap((jump) => [jump, -jump]);
  const bottomRight = topLeft + (rows.length - 1) * down + cols - 1;
  return { cells, topLeft, bottomRight, moves: Int32Array.of(1, -1, down, -down, ...jumps) };
}

export const linesOf = (text: string) => text.trimEnd().split("\n");
export const listedGrid = (text: string) =>
  gridOf(text.slice(2, text.indexOf("]]")).split("],["), 2);
export const codeOf = (sign: string) => sign.charCodeAt(0);
const [zero, one] = [48, 49];
const far = 2 ** 31 - 1;

/** BFS where a state is `cell << bits | spent`. A jump spends, and so does a step onto `breakable`. */
function withBudget(grid: Grid, budget: number, open: number, breakable: number, count = 4) {
  const { cells, moves, bottomRight } = grid;
  const bits = 32 - Math.clz32(budget);
  const seen = new Uint8Array(cells.length << bits);
  const queue = new Int32Array(seen.length);
  queue[0] = grid.topLeft << bits;
  seen[grid.topLeft << bits] = 1;
  for (let head = 0, tail = 1, steps = 0; head < tail; steps++) {
    for (const levelEnd = tail; head < levelEnd; head++) {
      const cell = (queue[head] as number) >> bits;
      const spent = (queue[head] as number) - (cell << bits);
      if (cell === bottomRight) return steps;
      for (let move = 0, tried = spent < budget ? count : 4; move < tried; move++) {
        const to = cell + (moves[move] as number);
        let state = (to << bits) + spent;
        if (cells[to] === open) state += move < 4 ? 0 : 1;
        else if (cells[to] === breakable && spent < budget) state++;
        else continue;
        if (seen[state]) continue;
        seen[state] = 1;
        queue[tail++] = state;
      }
    }
  }
  return -1;
}

/** Dijkstra's costs and binary heap. `take` gives the cheapest state that is not stale, or -1. */
export class Frontier {
  readonly best: Int32Array;
  private readonly states: Int32Array;
  private readonly costs: Int32Array;
  private size = 0;

  constructor(count: number) {
    this.best = new Int32Array(count).fill(far);
    this.states = new Int32Array(4 * count);
    this.costs = new Int32Array(4 * count);
  }

  offer(state: number, cost: number): void {
    if (cost >= (this.best[state] as number)) return;
    this.best[state] = cost;
    const { states, costs } = this;
    let hole = ++this.size;
    for (; hole > 1 && (costs[hole >> 1] as number) > cost; hole >>= 1) {
      costs[hole] = costs[hole >> 1] as number;
      states[hole] = states[hole >> 1] as number;
    }
    costs[hole] = cost;
    states[hole] = state;
  }

  take(): number {
    const { states, costs } = this;
    while (this.size > 0) {
      const top = states[1] as number;
      const isFresh = costs[1] === this.best[top];
      const last = this.size--;
      const cost = costs[last] as number;
      let hole = 1;
      for (let child = 2; child < last; hole = child, child *= 2) {
        if ((costs[child + 1] as number) < (costs[child] as number)) child++;
        if ((costs[child] as number) >= cost) break;
        costs[hole] = costs[child] as number;
        states[hole] = states[child] as number;
      }
      costs[hole] = cost;
      states[hole] = states[last] as number;
      if (isFresh) return top;
    }
    return -1;
  }
}

const inCells = (steps: number) => (steps < 0 ? -1 : steps + 1);

/** Each reads one map of its first judge; breaker also takes a K in the header. */
export const family = {
  maze: (text: string) => inCells(withBudget(gridOf(linesOf(text).slice(1)), 0, one, -1)),
  breaker(text: string): number {
    const [header = "", ...rows] = linesOf(text);
    return inCells(withBudget(gridOf(rows), Number(header.split(" ")[2] ?? 1), zero, one));
  },
  horse(text: string): number {
    const [k, , ...rows] = linesOf(text);
    return withBudget(gridOf(rows, 2), Number(k), zero, -1, 12);
  },
  keys(text: string): number {
    const { cells, moves } = gridOf(linesOf(text).slice(1));
    const seen = new Uint8Array(cells.length * 64);
    const queue = new Int32Array(seen.length);
    queue[0] = cells.indexOf(zero) * 64;
    for (let head = 0, tail = 1, steps = 0; head < tail; steps++) {
      for (const levelEnd = tail; head < levelEnd; head++) {
        const cell = (queue[head] as number) >> 6;
        const held = (queue[head] as number) & 63;
        if (cells[cell] === one) return steps;
        for (let move = 0; move < 4; move++) {
          const to = cell + (moves[move] as number);
          // `#` is 35, `A` 65 and `a` 97.
          const sign = cells[to] as number;
          if (sign <= 35 || (sign >= 65 && sign < 97 && !(held & (1 << (sign - 65))))) continue;
          const state = (to << 6) | (sign < 97 ? held : held | (1 << (sign - 97)));
          if (seen[state]) continue;
          seen[state] = 1;
          queue[tail++] = state;
        }
      }
    }
    return -1;
  },
  cave(text: string): number {
    const { cells, moves, topLeft, bottomRight } = gridOf(linesOf(text).slice(1, -1), 2);
    const frontier = new Frontier(cells.length);
    frontier.offer(topLeft, (cells[topLeft] as number) - zero);
    for (;;) {
      const cell = frontier.take();
      const cost = frontier.best[cell] as number;
      if (cell === bottomRight) return cost;
      for (let move = 0; move < 4; move++) {
        const to = cell + (moves[move] as number);
        if (cells[to]) frontier.offer(to, cost + (cells[to] as number) - zero);
      }
    }
  },
  race(text: string): number {
    const { cells, moves, topLeft, bottomRight } = listedGrid(text);
    const frontier = new Frontier(2 * cells.length);
    for (const axis of [0, 1]) frontier.offer(2 * topLeft + axis, 0);
    for (let state = frontier.take(); state >= 0; state = frontier.take()) {
      const cost = frontier.best[state] as number;
      if (state >> 1 === bottomRight) return cost;
      for (let move = 0; move < 4; move++) {
        const to = (state >> 1) + (moves[move] as number);
        const price = (state & 1) === move >> 1 ? 100 : 600;
        if (cells[to] === zero) frontier.offer(2 * to + (move >> 1), cost + price);
      }
    }
    return -1;
  },
  ricochet(text: string): number {
    const { cells, moves } = gridOf(JSON.parse(text));
    const [wall, goal] = [codeOf("D"), codeOf("G")];
    const seen = new Uint8Array(cells.length);
    const queue = new Int32Array(cells.length + 1);
    queue[0] = cells.indexOf(codeOf("R"));
    for (let head = 0, tail = 1, slides = 0; head < tail; slides++) {
      for (const levelEnd = tail; head < levelEnd; head++) {
        const cell = queue[head] as number;
        if (cells[cell] === goal) return slides;
        for (let move = 0; move < 4; move++) {
          const stride = moves[move] as number;
          let ahead = cell + stride;
          while (cells[ahead] !== wall && cells[ahead] !== 0) ahead += stride;
          if (seen[ahead - stride]) continue;
          seen[ahead - stride] = 1;
          queue[tail++] = ahead - stride;
        }
      }
    }
    return -1;
  },
  /** 0-1 BFS. A cell has one free move, so the deque's front half is just the arrows, followed. */
  arrows(text: string): number {
    const { cells, moves, topLeft, bottomRight } = listedGrid(text);
    const queue = new Int32Array(cells.length);
    let tail = 0;
    // A cell that has been reached is wiped.
    const follow = (from: number) => {
      for (let cell = from, sign = cells[cell]; sign; sign = cells[cell]) {
        cells[cell] = 0;
        queue[tail++] = cell;
        cell += moves[sign - one] as number;
      }
    };
    follow(topLeft);
    let changes = 0;
    for (let head = 0; cells[bottomRight]; changes++)
      for (const levelEnd = tail; head < levelEnd; head++)
        for (let move = 0; move < 4; move++)
          follow((queue[head] as number) + (moves[move] as number));
    return changes;
  },
};
