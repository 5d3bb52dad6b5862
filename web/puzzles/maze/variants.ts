import { eightSteps, stepsAndStairs } from "../../programs/rules.ts";
import type { PuzzleExtras } from "../puzzle.ts";

export const diagonal: PuzzleExtras = {
  solution: (code) => ({
    moves: eightSteps(code),
    prepare: [code.when(["grid[0][0] == WALL", code.statement("return -1")])],
    move: [code.openStep, code.declare({ w: "1" })],
    estimate: code.larger("rows - 1 - r", "cols - 1 - c"),
  }),
};

export const labyrinth: PuzzleExtras = {
  solution(code, _, { write, spell }) {
    const { declare, statement, when, repeat } = code;
    const leadsOn = code.and(code.inside("nr", "nc"), "dist[state(nr, nc)] == steps - i - 1");
    return {
      ends: ["B", "A"],
      arrays: ["route"],
      move: [code.openStep, declare({ w: "1" })],
      ending: [
        code.comment(
          "The search began at B, so from A each step goes to a cell that is one nearer.",
        ),
        declare({ r: "goal_r", c: "goal_c" }),
        declare({ steps: "dist[state(r, c)]" }),
        when(["steps == INF", write('"NO"', "\n")]),
        when(["steps == INF", statement("return")]),
        code.fill("route", "steps", "0"),
        repeat(
          "i",
          "steps",
          repeat(
            "m",
            "MOVES",
            declare({ nr: "r + DR[m]", nc: "c + DC[m]" }),
            when([leadsOn, statement("route[i] = m")]),
          ),
          code.assign({ r: "r + DR[route[i]]", c: "c + DC[route[i]]" }),
        ),
        write('"YES"', "\n"),
        write("steps", "\n"),
        spell("route", "LRUD"),
      ],
    };
  },
};

export const exit: PuzzleExtras = {
  solution: ({ openStep, declare, and, or }) => ({
    isGoal: and(
      `(${or("r == 0", "r == rows - 1", "c == 0", "c == cols - 1")})`,
      "u != state(start_r, start_c)",
    ),
    move: [openStep, declare({ w: "1" })],
  }),
};

export const knight: PuzzleExtras = {
  solution: ({ step, declare, constant }) => ({
    moves: [
      constant("MOVES", 8),
      constant("DR", [-1, 1, -1, 1, -2, -2, 2, 2]),
      constant("DC", [-2, -2, 2, 2, -1, 1, -1, 1]),
    ],
    move: [step, declare({ w: "1" })],
  }),
  wording: { en: { legend: { paid: "jump" } }, ko: { legend: { paid: "점프" } } },
};

export const building: PuzzleExtras = {
  solution: (code) => ({ ...stepsAndStairs(code), ends: ["S", "E"] }),
  wording: { en: { legend: { paid: "stairs" } }, ko: { legend: { paid: "층 이동" } } },
};
