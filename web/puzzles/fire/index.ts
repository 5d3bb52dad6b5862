import { count, number } from "../../../wasm/messages/en/index.ts";
import { walker } from "../figure.ts";
import type { PuzzleExtras } from "../puzzle.ts";
import { outrunFire, outrunWater } from "./solution.ts";

const drop = "M12 0q9 11 9 15a9 9 0 0 1-18 0q0-4 9-15Z";

const minutes = (value: number) => count(value, "minute");
const koreanMinutes = (value: number) => `${number(value)}분`;

const named = (english: string, korean: string): PuzzleExtras["wording"] => ({
  en: {
    question: "Fewest minutes",
    cost: minutes,
    cells: minutes,
    kind: ({ role }) => (role === "hazard" ? english : "empty"),
    legend: { cells: `the minute when the ${english} comes` },
  },
  ko: {
    question: "최소 시간",
    cost: koreanMinutes,
    cells: koreanMinutes,
    kind: ({ role }) => (role === "hazard" ? korean : "빈칸"),
    legend: { cells: `${korean}이 닿는 시각` },
  },
});

export const fire: PuzzleExtras = {
  look: walker,
  solution: outrunFire,
  wording: named("fire", "불"),
};

export const den: PuzzleExtras = {
  look: walker,
  solution: outrunWater,
  kindLooks: [{}, { ink: "free", shape: drop }],
  wording: named("water", "물"),
};
