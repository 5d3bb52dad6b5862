import { en } from "../messages/en/index.ts";
import { phraseProblem } from "../messages/phrase.ts";
import { asksRoute } from "./answers.ts";
import { Route } from "./route.ts";
import type {
  Cell,
  GridMap,
  JudgeId,
  ProblemCode,
  PuzzleInfo,
  PuzzleName,
  Reading,
  Solution,
} from "./types.ts";

/** Something odd about the text that did not stop it being read. */
export interface Warning {
  code: ProblemCode;
  line: number;
  column: number;
  message: string;
}

/** A solved map. Rows and columns count from 1, from the top left. */
export interface Report {
  puzzle: PuzzleName;
  judge: JudgeId;
  rows: number;
  cols: number;
  /** Each is null where the map marks none, as when a route may end anywhere on the edge. */
  start: Cell | null;
  goal: Cell | null;
  /** As the judge counts. Null when the goal cannot be reached; so is the route. */
  cost: number | null;
  /** Also null where the judge asks for no route. */
  route: Route | null;
  warnings: Warning[];
}

/** A route's cost in the way that the map's judge counts. */
export function judgedCost({ judges }: PuzzleInfo, map: GridMap, cost: number | null) {
  return cost === null ? null : cost + (judges.find(({ id }) => id === map.judge)?.adds ?? 0);
}

export function report({ map, warnings }: Reading, solution: Solution, info: PuzzleInfo): Report {
  const fromOne = ({ row, col }: Cell) => (row < 0 ? null : { row: row + 1, col: col + 1 });
  return {
    puzzle: map.puzzle,
    judge: map.judge,
    rows: map.rows,
    cols: map.cols,
    start: fromOne(map.start),
    goal: fromOne(map.goal),
    cost: judgedCost(info, map, solution.cost),
    route:
      solution.cost === null || !asksRoute(info)
        ? null
        : new Route(map.start, solution.route, info.actions, 1),
    warnings: warnings.map((warning) => ({
      code: warning.code,
      ...warning.at,
      message: phraseProblem(en, warning),
    })),
  };
}
