// The solutions that Watch offers. The listing on the page is the very loop that they run.
import type { Algorithm, JudgeInfo } from "../../wasm/facade/types.ts";
import type { LanguageName } from "../../wasm/languages/registry.ts";
import { joined, lines, type Returned, type Values } from "../../wasm/languages/template.ts";
import { type Listed, listingOf, toolsOf } from "./listings.ts";
import { regionProgram } from "./regions.ts";
import { heightOf, type ProgramRules, piecesOf, titleOf, type Writer } from "./rules.ts";

/** A function of a state `u`. It begins by unpacking those of the state's fields that it uses. */
function defineOnState(code: Writer, { layer }: ProgramRules) {
  const cell = layer ? code.quotient("u", layer.count) : "u";
  const fields: Values = { r: code.quotient(cell, "cols"), c: `${cell} % cols` };
  if (layer) fields[layer.name] = `u % ${layer.count}`;
  return (name: string, more: string[], returned: Returned, body: string) => {
    const used = Object.entries(fields).filter(([field]) => body.split(/\W/).includes(field));
    const unpack = used.length > 0 && code.declare(Object.fromEntries(used));
    return code.define(name, ["u", ...more], returned, unpack, body);
  };
}

export const hasSolution = ({ programs, solution }: Listed): boolean =>
  (programs ?? solution) !== undefined;

/**
 * A solution in the judge's own form. It is right if the algorithm is right for the puzzle.
 * Requires that it has one.
 */
export function fullProgram(
  puzzle: Listed,
  judge: JudgeInfo,
  language: LanguageName,
  algorithm: Algorithm,
): string {
  const { solution, code, rules } = toolsOf(puzzle, judge, language);
  if (!rules) throw new Error(`${puzzle.name} has no solution to copy`);
  if ("kind" in rules) return regionProgram(code, solution, judge, rules);
  const { layer, arrays, move, line, isStart, ending, estimate = "0" } = rules;
  const { infinity, constants, numbers, prepare, starts, first, isGoal, state } = piecesOf(
    code,
    rules,
    judge,
  );
  const define = defineOnState(code, rules);
  const give = (value: string) => code.statement(`return ${value}`);
  const next = line ? "v" : `state(nr, nc${layer ? `, new_${layer.name}` : ""})`;
  const states = line ?? joined(" * ", heightOf(judge), "cols", layer?.count);
  const startList = solution.list(line ? ["start"] : starts.map((at) => `state(${at})`));
  const functions = joined(
    "\n\n",
    line
      ? code.comment("A state is just a number.")
      : lines(
          code.comment(`A state is ${layer ? `a cell and ${layer.meaning}` : "just a cell"}.`),
          state,
        ),
    code.define(
      "starts",
      [],
      "numbers",
      isStart ? solution.returnAll(states, isStart) : give(startList),
    ),
    !ending && define("is_goal", [], "truth", give(isGoal)),
    lines(
      code.comment("Where move m ends, and what it costs."),
      define("try_move", ["m"], "move", lines(...move, give(solution.move(next, "w")))),
    ),
    algorithm === "astar" &&
      lines(
        code.comment("An estimate of what is left to pay. It is never too high."),
        define("h", [], "number", give(estimate)),
      ),
  );
  const listing = listingOf(puzzle, language, algorithm, first);
  const loop = ending
    ? listing.filter(({ names }) => !names.includes("found") && !names.includes("dry"))
    : listing;
  const { imports, body } = solution.search(algorithm, loop, states);
  return code.program(judge, titleOf(judge), {
    imports,
    constants: lines(infinity, constants),
    numbers,
    arrays,
    functions,
    body: joined("\n\n", prepare, body, ending && lines(...ending)),
  });
}
