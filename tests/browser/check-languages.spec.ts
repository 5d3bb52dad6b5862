import { hasWrongExample } from "../../web/puzzles/starters.ts";
import { core } from "../support/core.ts";
import { mistakeOfExample } from "../support/wrong-examples.ts";
import { expect, test } from "./app.ts";
import { examples, verdictOn } from "./checking.ts";

test.describe.configure({ timeout: 400_000 });

const maze = "2 2\n11\n11\n";
const openMaze = (app) =>
  app.page.goto(`${app.address}#map=${core.encode(core.read(maze, "maze").map)}`);

const python = `from collections import deque
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
steps = [[0] * 100 for _ in range(100)]
steps[0][0] = 1
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and grid[y][x] == "1" and not steps[y][x]:
            steps[y][x] = steps[r][c] + 1
            q.append((y, x))
print(steps[n - 1][m - 1])
`;

const cpp = `#include <bits/stdc++.h>
using namespace std;
int n, m, steps[100][100], dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
string grid[100];
int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];
  queue<pair<int, int>> q;
  q.push({0, 0});
  for (steps[0][0] = 1; !q.empty(); q.pop())
    for (int d = 0; d < 4; d++) {
      int y = q.front().first + dy[d], x = q.front().second + dx[d];
      if (y < 0 || x < 0 || y >= n || x >= m || grid[y][x] != '1' || steps[y][x]) continue;
      steps[y][x] = steps[q.front().first][q.front().second] + 1;
      q.push({y, x});
    }
  cout << steps[n - 1][m - 1];
}
`;

for (const [language, right, edits] of [
  [
    "Python",
    python,
    [
      ["q.popleft()", "q.pop()", { verdict: "wrong", mistakes: "depth_first" }],
      ["[0] * 100", "[0] * 50", { verdict: "crash", line: "10" }],
      ["while q:", "while q", { verdict: "compile", line: "7" }],
      ["q.popleft()", "q[0]", { verdict: "timeout", line: "7" }],
      ["n, m =", "open('input.txt'); n, m =", { verdict: "crash", line: "2" }],
      ["- 1])", "- 1] % 4000)", { verdict: "wrong" }],
    ],
  ],
  [
    "C++",
    cpp,
    [
      ["[m - 1];", "[m - 1] - 1;", { verdict: "wrong", mistakes: "counts_steps" }],
      ["steps[100][100]", "steps[100][20]", { verdict: "crash", line: "13" }],
      ["q.push({0, 0});", "q.push(0, 0);", { verdict: "compile", line: "9" }],
      [" || steps[y][x])", ")", { verdict: "timeout" }],
      ["; q.pop())", ";)", { verdict: "timeout", line: "10" }],
      ["if (y < 0 ||", "if (steps[y][x] || y < 0 ||", { verdict: "crash", line: "13" }],
      [
        "  cin >> n",
        '  ios::sync_with_stdio(0); cin.peek(); scanf("%d", &n); //',
        { verdict: "crash" },
      ],
    ],
  ],
]) {
  test(`every verdict in ${language} @slow`, async ({ app, page }) => {
    await openMaze(app);
    await app.board.waitFor();
    expect(await verdictOn(app, right)).toMatchObject({ verdict: "ok" });
    await expect(page.getByTestId("my-search")).toBeVisible();
    for (const [from, to, verdict] of edits)
      expect(await verdictOn(app, right.replace(from, to)), to).toMatchObject(verdict);
  });
}

test("every judge's wrong example is caught, named and drawn @slow", async ({ app, page }) => {
  const all = core.catalogue.puzzles.flatMap(({ judges }) => judges);
  for (const { id, puzzle } of all.filter(hasWrongExample)) {
    await page.goto(`${app.address}#map=${core.encode(core.lab.samples(id)[0])}`);
    await expect(page.locator(".picker-button")).toContainText(id.split("-")[1]);
    const found = await verdictOn(app, examples.wrong(id, "javascript"));
    expect.soft(found, id).toMatchObject({ verdict: "wrong" });
    await expect.soft(page.getByTestId("my-search"), id).toBeVisible();
    expect.soft(found.mistakes.split(","), id).toContain(mistakeOfExample(puzzle));
  }
});

test("deep recursion through a callback is the browser's limit, and neither a failure nor a pass @slow", async ({
  app,
  page,
}) => {
  await openMaze(app);
  await app.board.waitFor();
  const deep = `const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [n, m] = size.split(" ").map(Number);
const sink = (depth) => depth && [depth - 1].map(sink);
sink(n * m * 4);
const q = [[0, 0, 1]];
const seen = new Set([0]);
for (const [r, c, steps] of q) {
  if (r === n - 1 && c === m - 1) console.log(steps);
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
    if (grid[y]?.[x] === "1" && !seen.has(y * m + x)) seen.add(y * m + x), q.push([y, x, steps + 1]);
}`;
  expect(await verdictOn(app, deep)).toMatchObject({ verdict: "unjudged" });
  await expect(page.getByTestId("verdict")).toContainText(/cannot be judged here.*recurses deeper/);
});
