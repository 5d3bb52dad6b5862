// Right programs for BOJ 2206, and slips to make in them.
import { readFileSync } from "node:fs";

export const breakers = {
  python: `from collections import deque
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
seen = [[[False] * 2 for _ in range(cols)] for _ in range(rows)]
def search():
    todo = deque([(0, 0, 0, 1)])
    seen[0][0][0] = True
    while todo:
        r, c, used, cells = todo.popleft()
        if r == rows - 1 and c == cols - 1:
            return cells
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < rows and 0 <= nc < cols:
                after = used + (grid[nr][nc] == "1")
                if after < 2 and not seen[nr][nc][after]:
                    seen[nr][nc][after] = True
                    todo.append((nr, nc, after, cells + 1))
    return -1
print(search())
`,
  javascript: `const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [rows, cols] = size.split(" ").map(Number);
const seen = Array.from({ length: rows }, () => Array.from({ length: cols }, () => Array(2).fill(false)));
const dr = [1, -1, 0, 0], dc = [0, 0, 1, -1];
function search() {
  const todo = [[0, 0, 0, 1]];
  seen[0][0][0] = true;
  let head = 0;
  while (head < todo.length) {
    const [r, c, used, cells] = todo[head++];
    if (r === rows - 1 && c === cols - 1) return cells;
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
      const after = used + Number(grid[nr][nc]);
      if (after > 1 || seen[nr][nc][after]) continue;
      seen[nr][nc][after] = true;
      todo.push([nr, nc, after, cells + 1]);
    }
  }
  return -1;
}
console.log(search());
`,
  java: readFileSync("tests/java/solutions/boj-2206.java", "utf8"),
  cpp: `#include <bits/stdc++.h>
using namespace std;
int rows, cols, dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
string grid[1001];
bool seen[1001][1001][2];
int search() {
  queue<array<int, 4>> todo;
  todo.push({0, 0, 0, 1});
  seen[0][0][0] = true;
  while (!todo.empty()) {
    auto [r, c, used, cells] = todo.front();
    todo.pop();
    if (r == rows - 1 && c == cols - 1) return cells;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
      int after = used + (grid[nr][nc] == '1');
      if (after > 1 || seen[nr][nc][after]) continue;
      seen[nr][nc][after] = true;
      todo.push({nr, nc, after, cells + 1});
    }
  }
  return -1;
}
int main() {
  cin >> rows >> cols;
  for (int r = 0; r < rows; r++) cin >> grid[r];
  cout << search();
}
`,
};

const flat = [
  ["[after]", ""],
  ["[0][0][0]", "[0][0]"],
];

// biome-ignore format: a slip a line
const made = [
  ["python", "a bound", 13, ["0 <= nc", "0 < nc"]],
  ["python", "a number for a sign", 14, ['== "1"', "== 1"]],
  ["python", "the wrong end of the deque", 9, ["popleft", "pop"]],
  ["python", "a missing return", 18, ["    return -1\n", ""]],
  ["python", "a flat table", 4, ["[[False] * 2 for _ in range(cols)]", "[False] * cols"], ...flat],
  ["javascript", "a table of directions", 4, ["0, 1, -1]", "0, 1, 1]"]],
  ["javascript", "the sides swapped", 14, ["nr >= rows || nc >= cols", "nr >= cols || nc >= rows"]],
  ["javascript", "the old layer", 18, ["nc, after, cells", "nc, used, cells"]],
  ["javascript", "a flat table", 3, ["Array.from({ length: cols }, () => Array(2).fill(false))", "Array(cols).fill(false)"], ...flat],
  ["java", "a bound", 30, ["nc < 0", "nc <= 0"]],
  ["java", "the wrong field", 29, ["now.c + dc", "now.r + dc"]],
  ["java", "a look for a pop", 26, ["todo.poll", "todo.peek"]],
  ["java", "a sign for a number", 49, [" - '0'", ""]],
  ["java", "a missing flush", 53, ["    out.flush();\n", ""]],
  ["java", "a flat table", 19, ["boolean[][][]", "boolean[][]"], ["[cols][2]", "[cols]"], ...flat],
  ["cpp", "a count from 0", 8, ["{0, 0, 0, 1}", "{0, 0, 0, 0}"]],
  ["cpp", "a missing pop", 12, ["    todo.pop();\n", ""]],
  ["cpp", "the wrong table of directions", 15, ["c + dc[d]", "c + dr[d]"]],
  ["cpp", "a flat table", 5, ["[1001][2]", "[1001]"], ...flat],
];

export const slips = made.map(([language, name, line, ...swaps]) => ({
  language,
  name,
  line,
  source: swaps.reduce((text, [right, wrong]) => text.replaceAll(right, wrong), breakers[language]),
  // Both Python's quotes are the same to it.
  mended: name === "a number for a sign" ? breakers.python.replace('"1"', "'1'") : undefined,
}));
