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

test("a C++ variant of a declaration or of a whole `if` is joined with those inside it", () => {
  const source = "void f() { bool a; if (a) { g(1); } }";
  const changing = (text, insert) => {
    const from = source.indexOf(text);
    return [{ from, to: from + text.length, insert }];
  };
  const variants = [changing("bool", "int"), changing("if", "while"), changing("1", "2")];
  const together = new JoinedVariants(choices, source, variants);
  expect([...together.apart]).toEqual([]);
  expect(squeezed(together.joined(new Set()).source).replaceAll("__flipbeam_variant", "v")).toBe(
    squeezed(`void f() { if (v == 0) { { int a; if (a) { g(1); } } } else { { bool a;
      { if (v == 1) { while (a) { g(1); } } else { if (a) {
        { if (v == 2) { g(2); } else { g(1); } } } } } } } }`),
  );
});

test("a variant that changes a declaration keeps its other changes out of the original", () => {
  const source = "void f() { int d[9]; d[0] = 1; }";
  const layers = [19, 25].map((at) => ({ from: at, to: at, insert: "[2]" }));
  const joined = new JoinedVariants(choices, source, [layers]).joined(new Set()).source;
  expect(squeezed(joined)).toContain(
    squeezed("{ int d[9][2]; d[0][2] = 1; } } else { { int d[9]; d[0] = 1; }"),
  );
});

test("a C++ test that is joined by `or` is chosen whole", () => {
  const source = "void f() { if (r < 0 or c < 0) g(); }";
  const variants = [[{ from: 19, to: 20, insert: "1" }]];
  const joined = new JoinedVariants(choices, source, variants).joined(new Set()).source;
  expect(squeezed(joined)).toContain(squeezed("? (r < 1 or c < 0) : (r < 0 or c < 0)"));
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
  ["cpp", "void f() { for (;;) best = area; }", "void f() { for (;;) best = max(best, area); }"],
  ["cpp", "void f() { if (used = 0) go(); }", "void f() { if (used == 0) go(); }"],
  ["cpp", "void f() { scanf(\"%d\", &g[r][c]); }", "void f() { scanf(\"%1d\", &g[r][c]); }"],
  ["cpp", "void f() { cin >> g[r][c]; }", "void f() { { char digit; cin >> digit; g[r][c] = digit - '0'; } }"],
  ["cpp", "void f(vector<string> g) { g[r][c] = 0; }", "void f(vector<string> &g) { g[r][c] = 0; }"],
  ["cpp", "bool d[9][9]; void f() { d[r][c] = d[y][x] + 1; }", "int d[9][9]; void f() { d[r][c] = d[y][x] + 1; }"],
  ["cpp", "void f() { memset(seen, 0, n * m); }", "void f() { memset(seen, 0, sizeof(seen)); }"],
  ["cpp", "priority_queue<int> q;", "priority_queue<int, std::vector<int>, std::greater<>> q;"],
  ["cpp", "int n; void f() { int n; cin >> n; }", "int n; void f() { cin >> n; }"],
  ["cpp", "void f() { while (more()) { d[0][0] = 0; while (q.size()) q.push({g[r][c], r}); } }", "void f() { while (more()) { d[0][0] = g[0][0]; while (q.size()) q.push({g[r][c], r}); } }"],
  ["cpp", "int fall() {} void f() { q.push({sr, sc}); while (q.size()) { r = fall(r, c); q.push({r, c}); } }", "int fall() {} void f() { sr = fall(sr, sc); q.push({sr, sc}); while (q.size()) { r = fall(r, c); q.push({r, c}); } }"],
  ["cpp", "void f() { for (;;) { if (red) return; if (blue) continue; } }", "void f() { for (;;) { if (blue) continue; if (red) return; } }"],
  ["python", "def go(r):\n  go(r + 1)", "import sys\nsys.setrecursionlimit(10**6)\ndef go(r):\n  go(r + 1)"],
  ["python", "if (r, c) != start: stop()", "if [r, c] != start: stop()"],
  ["python", "q = deque((r, c))", "q = deque([(r, c)])"],
  ["python", "spare = g.copy()", "spare = [row[:] for row in g]"],
  ["python", "seen = []\nif at not in seen: seen.append(at)", "seen = set()\nif at not in seen: seen.add(at)"],
  ["python", "n = 0\ndef f():\n  n += 1", "n = 0\ndef f():\n  global n\n  n += 1"],
  ["python", "if 1 in row:\n  q.append(row.index(1))", "for col in range(len(row)):\n  if row[col] == 1: q.append(col)"],
  ["python", "g[r].replace('G', 'R')", "g[r] = g[r].replace('G', 'R')"],
  ["python", "for row in g:\n  if 0 in row:\n    print(-1)", "for row in g:\n  if 0 in row:\n    print(-1)\n    exit()"],
  ["python", "for i in rows:\n  for i in ways: go(i)\n  say(i)", "for i in rows:\n  for i2 in ways: go(i2)\n  say(i)"],
  ["python", "for d in ways:\n  if cell in 'X*': continue", "for d in ways:\n  if cell in 'X*0': continue"],
  ["python", "for r in a:\n  for c in b:\n    if g[r][c] == 2: d[r][c] = 0", "for r in a:\n  for c in b:\n    if g[r][c] == 2: d[r][c] = 0\n    if g[r][c] == 0: d[r][c] = 0"],
  ["python", "def f():\n  q = [(0, 0)]\n  while q:\n    if r == n - 1 and c == m - 1: return d\n    q.append((r, c))", "def f():\n  q = [(0, 0)]\n  if n == 1 and m == 1: return 1\n  while q:\n    if r == n - 1 and c == m - 1: return d\n    q.append((r, c))"],
  ["python", "for d in ways:\n  key = (r, c)\n  best[key] = 1\n  q.append((r, c, d))", "for d in ways:\n  key = (r, c, d)\n  best[key] = 1\n  q.append((r, c, d))"],
  ["python", "ways = [(0, 1), (0, -1), (1, 0)]", "ways = [(0, 1), (0, -1), (1, 0), (-1, 0)]"],
  ["javascript", "const [n, k] = line.split(\" \");", "const [n, k] = line.split(\" \").map(Number);"],
  ["javascript", "for (d = 0; d < 4; d++) go(d);", "for (let d = 0; d < 4; d++) go(d);"],
  ["javascript", "const spare = [...g];", "const spare = g.map((row) => [...row]);"],
  ["javascript", "say(cost ? cost : none);", "say(cost !== null ? cost : none);"],
  ["javascript", "function f() { if (free(r)) { r++; } }", "function f() { while (free(r)) { r++; } }"],
  ["javascript", "function f() { let area = 1; area += f(); }", "function f() { let area = 1; area += f(); return area; }"],
  ["javascript", "const held = 1; q.push({ r, keys });", "const held = 1; q.push({ r, keys: held });"],
  ["javascript", "while (q.length) { q.push(q.shift()); }", "for (let head = 0; head < q.length; head++) { q.push(q[head]); }"],
  ["javascript", "function f() { f(r - 1, c); f(r - 1, c); }", "function f() { f(r - 1, c); f(r, c - 1); }"],
  ["java", "class A { void f() { int rows = read(); int cols = read(); } }", "class A { void f() { int cols = read(); int rows = read(); } }"],
  ["java", "class A { int f() { m = g.length; return g[r][c]; } }", "class A { int f() { m = g[0].length; return g[r][c]; } }"],
  ["java", "class A { int f(int cost) { return cost; } }", "class A { int f(int cost) { return (cost == 0 ? -1 : cost); } }"],
  ["cpp", "class A { int f(int r, int c) { if (g[r][c]) return 0; return f(r, c + 1); } };", "class A { int f(int r, int c) { if (g[r][c]) return 0; g[r][c] = 1; return f(r, c + 1); } };"],
  ["javascript", "q.push([r, c, ++cost]);", "q.push([r, c, cost + 1]);"],
  ["javascript", "const steps = [up, down];", "const steps = [up, -down];"],
  ["python", "heap = [(0, r, c, 0)]", "heap = [(0, r, c, -1)]"],
  ["cpp", "void f() { if (r < 0 or c > m) return; }", "void f() { if (r < 0 or c >= m) return; }"],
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

test("a search on a number line is given the line's ends, and an array that reaches them", () => {
  const source = "seen = [0] * 10001\nif not seen[to]: q.append((to, cost))";
  const onLine = { ...judge, line: { first: 0, most: 100_000 } };
  const edited = proposeEdits(source, "python", onLine, "").map(({ changes }) =>
    withChanges(source, changes),
  );
  expect(edited).toContain(source.replace("not", "0 <= to and to <= 100000 and not"));
  expect(edited).toContain(source.replace("10001", "100001"));
});

test("an error that names no variant's line costs only the less likely variants", async () => {
  const source = "void f() { g(0); }";
  const variants = ["1", "2", "3", "bad"].map((insert) => [{ from: 13, to: 14, insert }]);
  const { built, left } = await new JoinedVariants(choices, source, variants).build(async (text) =>
    text.includes("bad") ? { errors: [{ line: 1 }] } : { built: text, errors: [] },
  );
  expect(built).toContain("g(2)");
  expect([...left]).toEqual([2, 3]);
});

test("an edit that sorts in C++ brings the header that a judge needs", () => {
  const body = "void f() { for (;;) sizes.push_back(max(n, 1)); print(sizes); }";
  const includesWith = (header) =>
    proposeEdits(`#include ${header}\n${body}`, "cpp", judge, "01").find(({ changes }) =>
      changes[0].insert.includes("std::sort"),
    ).includes;
  expect(includesWith("<vector>")).toEqual([{ from: 0, to: 0, insert: "#include <algorithm>\n" }]);
  expect(includesWith("<bits/stdc++.h>")).toEqual([]);
});

test("a missing mark goes into the table of marks before it is tried on the map", () => {
  const source = `while q:
    r, c = q.popleft()
    seen[r][c] = True
    for nr, nc in around(r, c):
        if grid[nr][nc] == 1 and not seen[nr][nc]:
            q.append((nr, nc))
`;
  const [first] = proposeEdits(source, "python", judge, "01")
    .filter(({ kind }) => kind === "marks")
    .toSorted((one, other) => one.oddness - other.oddness);
  expect(withChanges(source, first.changes)).toContain("seen[nr][nc] = True");
});
