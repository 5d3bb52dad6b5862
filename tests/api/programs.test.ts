import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { core } from "../support/core.ts";
import { wrapProgram } from "../support/wrap.ts";

const functions = {
  cpp: 'class Solution {\npublic:\n  int shortestPath(vector<vector<int>>& grid, int k) {\n    cout << "noise";\n    if (k == 0) { printf("line %d", __LINE__); exit(1); }\n    return grid[1][0] + k;\n  }\n};',
  python:
    "class Solution:\n\n  def shortestPath(self, grid: List[List[int]], k: int) -> int:\n    print(deque('noise'))\n    assert k\n    return grid[1][0] + k",
  javascript:
    "// no stdin here\nvar shortestPath = function (grid, k) {\n  const q = new Queue([k]);\n  console.log('noise');\n  if (k === 0) null.x;\n  return grid[1][0] + q.dequeue();\n};",
};

describe("a judge's function", () => {
  const judge = judgeInfo(core.catalogue, "leetcode-1293");

  function built(language, source, forJudge) {
    const folder = mkdtempSync(join(tmpdir(), "flipbeam-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, language === "cpp" ? "a.cpp" : "a");
    writeFileSync(file, wrapProgram({ source, language, judge: forJudge }));
    if (language === "cpp")
      execFileSync(process.env.CXX ?? "c++", ["-std=gnu++2b", file, "-o", `${file}.out`]);
    const command = {
      cpp: `${file}.out`,
      python: process.env.PYTHON ?? "python3",
      javascript: process.execPath,
    }[language];
    return (input) => spawnSync(command, [file], { input, encoding: "utf8" });
  }

  test.each(Object.entries(functions))(
    "in %s prints only its answer, and keeps its lines",
    (language, source) => {
      const run = built(language, source, judge);
      expect(run("grid = [[0,1],[1,0]], k = 14\n")).toMatchObject({ status: 0, stdout: "15\n" });
      expect(run("grid = [[0,1],[1,0]], k = 0\n").stderr).toMatch(/line 5\b|a:5:/);
    },
  );

  test.each([
    [
      "cpp",
      "#include <string>\n#include <vector>\nusing namespace std;\nint map;\nint solution(vector<string> board) { return board[1].find('G'); }\nint main() { return 3; }",
    ],
    ["python", "def solution(board):\n  return board[1].index('G')\nprint(solution(['', 'G']))"],
  ])("in %s takes strings, and may come with a test of its own", (language, source) => {
    const run = built(language, source, judgeInfo(core.catalogue, "programmers-169199"));
    expect(run('["R..",".DG"]\n')).toMatchObject({ status: 0, stdout: "2\n" });
  });

  test.each([
    [
      "python",
      "class Solution:\n  def shortestPath(self, grid, k): return min(maxsize, SortedList([9, k])[0])",
    ],
    [
      "javascript",
      "var shortestPath = (grid, k) => _.min([9, new MinPriorityQueue(undefined, [k]).pop()]);",
    ],
  ])("in %s has LeetCode's libraries", (language, source) => {
    expect(built(language, source, judge)("grid = [[0]], k = 1\n").stdout).toBe("1\n");
  });

  test("is left alone once it reads its own input", () => {
    const source = "def shortestPath(grid, k): return k\nprint(shortestPath(0, input()))";
    expect(wrapProgram({ source, language: "python", judge })).toBe(source);
  });
});
