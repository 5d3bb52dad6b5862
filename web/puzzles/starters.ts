// What an empty editor offers.

import type { JudgeInfo } from "../../wasm/facade/types.ts";
import { givenNumbers, solverPrints } from "../../wasm/languages/judge-form.ts";
import { type LanguageName, languages } from "../../wasm/languages/registry.ts";
import { lines } from "../../wasm/languages/template.ts";
import { type Programs, titleOf, wallConstant } from "../programs/rules.ts";
import { wrongProgram } from "../programs/wrong-program.ts";
import { folders } from "./registry.ts";

const blanks: Record<string, string> = {
  "{cost}": "the least cost",
  "{route}": "the route in L, R, U and D",
  "{table}": "every cell's distance",
  "{count}": "the count of regions",
  "{merged}": "the count with like kinds merged",
  "{largest}": "the size of the largest region",
  "{sizes}": "the sizes in rising order",
  "{size_lines}": "the sizes in rising order, a line each",
};

function taskOf(judge: JudgeInfo): string {
  const { asks, text, noWay, isNumber } = judge.answer;
  if (asks === "farthest")
    return "Return the cost of the farthest cell, or -1 if one is never reached.";
  if (asks === "route" && isNumber)
    return `Return ${judge.adds > 0 ? "the cells on a shortest route, both ends counted" : "the least cost"}, or -1.`;
  const wanted = (isNumber ? text.replace(/.*(\{(?!case)\w+\}).*/, "$1") : text)
    .replaceAll("} {", "} and {")
    .replace(/\{\w+\}/g, (blank) => blanks[blank] ?? blank)
    .replaceAll("/", "; then ");
  return `${solverPrints(judge) ? "Print" : "Return"} ${wanted}${noWay && `; or ${noWay}`}.`;
}

/** Takes the judge's input, with a place for the search. Where a number is wanted, it answers -1. */
export function starter(judge: JudgeInfo, language: LanguageName): string {
  const { template } = languages[language];
  const { comment, statement } = template;
  const returned = judge.answer.isNumber
    ? "return -1"
    : solverPrints(judge)
      ? "return"
      : "return grid";
  return template.program(judge, titleOf(judge), {
    imports: [],
    constants: wallConstant(template, judge),
    body: lines(
      comment("Your search goes here."),
      givenNumbers(judge).includes("floors") && comment("Row r of floor f is grid[f * rows + r]."),
      judge.form.firstIndex === 1 &&
        givenNumbers(judge).includes("start_r") &&
        comment("The ends count from 1."),
      comment(taskOf(judge)),
      statement(returned),
    ),
  });
}

export const hasWrongExample = (judge: JudgeInfo): boolean =>
  folders[judge.puzzle]?.programs !== undefined;

/** Requires that it has one. */
export const wrongExample = (judge: JudgeInfo, language: LanguageName): string =>
  wrongProgram(folders[judge.puzzle]?.programs as Programs, judge, languages[language].template);
