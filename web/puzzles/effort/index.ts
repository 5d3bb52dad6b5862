import { number } from "../../../wasm/messages/en/index.ts";
import type { PuzzleExtras } from "../puzzle.ts";

export const effort: PuzzleExtras = {
  solution: ({ step, declare, larger }) => ({
    move: [
      step,
      declare({ rise: "grid[nr][nc] - grid[r][c]" }),
      declare({ w: larger("rise", "-rise") }),
    ],
  }),
};

export const swim: PuzzleExtras = {
  solution: ({ step, declare }) => ({
    first: "grid[0][0]",
    move: [step, declare({ w: "grid[nr][nc]" })],
  }),
  wording: {
    en: {
      cost: (value) => `level ${number(value)}`,
      moves: { price: ({ cost }) => `that cell's height is ${cost}` },
    },
    ko: {
      cost: (value) => `물 높이 ${number(value)}`,
      moves: { price: ({ cost }) => `그 칸은 높이가 ${cost}` },
    },
  },
};
