import { count, number } from "../../../wasm/messages/en/index.ts";
import { named } from "../any-moves/ko.ts";
import { reasons } from "../defaults/en.ts";
import type { PuzzleExtras } from "../puzzle.ts";
import { drawBeam, mirrorSwatch } from "./look.ts";
import { programs } from "./programs.ts";

export const robot: PuzzleExtras = {
  solution: ({ constant, withComment, declare, choose, refuseIf, repeat, ...code }) => ({
    layer: {
      name: "facing",
      count: "4",
      meaning: "a facing: east, west, south or north",
      starts: ["start_facing - 1"],
    },
    moves: [
      withComment(constant("MOVES", 5), "1, 2 or 3 cells ahead, then the two turns"),
      constant("DR", [0, 0, 1, -1]),
      constant("DC", [1, -1, 0, 0]),
    ],
    isGoal: code.and("r == goal_r", "c == goal_c", "facing == goal_facing - 1"),
    move: [
      declare({ nr: "r", nc: "c" }),
      repeat(
        "i",
        `(${choose("m < 3", "m + 1", "0")})`,
        code.assign({ nr: "nr + DR[facing]", nc: "nc + DC[facing]" }),
        refuseIf(code.or(code.not(code.inside("nr", "nc")), "grid[nr][nc] == WALL")),
      ),
      declare({ across: choose("facing < 2", "2", "0") }),
      declare({ new_facing: choose("m < 3", "facing", "across + m - 3") }),
      declare({ w: "1" }),
    ],
  }),
  wording: {
    en: {
      question: "Fewest commands",
      cost: (value) => count(value, "command"),
      legend: { paid: "turn" },
    },
    ko: {
      question: "최소 명령 횟수",
      cost: (value) => `명령 ${number(value)}번`,
      legend: { paid: "회전" },
    },
  },
};

export const mirrors: PuzzleExtras = {
  solution(code) {
    const rules = programs(code);
    const needsMirror = code.and("w == 1", `grid[r][c] != ${code.sign("!")}`);
    return { ...rules, ends: ["#", "#"], move: [...rules.move, code.refuseIf(needsMirror)] };
  },
  look: {
    drawRoute(pen, legs, badge) {
      // A mirror takes the place of its cell's sign.
      for (const { from, cost } of legs)
        if (cost > 0) pen.rect(from.col + 0.25, from.row + 0.2, 0.5, 0.6, { fill: "floor" });
      drawBeam(pen, legs, badge);
    },
    paidSwatch: mirrorSwatch,
    hidesSignsOnRoute: true,
  },
  wording: {
    en: {
      cost: (value) => count(value, "mirror"),
      legend: { paid: "mirror" },
      moves: {
        refused: (from, move, why) =>
          `From *${from}* the light cannot go ${move}: *${reasons[why] ?? "only a ! can take a mirror"}*.`,
      },
    },
    ko: {
      cost: (value) => `거울 ${number(value)}개`,
      legend: { paid: "거울" },
      moves: {
        refused: (from, move, why) =>
          `*${from}*에서는 *${why === "forbidden" ? "거울을 놓을 수 없어서" : "막혀 있어서"}* ${named(move)} 방향으로 갈 수 없습니다.`,
      },
    },
  },
};
