import { count } from "../../../wasm/messages/en/index.ts";
import { disc, drawEnd } from "../../board/marks.ts";
import type { SolutionRules } from "../../programs/rules.ts";
import type { PuzzleExtras } from "../puzzle.ts";

const solution: SolutionRules = (code) => {
  const { declare, assign, repeat, when, and, or, sign } = code;
  const hole = sign("O");
  const ahead = (row: string, col: string) => `grid[${row} + DR[m]][${col} + DC[m]]`;
  const redRolls = and(
    `grid[nr][nc] != ${hole}`,
    `${ahead("nr", "nc")} != WALL`,
    `(${or("nr + DR[m] != br", "nc + DC[m] != bc")})`,
  );
  const blueRolls = and(
    `${ahead("br", "bc")} != WALL`,
    `(${or("br + DR[m] != nr", "bc + DC[m] != nc", `grid[nr][nc] == ${hole}`)})`,
  );
  const findBlue = when([`grid[r][c] == ${sign("B")}`, assign({ first_blue: "r * 10 + c" })]);
  return {
    layer: {
      name: "blue",
      count: "100",
      meaning: "the blue marble's row * 10 + column",
      starts: ["first_blue"],
    },
    ends: ["R", "O"],
    numbers: ["first_blue"],
    prepare: [repeat("r", "rows", repeat("c", "cols", findBlue))],
    move: [
      declare({ nr: "r", nc: "c", br: code.quotient("blue", "10"), bc: "blue % 10" }),
      code.comment("They roll a cell at a time, in turn. No side is longer than 10."),
      repeat(
        "i",
        "10",
        when([redRolls, assign({ nr: "nr + DR[m]", nc: "nc + DC[m]" })]),
        when([blueRolls, assign({ br: "br + DR[m]", bc: "bc + DC[m]" })]),
        code.refuseIf(`grid[br][bc] == ${hole}`),
      ),
      declare({ new_blue: "br * 10 + bc", w: "1" }),
    ],
  };
};

export const marbles: PuzzleExtras = {
  solution,
  look: {
    drawStart: (pen, x, y, size) => drawEnd(pen, disc, "key-3", "R", x, y, 0.64 * (size ?? 1)),
    drawTraveller: (pen, x, y, _, size) =>
      drawEnd(pen, disc, "key-3", "R", x, y, 0.64 * (size ?? 1)),
  },
  wording: {
    en: { cost: (tilts) => count(tilts, "tilt"), legend: { goal: "hole", paid: "tilt" } },
    ko: { cost: (tilts) => `기울이기 ${tilts}번`, legend: { goal: "구멍", paid: "기울이기" } },
  },
};
