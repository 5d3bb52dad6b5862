// What the search worker does after a brush stroke: a route or, failing that, the reason for none.
import type { GridMap } from "../../../wasm/facade/types.ts";
import { figure, race, table } from "../measure.ts";
import { freshCore, hasPlainRoute, largestMap } from "../subjects.ts";

/** With a block of walls round its goal, so that a search has to go everywhere else. */
function withGoalShutIn(map: GridMap): GridMap {
  const [walls, kinds] = [map.walls.slice(), map.kinds.slice()];
  const depth = Math.min(map.parameters[0] ?? 0, 10) + 2;
  const near = (middle: number, count: number) =>
    [...Array(count).keys()].filter((at) => Math.abs(at - middle) <= depth);
  for (const row of near(map.goal.row, map.rows)) {
    for (const col of near(map.goal.col, map.cols)) {
      if ([map.start, map.goal].some((end) => end.row === row && end.col === col)) continue;
      const byte = row * Math.ceil(map.cols / 8) + (col >> 3);
      walls[byte] = (walls[byte] ?? 0) | (1 << (col & 7));
      kinds[row * map.cols + col] = 0;
    }
  }
  return { ...map, walls, kinds };
}

export async function edit(): Promise<void> {
  const { subject: core } = await freshCore();
  const row = table("judge", "size", "route, ms", "no route and why, ms");
  for (const judge of core.catalogue.puzzles
    .filter(hasPlainRoute)
    .flatMap(({ judges }) => judges)) {
    const maps = core.catalogue.shapes.map((shape) => largestMap(core, judge, shape));
    const hasWalls = maps.some(({ walls }) => walls.some(Boolean));
    const deadEnds = hasWalls
      ? maps.map(withGoalShutIn).filter((map) => core.cost(map) === null)
      : [];
    const worst = (all: GridMap[]) => {
      const respond = (map: GridMap) => core.solve(map).cost ?? core.deadEnd(map).cause;
      const spans = all.map((map) => race(5, { stroke: () => respond(map) }).ms.stroke);
      return all.length > 0 ? figure(Math.max(...spans)) : "";
    };
    row(judge.id, `${maps[0]?.rows} × ${maps[0]?.cols}`, worst(maps), worst(deadEnds));
  }
}
