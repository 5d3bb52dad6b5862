import { count } from "../../../wasm/messages/en/index.ts";
import { disc, drawEnd } from "../../board/marks.ts";
import type { PuzzleExtras } from "../puzzle.ts";

export const marbles: PuzzleExtras = {
  look: {
    drawStart: (pen, x, y, size) => drawEnd(pen, disc, "key-3", "R", x, y, 0.64 * (size ?? 1)),
    drawTraveller: (pen, x, y, _, size) =>
      drawEnd(pen, disc, "key-3", "R", x, y, 0.64 * (size ?? 1)),
  },
  wording: {
    en: { cost: (tilts) => count(tilts, "tilt"), legend: { goal: "hole", paid: "tilt" } },
    ko: { legend: { goal: "구멍", paid: "기울이기" } },
  },
};
