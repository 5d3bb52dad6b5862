import type { Direction, Route } from "../facade/route.ts";
import type { GridMap } from "../facade/types.ts";

const arrows: Record<Direction, string> = { left: "<", right: ">", up: "^", down: "v" };

/** The rows of the judge text, with an arrow where the route leaves a cell and a sign where it pays. */
export function drawRoute(map: GridMap, judgeText: string, route: Route): string {
  const body = Buffer.from(judgeText.slice(judgeText.indexOf("\n") + 1), "latin1");
  const offset = (row: number, col: number) => row * (map.cols + 1) + col;
  const fixed = new Set([offset(map.start.row, map.start.col), offset(map.goal.row, map.goal.col)]);

  for (const { from, to, direction, sign } of route) {
    const first = offset(from.row, from.col);
    const last = offset(to.row, to.col);
    if (sign && !fixed.has(first)) {
      body.write(sign, first, "latin1");
      fixed.add(first);
    }
    const stride = offset(Math.sign(to.row - from.row), Math.sign(to.col - from.col));
    for (let at = first; at !== last; at += stride) {
      if (!fixed.has(at)) body.write(arrows[direction], at, "latin1");
    }
  }
  return body.toString("latin1");
}
