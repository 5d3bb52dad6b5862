// Watch's listing, for the puzzles whose search differs from the usual loop.
import type { Algorithm, PuzzleInfo } from "../../wasm/facade/types.ts";
import { type LanguageName, languages } from "../../wasm/languages/registry.ts";
import { type Line, type LineName, line, type Template } from "../../wasm/languages/template.ts";
import { listing } from "./full-program.ts";
import type { Programs } from "./rules.ts";

/** A flood fill from each cell that no earlier one has reached. */
function regionListing(code: Template): Line[] {
  const { statement, repeat, when, declare } = code;
  const lit = (text: string, ...names: LineName[]) => `${text}@${names.join(" ")}`;
  const skipIf = (condition: string) => when([condition, statement("continue")]);
  const mark = (cell: string) =>
    `${statement(`region[${cell}] = count`)}\n${statement(`push(${cell})`)}`;
  const text = [
    declare({ count: "0" }),
    repeat(
      "s",
      "CELLS",
      skipIf(code.or("is_closed(s)", "region[s] > 0")),
      statement("count += 1"),
      lit(mark("s"), "begin"),
      code.loopWhile(
        "is_waiting()",
        lit(declare({ u: "pop()" }), "expanded"),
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
  ].join("\n");
  // Listings are indented by two, and a language's programs may be by more.
  const level = text.match(/^ +/m)?.[0] ?? "  ";
  return text.split("\n").map((marked) => {
    const [written = "", names] = marked.split("@");
    return line(written.replaceAll(level, "  "), ...((names?.split(" ") ?? []) as LineName[]));
  });
}

export function listingOf(
  puzzle: PuzzleInfo & { programs?: Programs },
  language: LanguageName,
  algorithm: Algorithm,
): Line[] {
  const code = languages[language].template;
  const { asks } = puzzle.judges[0].answer;
  if (asks === "regions") return regionListing(code);
  const hasDeadline = puzzle.mostCost || puzzle.kinds.some(({ role }) => role === "hazard");
  return listing(puzzle.programs, language, algorithm).flatMap(({ text, names }): Line | Line[] => {
    if (asks !== "route" && names.includes("goal")) return [];
    if (asks !== "route" && names.includes("dry"))
      return line(code.statement("return dist"), "found", "dry");
    if (hasDeadline && names.includes("refused")) {
      const isLate = code.when(["d + w >= deadline[v]", code.statement("continue")]);
      return [line(text, "refused"), line(`    ${isLate}`, "late")];
    }
    const worst = text.replaceAll("d + w", code.larger("d", "w")).replace("w == 0", "w <= d");
    return line(puzzle.costsWorstMove ? worst : text, ...names);
  });
}
