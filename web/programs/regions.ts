// A flood fill from each cell that no earlier one has reached: as a listing, and as a solution.
import type { JudgeInfo } from "../../wasm/facade/types.ts";
import {
  type Code,
  joined,
  type Line,
  type LineName,
  line,
  lines,
  type Solution,
  type Template,
} from "../../wasm/languages/template.ts";
import { fourSteps, type RegionRules, titleOf, type Writer, wallConstant } from "./rules.ts";

/** What a listing leaves to the reader, and a program must spell out. */
interface Spelling {
  cells: string;
  push(cell: string): string;
  isWaiting: string;
  pop: string;
  lit(text: string, name: LineName): string;
}

function floodFills(code: Template, { cells, push, isWaiting, pop, lit }: Spelling): string {
  const { statement, repeat, when, declare } = code;
  const skipIf = (condition: string) => when([condition, statement("continue")]);
  const mark = (cell: string) => lines(statement(`region[${cell}] = count`), push(cell));
  return lines(
    declare({ count: "0" }),
    repeat(
      "s",
      cells,
      skipIf("is_closed(s)"),
      skipIf("region[s] > 0"),
      statement("count += 1"),
      lit(mark("s"), "begin"),
      code.loopWhile(
        isWaiting,
        lit(pop, "expanded"),
        repeat(
          "m",
          "MOVES",
          declare({ v: "neighbour(u, m)" }),
          lit(skipIf(code.not("joins(u, v)")), "refused"),
          lit(skipIf("region[v] > 0"), "no_better"),
          lit(mark("v"), "free"),
        ),
      ),
    ),
    lit(statement("return count"), "found"),
  );
}

export function regionListing(code: Template): Line[] {
  const text = floodFills(code, {
    cells: "CELLS",
    push: (cell) => code.statement(`push(${cell})`),
    isWaiting: "is_waiting()",
    pop: code.declare({ u: "pop()" }),
    lit: (text, name) => `${text}@${name}`,
  });
  // Listings are indented by two, and a language's programs may be by more.
  const level = text.match(/^ +/m)?.[0] ?? "  ";
  return text.split("\n").map((marked) => {
    const [written = "", ...names] = marked.split("@");
    return line(written.replaceAll(level, "  "), ...(names as LineName[]));
  });
}

const cells = "rows * cols";

/** What follows `scan`, for each way of answering. */
function answerOf(code: Writer, { write }: Solution, judge: JudgeInfo, levels?: string): Code[] {
  const { declare, statement, repeat, fill, larger } = code;
  const { text } = judge.answer;
  if (text.includes("{merged}")) return [write("scan(0)", " "), write("scan(1)", "\n")];
  if (levels)
    return [
      declare({ most: "0" }),
      repeat("level", levels, statement(`most = ${larger("most", "scan(level)")}`)),
      statement("return most"),
    ];
  if (text === "{count}") return [statement("return scan(0)")];
  const measure = [
    declare({ count: "scan(0)" }),
    fill("sizes", "count + 1", "0"),
    repeat("s", cells, statement("sizes[region[s]] += 1")),
    text.includes("{count}") && write("count", "\n"),
  ];
  if (text.includes("{largest}"))
    return [
      ...measure,
      declare({ largest: "0" }),
      repeat("i", "count", statement(`largest = ${larger("largest", "sizes[i + 1]")}`)),
      judge.function ? statement("return largest") : write("largest", "\n"),
    ];
  return [
    ...measure,
    code.comment("Sorts the sizes by counting the regions of each."),
    fill("of_size", `${cells} + 1`, "0"),
    repeat("i", "count", statement("of_size[sizes[i + 1]] += 1")),
    repeat(
      "size",
      `${cells} + 1`,
      repeat("i", "of_size[size]", write("size", text.includes("{sizes}") ? " " : "\n")),
    ),
  ];
}

export function regionProgram(
  code: Writer,
  solution: Solution,
  judge: JudgeInfo,
  { moves = fourSteps(code), kind, levels }: RegionRules,
): string {
  const { declare, statement, define, comment, and } = code;
  const give = (value: string) => statement(`return ${value}`);
  const place = (cell: string) => declare({ r: code.quotient(cell, "cols"), c: `${cell} % cols` });
  const scan = floodFills(code, {
    cells,
    push: (cell) => lines(statement(`q[tail] = ${cell}`), statement("tail += 1")),
    isWaiting: "head < tail",
    pop: lines(declare({ u: "q[head]" }), statement("head += 1")),
    lit: (text) => text,
  });
  const functions = joined(
    "\n\n",
    define("is_closed", ["u"], "truth", give("kind[u] == 0")),
    define("joins", ["u", "v"], "truth", give(and("v >= 0", "kind[v] == kind[u]"))),
    lines(
      comment("A cell is r * cols + c, and -1 is off the map."),
      define(
        "neighbour",
        ["u", "m"],
        "number",
        declare({ nr: `${code.quotient("u", "cols")} + DR[m]`, nc: "u % cols + DC[m]" }),
        give(code.choose(code.inside("nr", "nc"), "nr * cols + nc", "-1")),
      ),
    ),
    lines(
      comment("Numbers the regions from 1, and gives their count. The queue is q[head..tail)."),
      define(
        "scan",
        ["level"],
        "number",
        code.repeat(
          "s",
          cells,
          place("s"),
          statement(`kind[s] = ${kind}`),
          statement("region[s] = 0"),
        ),
        declare({ head: "0", tail: "0" }),
        scan,
      ),
    ),
  );
  const arrays = ["kind", "region", "q"];
  const answer = lines(...answerOf(code, solution, judge, levels));
  return code.program(judge, titleOf(judge), {
    imports: [],
    constants: lines(wallConstant(code, judge), ...moves),
    arrays: [...arrays, ...["sizes", "of_size"].filter((name) => answer.includes(`${name}[`))],
    functions,
    body: lines(...arrays.map((name) => code.fill(name, cells, "0")), answer),
  });
}
