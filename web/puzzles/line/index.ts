import type { SolutionRules } from "../../programs/rules.ts";
import type { PuzzleExtras } from "../puzzle.ts";

const hops =
  (isDoublingFree: boolean): SolutionRules =>
  ({ constant, withComment, declare, refuseIf, or, choose }) => ({
    line: "LAST + 1",
    moves: [
      withComment(constant("MOVES", 3), "one less, one more, double"),
      constant("TIMES", [1, 1, 2]),
      constant("PLUS", [-1, 1, 0]),
      constant("LAST", 100000),
    ],
    isGoal: "u == goal",
    move: [
      declare({ v: "u * TIMES[m] + PLUS[m]" }),
      refuseIf(or("v < 0", "v > LAST")),
      declare({ w: isDoublingFree ? choose("m == 2", "0", "1") : "1" }),
    ],
  });

export const line: PuzzleExtras = { solution: hops(false) };

export const teleport: PuzzleExtras = { solution: hops(true) };

export const lift: PuzzleExtras = {
  solution: ({ constant, declare, refuseIf, or, choose }) => ({
    line: "last + 1",
    moves: [constant("MOVES", 2)],
    isGoal: "u == goal",
    move: [
      declare({ v: choose("m == 0", "u + up", "u - down") }),
      refuseIf(or("v < 1", "v > last")),
      declare({ w: "1" }),
    ],
  }),
};
