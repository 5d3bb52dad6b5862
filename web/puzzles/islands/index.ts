import { eightSteps } from "../../programs/rules.ts";
import type { PuzzleExtras } from "../puzzle.ts";

export const islands: PuzzleExtras = {
  solution: (code, { puzzle }) => ({
    moves: puzzle === "archipelago" ? eightSteps(code) : undefined,
    kind: code.choose("grid[r][c] == WALL", "0", "1"),
  }),
  look: { wallInk: ["free", 0.22] },
  wording: {
    en: {
      legend: { wall: "water" },
      invitation: "Drag to flood the land. Tap the water to make land.",
      moves: {
        refused: (from, _, why) =>
          `That neighbour of *${from}* is *${why === "blocked" ? "water" : "off the map"}*.`,
      },
    },
    ko: {
      legend: { wall: "물" },
      invitation: "드래그하면 물이 되고, 물을 누르면 땅이 됩니다.",
      moves: {
        refused: (from, _, why) =>
          `*${from}*의 그 이웃은 *${why === "blocked" ? "물" : "맵 밖"}*입니다.`,
      },
    },
  },
};

export const flood: PuzzleExtras = {
  solution: ({ choose }) => ({ kind: choose("grid[r][c] > level", "1", "0"), levels: "100" }),
};

export const colours: PuzzleExtras = {
  // At level 1, green looks like red.
  solution: ({ choose, sign, and }) => ({
    kind: choose(
      `grid[r][c] == ${sign("B")}`,
      "1",
      choose(and(`grid[r][c] == ${sign("G")}`, "level == 0"), "2", "3"),
    ),
  }),
  kindLooks: [{ ink: "key-3" }, { ink: "key-1" }, { ink: "free" }],
};
