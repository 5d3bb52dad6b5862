// A number line's input, as people write it down.
import { expect, test } from "vitest";
import { core } from "../support/core.ts";

const read = (judge: string, text: string) => core.write(core.read(text, judge).map).trim();

test.each([
  ["boj-1697", "N = 5, K = 17", "5 17"],
  ["boj-1697", "K=17 N=5", "5 17"],
  ["boj-1697", "n: 5\nk: 17\n", "5 17"],
  ["boj-1697", "Input: N = 5, K = 17\nOutput: 4", "5 17"],
  ["boj-1697", "반례는 N=0, K=100,000입니다.", "0 100000"],
  ["boj-1697", '{"start": 5, "goal": 17}', "5 17"],
  ["boj-1697", "N, K = 5, 17", "5 17"],
  ["boj-13549", "int n = 5, k = 17;", "5 17"],
  ["boj-5014", "F=10, S=1, G=10, U=2, D=1", "10 1 10 2 1"],
])("%s reads %j", (judge, text, wanted) => expect(read(judge, text)).toBe(wanted));

test.each([
  ["boj-1697", "N = 5", /does not give the goal/],
  ["boj-1697", "N = -5, K = 17", /column 6: A whole number from 0 to 100,000/],
  ["boj-1697", "N = 5, K = 10^5", /column 12: A whole number/],
  ["boj-1697", "N = 5.5, K = 17", /column 5: A whole number/],
  ["boj-1697", "N = 5, K = 17\nN = 6, K = 17", /^Line 2.* N is 6 here, but 5/],
  ["boj-1697", "F=10, S=1, G=10, U=2, D=1", /has no f/],
  ["boj-5014", "F=10, S=1, G=11, U=2, D=1", /from 1 to 10 /],
])("%s refuses %j", (judge, text, message) => expect(() => read(judge, text)).toThrow(message));
