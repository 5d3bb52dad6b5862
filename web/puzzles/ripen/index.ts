import { count, number } from "../../../wasm/messages/en/index.ts";
import type { PuzzleExtras } from "../puzzle.ts";

const fruit = "M12 5q-1-3 2-5l1 1q-2 2-1 4a10 9.5 0 1 1-2 0Z";

export const ripen: PuzzleExtras = {
  kindLooks: [{}, { ink: "key-3", shape: fruit }],
  wording: {
    en: {
      cost: (days) => count(days, "day"),
      kind: ({ role }) => (role === "start" ? "ripe" : "unripe"),
      legend: { cells: "the day that it ripens" },
      deadEnd: { walled_off: "A fruit with a cross never ripens." },
    },
    ko: {
      cost: (days) => `${number(days)}일`,
      kind: ({ role }) => (role === "start" ? "익은 열매" : "익지 않은 열매"),
      legend: { cells: "익는 날" },
      deadEnd: { walled_off: "× 표시한 열매는 끝내 익지 않습니다." },
    },
  },
};
