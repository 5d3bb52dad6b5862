import { count, number } from "../../../wasm/messages/en/index.ts";
import { heightOf, type SolutionRules, stepsAndStairs, type Writer } from "../../programs/rules.ts";
import type { PuzzleExtras } from "../puzzle.ts";

const fruit = "M12 5q-1-3 2-5l1 1q-2 2-1 4a10 9.5 0 1 1-2 0Z";

const cellOfState = (code: Pick<Writer, "quotient">) =>
  `grid[${code.quotient("u", "cols")}][u % cols]`;

const solution: SolutionRules = (code, judge) => {
  const { declare, statement, when, repeat } = code;
  const cell = cellOfState(code);
  return {
    ...(judge.puzzle === "crates"
      ? stepsAndStairs(code)
      : { move: [code.openStep, declare({ w: "1" })] }),
    isStart: `${cell} == ${judge.id === "leetcode-994" ? 2 : 1}`,
    ending: [
      declare({ days: "0" }),
      repeat(
        "u",
        `${heightOf(judge)} * cols`,
        when([`${cell} != WALL`, statement(`days = ${code.larger("days", "dist[u]")}`)]),
      ),
      statement(`return ${code.choose("days < INF", "days", "-1")}`),
    ],
  };
};

export const distances: PuzzleExtras = {
  solution: ({ openStep, declare, repeat, when, statement, ...code }, _, { table }) => ({
    move: [openStep, declare({ w: "1" })],
    isStart: `${cellOfState(code)} == 2`,
    ending: [
      repeat(
        "u",
        "rows * cols",
        when(
          [`${cellOfState(code)} == WALL`, statement("dist[u] = 0")],
          ["dist[u] == INF", statement("dist[u] = -1")],
        ),
      ),
      table(false),
    ],
  }),
};

export const nearest: PuzzleExtras = {
  solution: (code, _, { table }) => ({
    move: [code.step, code.declare({ w: "1" })],
    isStart: `${cellOfState(code)} == 0`,
    ending: [table(true)],
  }),
};

export const ripen: PuzzleExtras = {
  solution,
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
