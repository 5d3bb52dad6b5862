// The edits that are proposed for a faulty program. tests/browser/fixes.spec.ts runs the whole search.
import { expect, test } from "vitest";
import { hunksOf } from "../../wasm/check/hunks.ts";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { choices } from "../../wasm/languages/cpp/choices.ts";
import { proposeEdits } from "../../wasm/languages/edits/propose.ts";
import { JoinedVariants } from "../../wasm/languages/joined-variants.ts";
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
  const joined = new JoinedVariants(choices, source, variants).joined(new Set()).source;
  expect(joined.match(/queue<.*/g)).toEqual([declaration.trim()]);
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

// biome-ignore format: a slip a line
test.each([
  ["python", "if r < n and c < m: a[r][c] = 1", "if 0 <= r and r < n and 0 <= c and c < m: a[r][c] = 1"],
  ["python", "print(max(sizes))", "print(max(sizes, default=0))"],
  ["python", "print(min(a, b))", "print(max(a, b) if a <= 0 or b <= 0 else min(a, b))"],
  ["python", "r, c, d = heappop(h)\nheappush(h, (y, x, e))", "d, r, c = heappop(h)\nheappush(h, (e, y, x))"],
  ["python", "held = keys\nfor d in ways:\n  held |= d", "for d in ways:\n  held = keys\n  held |= d"],
  ["python", "for d in ways:\n  held = 1 << d", "for d in ways:\n  held |= 1 << d"],
  ["javascript", "costs.sort();", "costs.sort((a, b) => a - b);"],
  ["javascript", "for (;;) if (fire[r][c] <= t) break;", "for (;;) if (fire[r][c] != -1 && fire[r][c] <= t) break;"],
  ["javascript", "for (let i = 0; i < q.length; i++) {}", "for (let i = q.length; i > 0; i--) {}"],
  ["javascript", "if ((keys & bit) !== 1) stop();", "if ((keys & bit) === 0) stop();"],
  ["cpp", "bool f() { return keys & bit == 0; }", "bool f() { return (keys & bit) == 0; }"],
  ["cpp", "void f() { int b = used; for (;;) { b = 1; } }", "void f() { int b = used; for (;;) { b = used; b = 1; } }"],
  ["cpp", "void f() { n++; } void g() { for (;;) { f(); } }", "void f() { n++; } void g() { for (;;) { n = 0; f(); } }"],
  ["python", "best = 0\nfor area in areas:\n  best = area", "best = 0\nfor area in areas:\n  best = max(best, area)"],
  ["python", "def f():\n  if t[x] < 0 and 0 <= x: go(x)", "def f():\n  if 0 <= x and t[x] < 0: go(x)"],
  ["python", "for d in ways:\n  if g[r][c] == 1: seen[r][c] = True", "for d in ways:\n  if g[r][c] == 1 and not seen[r][c]: seen[r][c] = True"],
  ["python", "used = 0\nfor d in ways:\n  if g[r][c]: q.append((r, c, used + 1))\n  used = 0", "used = 0\nfor d in ways:\n  if g[r][c] and used == 0: q.append((r, c, used + 1))\n  used = 0"],
  ["python", "for row in g:\n  g[r][c] == 1", "for row in g:\n  g[r][c] = 1"],
  ["python", "def f():\n  while q:\n    go()\n    return -1", "def f():\n  while q:\n    go()\n  return -1"],
  ["python", "for r in g:\n  sizes.append(n)\nprint(sizes)", "for r in g:\n  sizes.append(n)\nsizes.sort()\nprint(sizes)"],
  ["javascript", "const d = h[r][c] - h[y][x];", "const d = Math.abs(h[r][c] - h[y][x]);"],
  ["javascript", "if (g[n][n] === 1) stop();", "if (g[n][n] === 1 || g[0][0] === 1) stop();"],
  ["cpp", "void f() { memset(a, 0, sizeof(a)); a[r][c] = b[r][c] = 1; }", "void f() { memset(a, 0, sizeof(a)); memset(b, 0, sizeof(b)); a[r][c] = b[r][c] = 1; }"],
  ["python", "for e in es:\n  new = old + gap", "for e in es:\n  new = max(old, gap)"],
  ["python", "if r == gr and c == gc: stop()", "if r == gr - 1 and c == gc - 1: stop()"],
  ["python", "no = 1\nwhile more():\n  print(no)", "no = 1\nwhile more():\n  print(no)\n  no += 1"],
  ["python", "seen = make()\na = count()\nb = count()\nseen[r][c] = 1", "seen = make()\na = count()\nseen = make()\nb = count()\nseen[r][c] = 1"],
  ["cpp", "void f() { if (t[y] == -1) { t[y] = t[x]; } }", "void f() { if (t[y] == -1 || t[y] > t[x]) { t[y] = t[x]; } }"],
  ["javascript", "const end = input[1];", "const end = Number(input[1]);"],
  ["cpp", "void f() { for (int s = 0; s < q.size(); s++) {} }", "void f() { for (int s = q.size(); s > 0; s--) {} }"],
  ["python", "while q:\n  fresh -= 1\n  q.append(at)", "while q and fresh > 0:\n  fresh -= 1\n  q.append(at)"],
])("%s: %s", (language, slip, mended) => {
  const edited = proposeEdits(slip, language, judge, "01").map(({ changes }) => squeezed(withChanges(slip, changes)));
  expect(edited).toContain(squeezed(mended));
});

test("a word that the judge spells otherwise is mended in its string", () => {
  const source = 'print("Trapped" if t < 0 else t)';
  const outputs = { printed: "3\nTrapped\n", wanted: "3\nTrapped!\n" };
  const [first] = proposeEdits(source, "python", judge, "01", outputs).filter(({ changes }) =>
    changes.some(({ insert }) => insert.includes("Trapped!")),
  );
  expect(withChanges(source, first.changes)).toBe(source.replace("Trapped", "Trapped!"));
});

test("an edit that sorts in C++ brings the header that a judge needs", () => {
  const body = "void f() { for (;;) sizes.push_back(n); print(sizes); }";
  const includesWith = (header) =>
    proposeEdits(`#include ${header}\n${body}`, "cpp", judge, "01").find(({ changes }) =>
      changes[0].insert.includes("std::sort"),
    ).includes;
  expect(includesWith("<vector>")).toEqual([{ from: 0, to: 0, insert: "#include <algorithm>\n" }]);
  expect(includesWith("<bits/stdc++.h>")).toEqual([]);
});
