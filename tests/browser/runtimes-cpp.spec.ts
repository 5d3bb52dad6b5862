import { expect, test } from "./app.ts";
import { addRuntimes, attempt, checksOf, judges } from "./runtimes.ts";

const contest = `#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
__gnu_pbds::tree<int, __gnu_pbds::null_type> ranked;
long y1; static int big[30000000];
void main() {
#ifdef ONLINE_JUDGE
  freopen("gravity.in", "r", stdin); freopen("gravity.out", "w", stdout);
#endif
  int a;\u00a0scanf("%d %ld", &a, &y1);
  bool seen[a][a] = {false,};
  pair<char, int> narrowed[] = {{a, y1}};
  ranked.insert(a);
  try { big[*ranked.find_by_order(0)] += ranked.order_of_key(3); } catch (exception& e) { throw; }
  printf("%ld %d %d\\n", (a + y1) << 32, __gcd(-4, 6) * big[2], seen[1][1]);
}`;

const oldNames = `#include <fstream>
#include <vector>
using namespace std;
int map[2], visit, size;
int main() { ifstream in("gravity.in"); ofstream out("gravity.out");
  in >> map[0] >> visit; size = vector<int>(map[0]).size(); out << size + visit << endl; }`;

const plainC = `#include <stdio.h>
#include <stdlib.h>
main() { int* new = malloc(8); char line[9]; gets(line); sscanf(line, "%d %d", new, new + 1); printf("%d\\n", *new + new[1]); }`;

const moody = `#include <iostream>
#include <vector>
int cells[3][3], runs;
int deep(int n) { volatile int kept = n; return deep(n + 1) + kept; }
int silent() {} int main() {
  std::string text; int n = 0; std::cin >> text >> n;
  std::vector<int> row(3);
  while (text == "loop");
  while (text == "flood") std::cout << 1;
  while (text == "memory") (new volatile char[100000000])[0] = 1;
  if (text == "deep") deep(0);
  if (text == "array") runs += cells[0][n];
  if (text == "vector") runs += row[n] * 0;
  if (text == "divide") runs += 7 / n;
  if (text == "throw") throw std::runtime_error(text);
  if (text == "return") runs += silent();
  std::cout << ++runs;
}`;

const searches = `#include <bits/stdc++.h>
#define X first
using namespace std;
struct Node { int y1, cost; bool operator<(const Node& o) const { return cost > o.cost; } };
int dist[1001][1001], n;
int main() {
  cin >> n;
  vector<vector<bool>> seen(2, vector<bool>(2));
  bool sized[n + 2][n + 2] = {};
  queue<pair<int, int>> q;
  q.emplace(1, 0);
  auto cur = q.front(); q.pop();
  int& best = dist[cur.X][1];
  best = 7;
  if (cur.X > 0 && !seen[cur.X][0]) seen[cur.X][0] = sized[1][1] = true;
  priority_queue<Node> heap;
  auto add = [&](int cost) { heap.push({0, cost}); };
  add(5);
  set<pair<int, int>> marks;
  if (!marks.count(cur)) marks.insert(cur);
  for (; !n; ) { cout << dist[1][1]; break; }
  while (n) n = n;
}`;

const ownQueues = `#include <bits/stdc++.h>
using namespace std;
struct A { int x, y; };
struct B { int x; long long y; B(int x, long long y = 7) : x(x), y(y) {} };
struct C { const int a; bool b; };
queue<A> kept[2];
void drain(queue<A> q) { while (!q.empty()) q.pop(); }
int main() {
  queue<A> a; a.push({1, 2}); a.emplace(3, 4);
  auto& first = a.front();
  for (int i = 0; i < 5000; i++) a.push(first);
  first.x = 9;
  drain(a); queue<A> b = a; swap(a, kept[0]); kept[1].swap(b); b = {};
  cout << kept[0].front().x << ' ' << kept[1].size() << ' ' << a.size() << kept[1].back().y << ' ';
  queue<B> c; c.emplace(1); c.emplace(2, 1LL << 40); c.pop();
  queue<C> d; d.push({1, true});
  queue<pair<int, int>> u({{5, 6}}), v{{{7, 8}, {9, 1}}};
  cout << c.front().y << ' ' << d.front().b << u.size() << u.front().second << v.size();
  cout << (u < v) << (u == u);
}`;

test("C++ runs as it does at a judge, and is recorded", { tag: "@slow" }, async ({ app, page }) => {
  test.setTimeout(600_000);
  await app.open();
  await addRuntimes(page);
  const { run } = checksOf(page, "cpp");

  await test.step("what GCC accepts", async () => {
    expect
      .soft(await run(contest, "2 3\n", judges.files))
      .toMatchObject({ status: 0, output: expect.stringMatching(/^21474836480 -?2 0\n$/) });
    expect
      .soft(await run(oldNames, "2 3\n", judges.files))
      .toMatchObject({ status: 0, output: "5\n" });
    expect.soft(await run(plainC)).toMatchObject({ status: 0, output: "5\n" });
    const method =
      'class Solution { public: int shortestPath(vector<vector<int>>& grid, int k) {\ncout << "noise" << endl; printf("more"); return grid[1][0] + k; } };';
    expect
      .soft(await run(method, "grid = [[0,1],[1,0]], k = 4\n", judges.lists))
      .toMatchObject({ output: "5\n" });
  });

  await test.step("what a judge's library and 64 bits mean", async () => {
    for (const [body, output] of [
      [
        "vector<int> v(2); long long y = -1; cout << (y >= v.size()) << (long long)(v.size() - 3);",
        "1-1",
      ],
      ["size_t key = 1; key <<= 40; cout << key;", "1099511627776"],
      ["size_t i = 1; vector<int> v(2); cout << min(i, v.size());", "1"],
      ["char row[9]; cin >> row + 1; cout << row[1];", "2"],
      [
        "int d[2][2]; fill(&d[0][0], &d[2][0], 7); vector v{2, 1}; sort(&v[0], &v[2]); cout << d[1][1] << v[0];",
        "71",
      ],
      ["for (int k : views::iota(0, 3) | views::reverse) cout << k;", "210"],
      [
        'ios::sync_with_stdio(false); int a, b = 9; cin >> a; scanf("%d", &b); printf("%d", b); cout << a;',
        "29",
      ],
      ['if (!fopen("input.txt", "r")) cout << "none";', "none"],
    ]) {
      const source = `#include <bits/stdc++.h>\nusing namespace std;\nint main() { ${body} }`;
      expect.soft(await run(source), body).toMatchObject({ status: 0, output });
    }
  });

  await test.step("a program may change how the precompiled containers order things", async () => {
    const pair = "const pair<int, int>&";
    for (const order of [
      `namespace std { bool operator<(${pair} a, ${pair} b) { return a.second < b.second; } }`,
      `template <> struct std::less<pair<int, int>> { bool operator()(${pair} a, ${pair} b) const { return a.second < b.second; } };`,
    ]) {
      const source = `#include <cstdio>\n#include <queue>\nusing namespace std;\n${order}
int main() { priority_queue<pair<int, int>> q; q.push({1, 9}); q.push({2, 0}); printf("%d", q.top().first); }`;
      expect.soft(await run(source), order).toMatchObject({ status: 0, output: "1" });
    }
  });

  await test.step("a queue of small structs shares precompiled code, and is a queue all the same", async () => {
    expect.soft(await run(ownQueues)).toMatchObject({ output: "9 5002 02 1099511627776 116211" });
    const empty = ownQueues.replace("b = {};", "b = {}; b.pop();");
    expect.soft(await run(empty)).toMatchObject({ undefinedBehaviour: "bounds", line: 13 });
    const opened = `#include <cstdio>\n#include <queue>
struct A { int x, y; };
struct Q : std::queue<A> { void clear() { c.clear(); } };
int main() { Q q; q.emplace(1, 2); q.clear(); printf("%d", q.empty()); }`;
    expect.soft(await run(opened)).toMatchObject({ status: 0, output: "1" });
  });

  await test.step("a build that is given up does not spoil the next", async () => {
    const ending = await page.evaluate((source) => {
      const stopping = new AbortController();
      const onProgress = ({ stage }) => stage === "compiling" && setTimeout(() => stopping.abort());
      return self.runtimes
        .prepareProgram("cpp", { source }, { signal: stopping.signal, onProgress })
        .catch(({ name }) => name);
    }, contest);
    expect.soft(ending).toBe("AbortError");
    expect.soft(await run(plainC)).toMatchObject({ status: 0, output: "5\n" });
  });

  await test.step("what cannot run here is not the program's fault", async () => {
    expect
      .soft(await run("#include <thread>\nint main() { std::thread([] {}).join(); }"))
      .toMatchObject({ unsupported: "threads" });
    for (const [source, unsupported] of [
      ["#include <sys/mman.h>\nint main() {}", "system"],
      ["#include <immintrin.h>\nint main() { __m256i v; }", "system"],
      ["#include <atcoder/all>\nint main() {}", "library"],
      ['#include <unistd.h>\nextern "C" int missing();\nint main() { missing(); }', undefined],
      ["#include <windows.h>\nint main() {}", undefined],
      ["#include <vectr>\nint main() {}", undefined],
    ])
      expect
        .soft((await run(source))[0], source)
        .toEqual(expect.objectContaining({ message: expect.any(String), unsupported }));
  });

  await test.step("steps are counted inside macros' loops, alike in every build", async () => {
    const counted = `#include <cstdio>
#define rep(i, n) for (long i = 0; i < (n); i++)
constexpr int twice(int n) { int sum = 0; for (int i = 0; i < 2; i++) sum += n; return sum; }
int table[twice(2)]; // 한글
int main() {
  int n; scanf("%d", &n);
  rep(i, n) rep(j, 99) if (j < 0) puts("no"); else table[j % 4]++;
  if (n == 1)
    do {
      rep(i, 9) table[0] += twice(i);
    } while (n);
}`;
    const calls = ["1000", "100000", "1000"].map((input) => ["run", input]);
    const { results } = await attempt(page, "cpp", counted, [
      ...calls,
      ["run", "1", { steps: 1e6 }],
    ]);
    for (const [at, steps] of [1e5, 1e7, 1e5].entries())
      expect.soft(Math.abs(results[at].steps - steps)).toBeLessThan(3000);
    expect.soft(results[3]).toMatchObject({ ending: "timeout", line: 9 });
  });

  await test.step("ways to fail, none of which spoils the next run", async () => {
    expect
      .soft(await run("#include <map>\nint main() {\n  try { x; } catch (...) {} }"))
      .toMatchObject([{ line: 3, column: 9, message: expect.stringContaining("'x'") }]);
    expect
      .soft(await run("int main() { try { throw 1; } catch (int) {} }"))
      .toMatchObject({ unsupported: "exceptions" });
    const inputs = ["a", "flood", "memory", "array 3", "vector 3", "divide 0", "throw", "return"];
    const calls = [...inputs, "deep", "loop", "array 3", "a"].map((input) => [
      "run",
      input,
      { steps: 1e7 },
    ]);
    const outOfBounds = { status: "SIGSEGV", line: 12, undefinedBehaviour: "bounds" };
    expect.soft(await attempt(page, "cpp", moody, calls)).toMatchObject({
      results: [
        { output: "1" },
        { ending: "flooded", line: 9 },
        { ending: "memory", line: 10 },
        outOfBounds,
        { status: "SIGABRT", line: 13, undefinedBehaviour: "bounds" },
        { status: "SIGFPE", line: 14 },
        { status: "SIGABRT", line: 15 },
        { line: 5, undefinedBehaviour: "return" },
        { ending: "stack", line: 4 },
        { ending: "timeout", line: 8 },
        outOfBounds,
        { status: 0, output: "1" },
      ],
    });
  });

  await test.step("recursion as deep as a flood fill of a million cells", async () => {
    const source = `#include <bits/stdc++.h>
using namespace std;
int n; bool seen[1000][1000];
int flood(int r, int c) {
  if (r < 0 || c < 0 || r == 1000 || c == 1000 || seen[r][c]) return 0;
  seen[r][c] = true;
  return 1 + flood(r + 1, c) + flood(r - 1, c) + flood(r, c + 1) + flood(r, c - 1);
}
int main() {
  cin >> n;
  function<double(long long, double)> half = [&](long long left, double by) {
    return left ? half(left - 1, by) + by : seen[0][n]; };
  cout << flood(0, 0) << ' ' << half(100000, 0.5) << endl;
}`;
    const calls = ["1", "1000"].map((n) => ["run", n + " ".repeat(20_000), { steps: 1e8 }]);
    expect.soft((await attempt(page, "cpp", source, calls)).results).toMatchObject([
      { status: 0, output: "1000000 50001\n" },
      { line: 12, undefinedBehaviour: "bounds" },
    ]);
    // Marking counts the tests passed by trials.
    expect
      .soft(await run(source, calls[0][1], judges.plain, { steps: 1e8, isTrial: true }))
      .toMatchObject({ status: 0, output: "1000000 50001\n" });
  });

  await test.step("recursion that never ends runs out of stack", async () => {
    const source = `#include <bits/stdc++.h>
using namespace std;
int fill(vector<vector<int>>& land, int r, int c) {
  if (r < 0 || c < 0 || r >= (int)land.size() || c >= (int)land[0].size() || !land[r][c]) return 0;
  int area = 1;
  area += fill(land, r, c + 1);
  area += fill(land, r, c - 1);
  area += fill(land, r + 1, c);
  return area + fill(land, r - 1, c);
}
int main() {
  vector<vector<int>> land(2, vector<int>(2, 1));
  cout << fill(land, 0, 0);
}`;
    const { results } = await attempt(page, "cpp", source, [["run", "", { steps: 1e8 }]]);
    expect.soft(results).toMatchObject([{ ending: "stack" }]);
  });

  await test.step("recording", async () => {
    const calls = [
      ["record", "0"],
      ["record", "1", { steps: 1e5 }],
    ];
    const [recorded, stopped] = (await attempt(page, "cpp", searches, calls)).results;
    expect(recorded).toMatchObject({ output: "7", isCut: false });
    expect(recorded.events).toEqual(
      expect.arrayContaining([
        "11 push q[0] (1, 0)",
        "12 set cur (1, 0)",
        "12 pop q[0] (1, 0)",
        "14 write dist[1][1] 7",
        "15 cur.X > 0: 1 true",
        "15 seen[cur.X][0]: 1 0 false",
        "15 write seen[1][0] true",
        "15 write sized[1][1] true",
        "17 push heap[0] {y1: 0, cost: 5}",
        "20 marks.count(cur): (1, 0) false",
        "20 write marks[(1, 0)] true",
      ]),
    );
    expect(stopped).toMatchObject({ ending: "timeout", line: 22, isCut: true });
  });
});
