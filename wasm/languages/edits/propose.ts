// The edits that might mend a program, likeliest first.
import type { JudgeInfo } from "../../facade/types.ts";
import { withChanges } from "../../sandbox/changes.ts";
import { byFolder, type LanguageName } from "../registry.ts";
import { syntaxes } from "../syntaxes.ts";
import { Code } from "./code.ts";
import { dimensions } from "./dimension.ts";
import type { Edit, Grammar } from "./edit.ts";
import { guards } from "./guards.ts";
import { moves } from "./moves.ts";
import { omissions } from "./omissions.ts";
import { resets } from "./resets.ts";
import { slips } from "./slips.ts";
import { statements } from "./statements.ts";
import { type Outputs, texts } from "./texts.ts";

const grammars = byFolder(
  import.meta.glob<Grammar>("../*/grammar.ts", { eager: true, import: "grammar" }),
);

/** Proposing takes time in the square of the length, and no solution to these problems is longer. */
const longestSource = 8000;

type Sizes = Pick<JudgeInfo, "side" | "parameters">;

/** For a budget, a facing, or a set of six keys. */
function layerCounts(
  { parameters: [budget] }: Sizes,
  code: Code,
  grammar: Grammar,
  alphabet: string,
): string[] {
  if (!budget) return alphabet.includes("a") ? ["64"] : ["2", "4"];
  const name = code
    .all("name")
    .map(code.text)
    .find((text) => text === "k" || text === "K");
  return [
    name && grammar.hasDynamicSizes && !budget.fixed ? `${name} + 1` : String(budget.most + 1),
  ];
}

/** `alphabet` has the signs of the judge's cells, and `outputs` are those of the test that failed. */
export function proposeEdits(
  source: string,
  language: LanguageName,
  judge: Sizes,
  alphabet: string,
  outputs?: Outputs,
): Edit[] {
  if (source.length > longestSource) return [];
  const grammar = grammars[language];
  const code = new Code(source, syntaxes[language].parser, grammar.parts);
  const edits = [
    ...grammar.ownEdits(code, judge.side),
    ...dimensions(code, grammar, layerCounts(judge, code, grammar, alphabet)),
    ...statements(code, grammar),
    ...omissions(code, grammar),
    ...resets(code, grammar),
    ...guards(code, grammar, alphabet),
    ...moves(code),
    ...(outputs ? texts(code, outputs) : []),
    ...slips(code, grammar, alphabet),
  ].sort((one, other) => one.oddness - other.oddness);
  const seen = new Set([source]);
  return edits
    .filter(({ changes }) => seen.size < seen.add(withChanges(source, changes)).size)
    .map((edit) => ({ ...edit, includes: grammar.includesFor?.(edit.changes, code) }));
}
