import { count, number } from "../../../wasm/messages/en/index.ts";
import type { PuzzleExtras } from "../puzzle.ts";

const around = [-2, -1, 0, 1, 2];

export const warp: PuzzleExtras = {
  solution: ({ constant, withComment, openStep, declare, choose }) => ({
    moves: [
      withComment(constant("MOVES", 29), "four steps, then a warp to each cell of a square"),
      constant("DR", [0, 0, -1, 1, ...around.flatMap((row) => around.map(() => row))]),
      constant("DC", [-1, 1, 0, 0, ...around.flatMap(() => around)]),
    ],
    move: [openStep, declare({ w: choose("m < 4", "0", "1") })],
  }),
  wording: {
    en: { cost: (value) => count(value, "warp"), legend: { paid: "warp" } },
    ko: { cost: (value) => `워프 ${number(value)}번`, legend: { paid: "워프" } },
  },
};
