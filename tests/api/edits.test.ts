// The edits that are proposed for a faulty program. tests/browser/fixes.spec.ts runs the whole search.
import { expect, test } from "vitest";
import { hunksOf } from "../../wasm/check/hunks.ts";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { Variants } from "../../wasm/languages/cpp/variants.ts";
import { proposeEdits } from "../../wasm/languages/edits/propose.ts";
import { withChanges } from "../../wasm/sandbox/changes.ts";
import { breakers, slips } from "../support/breakers.ts";
import { core } from "../support/core.ts";

const judge = judgeInfo(core.catalogue, "boj-2206");
const squeezed = (source) => source.replace(/\s+/g, "");

test.each(slips)("$language: the edit that undoes $name is among the first", (slip) => {
  const mended = proposeEdits(slip.source, slip.language, judge, "01")
    .slice(0, 500)
    .map(({ changes }) => squeezed(withChanges(slip.source, changes)));
  expect(mended).toContain(squeezed(slip.mended ?? breakers[slip.language]));
});

test("C++ variants leave alone a declaration that the parser takes for comparisons", () => {
  const declaration = "  queue<pair<pair<int,int>,int>> q;\n";
  const source = `int main() {\n${declaration}  q.push({{0, 0}, 0});\n}\n`;
  const variants = proposeEdits(source, "cpp", judge, "01").map(({ changes }) => changes);
  expect(new Variants(source, variants).joined(new Set()).source).toContain(`{\n${declaration}`);
});

test("hunks hold only the lines that change, and drop a line that is left blank", () => {
  const source = "a = 1\n  print(a)\nb = 2; c = 3\n";
  const changes = [
    { from: 8, to: 16, insert: "" },
    { from: 21, to: 22, insert: "5" },
    { from: 28, to: 29, insert: "6" },
    { from: 0, to: 0, insert: "z = 0\n" },
  ];
  expect(hunksOf(source, changes)).toEqual([
    { line: 1, before: [], after: ["z = 0"] },
    { line: 2, before: ["  print(a)"], after: [] },
    { line: 3, before: ["b = 2; c = 3"], after: ["b = 5; c = 6"] },
  ]);
});
