import { puzzleInfo } from "../facade/catalogue.ts";
import type { Core } from "../facade/core.ts";
import { type Direction, endOf, isLeap, Route } from "../facade/route.ts";
import type { GridMap, Solution } from "../facade/types.ts";

const arrows: Record<Direction, string> = { left: "<", right: ">", up: "^", down: "v" };

/** The map's rows, with an arrow where the route leaves a cell and a sign where it does more. On a number
 * line, the numbers that it visits. */
export function drawRoute(core: Core, map: GridMap, { start, goal, route }: Solution): string {
  const { actions, kinds, line } = puzzleInfo(core.catalogue, map.judge);
  if (line) {
    const cells = [start, ...Array.from(route, endOf)];
    return `${cells.map(({ row, col }) => line.first + row * map.cols + col).join(" → ")}\n`;
  }
  const body = Buffer.from(core.signs(map), "latin1");
  const offset = (row: number, col: number) => row * (map.cols + 1) + col;
  const fixed = new Set([offset(start.row, start.col), offset(goal.row, goal.col)]);
  const landmarks = kinds.filter(({ role }) => role !== "ground").map(({ sign }) => sign);
  const mark = (at: number, sign: string) => {
    if (fixed.has(at) || landmarks.includes(body.toString("latin1", at, at + 1))) return;
    body.write(sign, at, "latin1");
  };

  for (const { action, from, to, direction, sign } of new Route(start, route, actions, 0)) {
    const first = offset(from.row, from.col);
    if (sign) {
      mark(first, sign);
      fixed.add(first);
    }
    const isJump = isLeap(action) || (from.row !== to.row && from.col !== to.col);
    const last = isJump ? first : offset(to.row, to.col);
    const stride = offset(Math.sign(to.row - from.row), Math.sign(to.col - from.col));
    for (let at = first; at !== last; at += stride) mark(at, arrows[direction]);
  }
  return body.toString("latin1");
}
