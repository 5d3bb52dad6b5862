import { fromArguments, fromLines, type Grid, must, type Referee } from "./input.ts";
import { at, beside, isOpen, type State, walk } from "./search.ts";

/** Round by round: `free` costs nothing, and `paid` costs one. */
function roundsAlong(
  [start, goal, first, last]: [number, number, number, number],
  paid: (at: number) => number[],
  free: (at: number) => number[] = () => [],
): number | undefined {
  const seen = new Uint8Array(last + 1);
  const isNew = (to: number) => to >= first && to <= last && !seen[to] && seen.fill(1, to, to + 1);
  let round = [start].filter(isNew);
  for (let cost = 0; round.length > 0; cost++) {
    for (const from of round) round.push(...free(from).filter(isNew));
    if (round.includes(goal)) return cost;
    round = round.flatMap(paid).filter(isNew);
  }
  return undefined;
}

function hideAndSeek(isDoublingFree: boolean): Referee {
  return fromLines((input) => {
    const [start, goal] = input.numbers([0, 100_000], [0, 100_000]);
    const paid = (x: number) => [x - 1, x + 1, 2 * x];
    const free = (x: number) => (isDoublingFree ? [2 * x] : []);
    return roundsAlong([start, goal, 0, 4 * Math.max(start, goal)], paid, free) ?? -1;
  });
}

/** The least limit under which steps that cost no more than it cross the grid. */
function leastLimit(grid: Grid, least: number, costOf: (from: number, to: number) => number) {
  const goal: State = [grid.length - 1, (grid[0]?.length ?? 0) - 1];
  const crosses = (limit: number) => {
    const steps = (from: State) =>
      beside(from)
        .filter(isOpen(grid, ""))
        .filter((to) => costOf(Number(at(grid, from)), Number(at(grid, to))) <= limit);
    return walk([[0, 0]], steps)(goal) >= 0;
  };
  let [low, high] = [least, Math.max(...grid.flat().map(Number))];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (crosses(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export const numbers: Record<string, Referee> = {
  "boj-1697": hideAndSeek(false),
  "boj-13549": hideAndSeek(true),
  "boj-5014": fromLines((input) => {
    const most = 1_000_000;
    const [top, start, goal, up, down] = input.numbers(
      [1, most],
      [1, most],
      [1, most],
      [0, most],
      [0, most],
    );
    must(start <= top && goal <= top, "floors of the building");
    return roundsAlong([start, goal, 1, top], (x) => [x + up, x - down]) ?? "use the stairs";
  }),
  "leetcode-1631": fromArguments({ sides: [1, 100], cell: /^([1-9]\d{0,5}|1000000)$/ }, (grid) =>
    leastLimit(grid, 0, (from, to) => Math.abs(from - to)),
  ),
  "leetcode-778": fromArguments({ sides: [1, 50], cell: /^\d+$/, square: true }, (grid) => {
    const sorted = grid
      .flat()
      .map(Number)
      .sort((a, b) => a - b);
    must(
      sorted.every((height, place) => height === place),
      "each height once",
    );
    return leastLimit(grid, Number(at(grid, [0, 0])), (_, to) => to);
  }),
};
