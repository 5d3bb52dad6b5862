import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { wrongExample } from "../../web/puzzles/starters.ts";
import { flipbeam } from "../support/command.ts";
import { core } from "../support/core.ts";
import { jdk } from "../support/java.ts";
import { folder } from "../support/programs.ts";

process.env.JAVA_HOME = jdk;

function stressFile(name, source, before = []) {
  writeFileSync(join(folder, name), source);
  const options = ["--json", "--seed", "1", "--seconds", "3"];
  return flipbeam(["stress", "leetcode-2290", ...options, "--", ...before, name], "", {
    cwd: folder,
  });
}

test.each([
  ["python", "only.py", [process.env.PYTHON ?? "python3", "-S"]],
  ["javascript", "only.js", []],
  ["cpp", "only.cpp", []],
  ["java", "Solution.java", []],
])("stress wraps a %s file that is only the function", (language, name, before) => {
  const source = wrongExample(judgeInfo(core.catalogue, "leetcode-2290"), language);
  const { verdict, got, expected } = JSON.parse(stressFile(name, source, before).stdout);
  expect(verdict).toBe("wrong");
  expect(got).toBeGreaterThan(expected);
});

test("stress calls a Java function in its own package and public class", () => {
  const source = `package day.one; // 한글
public class Obstacles { int minimumObstacles(int[][] grid) { return List.of(-7).get(0); } }`;
  expect(JSON.parse(stressFile("mine.java", source).stdout)).toMatchObject({ got: -7 });
});

test("a function that does not compile is a usage error, on the user's own line", () => {
  const source =
    "class Solution {\npublic:\n  int minimumObstacles(vector<vector<int>>& g) { return oops; }\n};";
  const { status, stderr } = stressFile("broken.cpp", source);
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/broken\.cpp:3:.*oops/),
  });
});
