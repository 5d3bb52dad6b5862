import { judgeInfo, puzzleInfo } from "../../wasm/facade/catalogue.ts";
import type { Core } from "../../wasm/facade/core.ts";
import type { DeadEnd, GridMap, PuzzleInfo, Solution } from "../../wasm/facade/types.ts";
import type { PackedRoute } from "../model/route.ts";

export interface Solved extends Solution {
  deadEnd?: DeadEnd;
  /** Where no route is asked for: each cell's distance or region, or -1. */
  cells?: Int32Array;
  deadlines?: Int32Array;
  /** All that the judge wants, where that is more than a number and the map is small. */
  output?: string;
}

const mostCellsWritten = 2500;

/** Nothing unless a hazard or water can close cells. */
export function deadlinesOf(core: Core, map: GridMap): Int32Array | undefined {
  const { kinds, numbers } = puzzleInfo(core.catalogue, map.judge);
  const canClose = numbers || kinds.some(({ role }) => role === "hazard");
  const deadlines = canClose ? core.deadlines(map) : undefined;
  return deadlines?.length ? deadlines : undefined;
}

export function solveMap(core: Core, map: GridMap): Solved {
  const { asks, isNumber } = judgeInfo(core.catalogue, map.judge).answer;
  const isWritten = !isNumber && map.rows * map.cols <= mostCellsWritten;
  const more = {
    deadlines: deadlinesOf(core, map),
    output: isWritten ? core.output(map) : undefined,
  };
  if (asks !== "route") {
    const { start, goal } = map;
    const route = new Float64Array();
    return { ...core.survey(map), start, goal, route, fitsJudge: core.fitsJudge(map), ...more };
  }
  const solution = { ...core.solve(map), ...more };
  return solution.cost === null ? { ...solution, deadEnd: core.deadEnd(map) } : solution;
}

export interface Answer {
  /** False while the map on the board is newer than the one that was solved. */
  current: boolean;
  /** The map that was solved; missing, as is the rest, if there is nothing fit to show. */
  map?: GridMap;
  solved?: Solved;
  route?: PackedRoute;
}

export function answerFrom(
  map: GridMap,
  solved: Solved,
  { actions }: PuzzleInfo,
  current: boolean,
): Answer {
  return { current, map, solved, route: { start: solved.start, words: solved.route, actions } };
}
