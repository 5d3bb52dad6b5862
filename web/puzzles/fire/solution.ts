import type { Code } from "../../../wasm/languages/template.ts";
import { type SolutionRules, type Writer, writerOf } from "../../programs/rules.ts";

/** A first search, from every cell with that sign at once. `first` is the time at which both begin. */
function spread(template: Writer, hazard: string, first: number, spared?: string): Code[] {
  const code = writerOf(template);
  const { declare, statement, repeat, refuseIf, fill, sign } = code;
  const place = declare({ r: code.quotient("u", "cols"), c: "u % cols" });
  const close = (cell: string, time: string) => [
    statement(`deadline[${cell}] = ${time}`),
    statement(`closing[tail] = ${cell}`),
    statement("tail += 1"),
  ];
  return [
    code.comment("When each cell closes. The queue of this first search is closing[head..tail)."),
    fill("deadline", "rows * cols", "INF"),
    fill("closing", "rows * cols", "0"),
    declare({ head: "0", tail: "0" }),
    repeat(
      "u",
      "rows * cols",
      place,
      refuseIf(`grid[r][c] != ${sign(hazard)}`),
      ...close("u", `${first}`),
    ),
    code.loopWhile(
      "head < tail",
      declare({ u: "closing[head]" }),
      statement("head += 1"),
      place,
      repeat(
        "m",
        "MOVES",
        code.openStep,
        spared && refuseIf(`grid[nr][nc] == ${sign(spared)}`),
        declare({ v: "nr * cols + nc" }),
        refuseIf("deadline[v] != INF"),
        ...close("v", "deadline[u] + 1"),
      ),
    ),
  ];
}

const shared = ({ openStep, declare }: Writer) => ({
  arrays: ["deadline", "closing"],
  move: [openStep, declare({ w: "1" })],
});

export const outrunFire: SolutionRules = (code, { id, adds }) => {
  const [runner, fire] = id === "boj-5427" ? (["@", "*"] as const) : (["J", "F"] as const);
  return {
    ...shared(code),
    ends: [runner],
    prepare: spread(code, fire, adds),
    isGoal: code.or("r == 0", "r == rows - 1", "c == 0", "c == cols - 1"),
  };
};

export const outrunWater: SolutionRules = (code) => ({
  ...shared(code),
  ends: ["S", "D"],
  prepare: spread(code, "*", 0, "D"),
});
