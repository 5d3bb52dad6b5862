import { en } from "../messages/en/index.ts";
import { phraseProblem } from "../messages/phrase.ts";
import { Route } from "./route.ts";
import type { Cell, ProblemCode, PuzzleInfo, PuzzleName, Reading, Solution } from "./types.ts";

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
  rows: number;
  cols: number;
  start: Cell;
  goal: Cell;
  /** Null when the goal cannot be reached; so is the route. */
  cost: number | null;
  route: Route | null;
  warnings: Warning[];
}

export function report({ map, warnings }: Reading, solution: Solution, info: PuzzleInfo): Report {
  const fromOne = ({ row, col }: Cell) => ({ row: row + 1, col: col + 1 });
  return {
    puzzle: map.puzzle,
    rows: map.rows,
    cols: map.cols,
    start: fromOne(map.start),
    goal: fromOne(map.goal),
    cost: solution.cost,
    route: solution.cost === null ? null : new Route(map.start, solution.route, info.actions, 1),
    warnings: warnings.map((warning) => ({
      code: warning.code,
      ...warning.at,
      message: phraseProblem(en, warning),
    })),
  };
}
