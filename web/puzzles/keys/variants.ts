import type { PuzzleExtras } from "../puzzle.ts";
import { programs } from "./programs.ts";

export const lever: PuzzleExtras = {
  solution: ({ openStep, declare, choose, and, sign }) => ({
    layer: { name: "pulled", count: "2", meaning: "whether the lever is pulled" },
    ends: ["S", "E"],
    isGoal: and("r == goal_r", "c == goal_c", "pulled == 1"),
    move: [
      openStep,
      declare({ new_pulled: choose(`grid[nr][nc] == ${sign("L")}`, "1", "pulled") }),
      declare({ w: "1" }),
    ],
  }),
  wording: {
    en: { layer: ({ held }) => (held.keys ? "lever pulled" : "lever not pulled") },
    ko: { layer: ({ held }) => (held.keys ? "레버 당김" : "레버 당기기 전") },
  },
};

export const collect: PuzzleExtras = {
  solution(code) {
    const { statement, repeat, declare, when, find } = code;
    const noteKey = [
      declare({ key: find("KEYS", "grid[r][c]") }),
      when(["key >= 0", statement("all_keys |= 1 << key")]),
    ];
    return {
      ...programs(code),
      ends: ["@"],
      numbers: ["all_keys"],
      prepare: [statement("all_keys = 0"), repeat("r", "rows", repeat("c", "cols", ...noteKey))],
      isGoal: "keys == all_keys",
    };
  },
};
