// Watch's listing: a language's loop, changed where a puzzle's search differs from the usual one.
import type { Algorithm, JudgeInfo, PuzzleInfo } from "../../wasm/facade/types.ts";
import { type LanguageName, languageNames, languages } from "../../wasm/languages/registry.ts";
import { type Line, line, type Solution } from "../../wasm/languages/template.ts";
import { regionListing } from "./regions.ts";
import { type Programs, type SolutionRules, writerOf } from "./rules.ts";

export type Listed = PuzzleInfo & { programs?: Programs; solution?: SolutionRules };

export const listingLanguages = languageNames.filter((name) => languages[name].template.solution);

/** Requires one of `listingLanguages`. There are no `rules` where there is no solution to copy. */
export function toolsOf(puzzle: Listed, judge: JudgeInfo, language: LanguageName) {
  const { template } = languages[language];
  const solution = template.solution as Solution;
  const code = writerOf(template, `return ${solution.move(undefined, "0")}`);
  return {
    solution,
    code,
    rules: puzzle.programs?.(code) ?? puzzle.solution?.(code, judge, solution),
  };
}

/** `first` is what a start costs, where that is not what Watch shows. */
export function listingOf(
  puzzle: Listed,
  language: LanguageName,
  algorithm: Algorithm,
  first?: string,
): Line[] {
  const [judge] = puzzle.judges;
  const { solution, code, rules } = toolsOf(puzzle, judge, language);
  const { asks } = judge.answer;
  if (asks === "regions") return regionListing(code);
  const isLate = code.or(
    ...(puzzle.kinds.some(({ role }) => role === "hazard") ? ["d + w >= deadline[v]"] : []),
    ...(puzzle.mostCost ? [`d + w > ${puzzle.mostCost}`] : []),
  );
  const startCost = first ?? (rules && "move" in rules ? rules.first : undefined) ?? "0";
  return solution.listing(algorithm, startCost).flatMap(({ text, names }): Line | Line[] => {
    if (asks !== "route" && names.includes("goal")) return [];
    if (asks !== "route" && names.includes("dry"))
      return line(code.statement("return dist"), "found", "dry");
    if (isLate && names.includes("refused")) {
      const skip = code.when([isLate, code.statement("continue")]);
      return [line(text, "refused"), line(`    ${skip}`, "late")];
    }
    const worst = text.replaceAll("d + w", code.larger("d", "w")).replace("w == 0", "w <= d");
    return line(puzzle.costsWorstMove ? worst : text, ...names);
  });
}
