// The check, on stand-ins for programs.
import { expect, test } from "vitest";
import { checkProgram } from "../../wasm/check/check.ts";
import { conditionsInPage, judgeLimits } from "../../wasm/check/limits.ts";
import { groups, TestSuite } from "../../wasm/check/suite.ts";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { languages } from "../../wasm/languages/registry.ts";
import { core } from "../support/core.ts";

/** A right program, except for what `fault` changes in its run on a map. */
const runnerOf = (id, fault) => ({
  async run(task) {
    const { map } = core.read(task.input, id);
    const right = { ending: "exited", status: 0, output: core.answers([map]), errors: "" };
    return { ...right, seconds: 0, ...fault(map, task) };
  },
});

function check(id, fault, more = {}) {
  const conditions = conditionsInPage(judgeInfo(core.catalogue, id), languages.python);
  const suite = new TestSuite(core, id);
  return checkProgram({ suite, runner: runnerOf(id, fault), conditions, ...more });
}

const isLargest = (map) => map.rows === 100 && map.cols === 100;

test("a pass has run every test, however long that took", async () => {
  const report = await check("boj-2178", () => ({ seconds: 1000 }));
  const suite = new TestSuite(core, "boj-2178");
  const sizes = groups.map((group) => suite.tests(group).length);
  expect(report.verdict).toBe("ok");
  expect(Object.values(report.tallies)).toEqual(sizes.map((size) => ({ passed: size, of: size })));
  expect(report.cutDownTo).toBeUndefined();
});

test.each([
  [{ ending: "stack", status: "RangeError" }, "unjudged"],
  [{ status: 1, unsupported: "library" }, "unjudged"],
  [{ ending: "memory", status: "memory" }, "crash"],
  [{ ending: "timeout" }, "timeout"],
  [{ output: "0\n" }, "wrong"],
])("%j on the largest maps alone is %s", async (fault, verdict) => {
  expect((await check("boj-2178", (map) => isLargest(map) && fault)).verdict).toBe(verdict);
});

test("a test that cannot be judged hides no failure after it", async () => {
  let runs = 0;
  const fault = (map) =>
    runs++ === 0 ? { unsupported: "exceptions" } : map.cols > 50 && { status: 1 };
  expect(await check("boj-2178", fault)).toMatchObject({
    verdict: "crash",
    failure: { isMinimal: true },
  });
});

test("a stack that overflows on a tiny map is the program's own fault", async () => {
  const report = await check("boj-2178", () => ({ ending: "stack", status: "RangeError" }));
  expect(report.verdict).toBe("crash");
});

test("a check that is cut short is no pass", async () => {
  let runs = 0;
  const report = await check("boj-2178", () => void runs++, { isOutOfTime: () => runs > 20 });
  expect(report).toMatchObject({ verdict: "unjudged", obstacles: ["stopped"], runs: 21 });
});

test("only what no Python program could finish is cut down", () => {
  const cutDown = core.catalogue.puzzles
    .flatMap(({ judges }) => judges)
    .flatMap((judge) =>
      Object.entries(languages).flatMap(([name, language]) => {
        const { mostMoves } = conditionsInPage(judge, language);
        const tests =
          judge.side < 200 ? [] : new TestSuite(core, judge.id).tests("largest", mostMoves);
        return tests.some(({ isCutDown }) => isCutDown) ? `${judge.id} ${name}` : [];
      }),
    );
  expect(cutDown).toEqual(["boj-14442 python", "atcoder-abc176-d python"]);
});

test("a language gets the judge's extra time and memory, where the judge gives it", () => {
  const limits = (id, name) => judgeLimits(judgeInfo(core.catalogue, id), languages[name]);
  expect(limits("boj-2206", "cpp")).toEqual({ seconds: 2, megabytes: 192 });
  expect(limits("boj-2206", "python")).toEqual({ seconds: 8, megabytes: 416 });
  expect(limits("boj-1261", "javascript")).toEqual({ seconds: 1, megabytes: 256 });
  expect(limits("leetcode-2290", "python")).toEqual({ seconds: 0, megabytes: 0 });
});

test.each([
  ["a right program", () => false],
  ["a wrong answer", (map) => map.rows > 6 && { output: "0\n" }],
  ["a crash", (map) => map.rows > 6 && { status: 1 }],
  ["a test that cannot be judged", (map) => map.rows === 7 && { ending: "stack" }],
])("running several tests at a time gives the same report for %s", async (_, fault) => {
  const { run } = runnerOf("boj-2178", fault);
  let ranAhead = 0;
  async function runFirstFew(tasks) {
    const runs = await Promise.all(tasks.slice(0, 7).map(run));
    const odd = runs.findIndex(({ ending, status }) => ending !== "exited" || status !== 0);
    const plain = odd < 0 ? runs : runs.slice(0, odd);
    ranAhead += plain.length;
    return plain;
  }
  const report = await check("boj-2178", fault, { runner: { run, runFirstFew } });
  expect(report).toEqual(await check("boj-2178", fault));
  expect(ranAhead).toBeGreaterThan(0);
});
