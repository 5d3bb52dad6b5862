import { walker } from "../figure.ts";
import type { PuzzleExtras } from "../puzzle.ts";

const drop = "M12 0q9 11 9 15a9 9 0 0 1-18 0q0-4 9-15Z";

const named = (english: string, korean: string): PuzzleExtras["wording"] => ({
  en: { kind: ({ role }) => (role === "hazard" ? english : "empty") },
  ko: { kind: ({ role }) => (role === "hazard" ? korean : "빈칸") },
});

export const fire: PuzzleExtras = { look: walker, wording: named("fire", "불") };

export const den: PuzzleExtras = {
  look: walker,
  kindLooks: [{}, { ink: "free", shape: drop }],
  wording: named("water", "물"),
};
