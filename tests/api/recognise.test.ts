import { describe, expect, test } from "vitest";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { recognise } from "../../wasm/languages/recognise.ts";
import { languageNames } from "../../wasm/languages/registry.ts";
import { Submission } from "../../wasm/languages/submission.ts";
import { hasWrongExample, starter, wrongExample } from "../../web/puzzles/starters.ts";
import { core } from "../support/core.ts";

const judges = core.catalogue.puzzles.flatMap((puzzle) => puzzle.judges);
const judge = (id) => judgeInfo(core.catalogue, id);

describe("a pasted text", () => {
  test.each([
    ["cpp", "#include<stdio.h>\nint main(){\n  const int n = 1;\n}"],
    ["cpp", "class Solution {\npublic:\n  int f(vector<vector<int>>& g) { return 1 }\n};"],
    ["python", "n, m = map(int, input().split())\nprint(n)"],
    ["python", "steps = [[1, 0], [0, 1]]\nfor a, b in steps:\n  print(a)"],
    ["python", "# include the start\ndef solution(maps):\n  return 1"],
    ["python", "import sys\nn = int(input())\nwhile n\n  n -= 1\nprint(n)"],
    ["python", "print(0)"],
    ["javascript", "console.log(7);"],
    ["javascript", "import fs from 'fs'\nconsole.log(1)"],
    ["javascript", "const solution = (maps) => 1"],
    ["javascript", "function solution(maps) {\n  var answer = 0;\n  return answer;\n}"],
    ["java", "class Solution {\n  public int solution(int[][] maps) { return 1; }\n}"],
    [
      "java",
      "import java.util.*;\npublic class Main {\n  public static void main(String[] a) {\n  }\n}",
    ],
    [undefined, "use std::io;\nfn main() {\n  let mut n = 1;\n}"],
    [undefined, "fun main() {\n  val n = readln()\n  print(n)\n}"],
    [undefined, 'package main\nimport "fmt"\nfunc main() {\n  fmt.Println(1)\n}'],
  ])("is a program in %s: %j", (language, source) => {
    expect(recognise(source)).toEqual({ isProgram: true, language, source });
  });

  test.each(languageNames)("is in %s if it is one of the page's own programs", (language) => {
    for (const one of judges)
      for (const source of [
        starter(one, language),
        ...(hasWrongExample(one) ? [wrongExample(one, language)] : []),
      ]) {
        expect(recognise(source), source).toEqual({ isProgram: true, language, source });
        const submission = new Submission(source, language);
        expect(submission.isOnlyFunctions, source).toBe(one.function !== "");
        expect(submission.matches(one), source).toBe(one.function !== "");
      }
  });

  test.each([
    "3 3\n#C#\n#.#\n#D#\n",
    "grid = [[0,1],[1,0]], k = 1",
    "print(solution([[0,1,1],[1,1,0]]))",
    "const grid = [[0,1],[1,0]];\nconsole.log(minimumObstacles(grid));",
    "vector<vector<int>> grid = {{0,1},{1,0}}; // (2 x 2)",
    "```\n2 2\n01\n10\n```\n(from my notes)",
    "The input (see below) has N rows (1 ≤ N ≤ 100), and for each cell in it: a digit.\n2 2\n01\n10",
    "<!doctype html>\n<script>function main() {\n}</script>",
    "",
  ])("is no program: %j", (text) => expect(recognise(text).isProgram).toBe(false));

  const code = ["n = int(input())", "", "while n:", ...Array(8).fill("    n -= 1"), "    print(n)"];
  const numbered = (prefix) => code.map((line, at) => prefix(String(at + 1)) + line).join("\n");
  test.each([
    ["a fence", `\`\`\`python\n${code.join("\n")}\n\`\`\``],
    [
      "prose and a sample",
      `My input:\n~~~\n3\n~~~\nAnd my code:\n~~~\n${code.join("\n")}\n~~~\nWhy?`,
    ],
    ["a closing fence alone", `${code.join("\n")}\n\`\`\``],
    ["numbers", numbered((number) => `${number}  `)],
    ["numbers set right", numbered((number) => `${number.padStart(2)} | `)],
    ["numbers set left", numbered((number) => `${number}.`.padEnd(5))],
    ["numbers and tabs", numbered((number) => `${number}\t`)],
    ["a gutter above", `${code.map((_, at) => at + 1).join("\n")}\n${code.join("\n")}\ncs`],
    ["odd spaces", `\ufeff${code.join("\r\n").replaceAll(" ", "\u00a0")}\u200b`],
  ])("loses %s, and keeps its lines", (_, text) => {
    const { source, language } = recognise(text);
    expect([language, source.trimEnd()]).toEqual(["python", code.join("\n")]);
  });

  test("keeps a fence that is inside a string", () => {
    const source = 'n = input()\n"""\n```\n3\n```\n"""\nprint(n)\n';
    expect(recognise(source).source).toBe(source);
  });
});

describe("a source is called as a function", () => {
  const isCalled = (language, source, id) =>
    new Submission(source, language).harnessFor(judge(id), "") !== undefined;

  test.each([
    ["python", "import sys\ninput = sys.stdin.readline\ndef solution(maps): return 1"],
    ["python", "def solution(maps): return 1\nif __name__ == '__main__': print(solution(input()))"],
    [
      "javascript",
      "// reads no stdin\nfunction solution(maps) { return 1 }\nconsole.log(solution([[1]]))",
    ],
    ["cpp", "int solution(vector<vector<int>> maps) { cin.tie(0); return 1; }\nint main() {}"],
  ])("in %s if it reads nothing as it loads: %j", (language, source) => {
    expect(isCalled(language, source, "programmers-1844")).toBe(true);
    expect(isCalled(language, source, "boj-2178")).toBe(false);
  });

  test.each([
    [
      "python",
      "import sys\ntake = sys.stdin.readline\ndef solution(maps): return 1\nprint(solution(take()))",
    ],
    [
      "javascript",
      "const solution = (maps) => 1;\nconsole.log(solution(require('fs').readFileSync(0)))",
    ],
    ["cpp", "#include <iostream>\nint main() { int n; std::cin >> n; }"],
  ])("but not in %s if it reads its own input", (language, source) => {
    expect(isCalled(language, source, "programmers-1844")).toBe(false);
  });

  test("only by a judge that gives as many arguments as it takes", () => {
    const taking = (list) =>
      new Submission(`class Solution:\n  def minCost(${list}): pass`, "python");
    const lists = ["self, grid", "self, grid, k=0", "self, *all", "self, grid, k", "self"];
    expect(lists.map((list) => taking(list).matches(judge("leetcode-1368")))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  test("in Java, whatever its types and names", () => {
    const source = `class Solution { List<Map<String, List<int[]>>> all;
      int solution(int[][] maps) { Set<List<Integer>> seen = null; int to = N < M >> 1 ? 1 : 0; } }`;
    const submission = new Submission(source, "java");
    expect(submission.hasSyntaxErrors).toBe(false);
    expect(submission.matches(judge("programmers-1844"))).toBe(true);
  });

  test("unless it is in C's form", () => {
    const source = "int minCost(int** grid, int gridSize, int* gridColSize) { return 0; }";
    expect(new Submission(source, "cpp").unsupportedBy(judge("leetcode-1368"))).toBe("cFunction");
  });
});
