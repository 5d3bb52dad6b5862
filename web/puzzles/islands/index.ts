import type { PuzzleExtras } from "../puzzle.ts";

export const islands: PuzzleExtras = {
  look: { wallInk: ["free", 0.22] },
  wording: {
    en: {
      legend: { wall: "water" },
      invitation: "Drag to flood the land. Tap the water to make land.",
    },
    ko: { legend: { wall: "물" }, invitation: "드래그하면 물이 되고, 물을 누르면 땅이 됩니다." },
  },
};

export const colours: PuzzleExtras = {
  kindLooks: [{ ink: "key-3" }, { ink: "key-1" }, { ink: "free" }],
};
