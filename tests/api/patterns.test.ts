// The check of one program against another, on stand-ins for both.
import { expect, test } from "vitest";
import { checkProgram } from "../../wasm/check/check.ts";
import { conditionsInPage } from "../../wasm/check/limits.ts";
import { PatternSuite, unknownJudge } from "../../wasm/check/pattern-suite.ts";
import { languages } from "../../wasm/languages/registry.ts";
import { core } from "../support/core.ts";

const { patterns } = core;
const conditions = conditionsInPage(unknownJudge, languages.python);
const sample = "5\n3 -4 6 -1 2\n";

/** `solve` takes the list, and gives a number to print or else how the run ends. */
const program = (solve) => ({
  async run({ input }) {
    const done = solve(input.trim().split(/\s+/).slice(1).map(Number));
    const printed = typeof done === "number" ? { output: `${done}\n` } : done;
    return { ending: "exited", status: 0, output: "", errors: "", seconds: 0, ...printed };
  },
});

async function compare(mine, trusted, pattern = patterns.propose(sample)) {
  const suite = new PatternSuite({
    patterns,
    pattern,
    sample,
    runner: program(trusted),
    conditions,
  });
  return { suite, report: await checkProgram({ suite, runner: program(mine), conditions }) };
}

const largest = (list) => Math.max(...list);

test("a difference that the sample does not show is found and shrunk", async () => {
  const { report } = await compare((list) => largest([0, ...list]), largest);
  expect(report.tallies.samples).toEqual({ passed: 1, of: 1 });
  expect(report.failure).toMatchObject({
    verdict: "wrong",
    test: { input: "1\n-1\n", output: "-1\n" },
    run: { output: "0\n" },
  });
});

test("an input on which the trusted program fails is dropped, while shrinking too", async () => {
  const trusted = (list) => (list.length < 3 ? { status: 1 } : largest(list));
  const agreed = await compare((list) => (list.length < 3 ? 99 : largest(list)), trusted);
  expect(agreed.report.verdict).toBe("ok");
  expect(agreed.suite.dropped.size).toBeGreaterThan(10);
  const { report } = await compare((list) => largest([0, ...list]), trusted);
  expect(report.failure.test.input).toBe("3\n-1 -1 -1\n");
});

test("a brute force that is too slow is not waited for again and again", async () => {
  let waits = 0;
  const brute = (list) =>
    list.length > 12 ? { ending: "timeout", steps: ++waits } : largest(list);
  const { report, suite } = await compare(largest, brute, "n = 1..1e5\nn numbers -9..9");
  expect(report.verdict).toBe("ok");
  expect(report.tallies.random.passed).toBeGreaterThan(100);
  expect(suite.dropped.size).toBeGreaterThan(50);
  expect(waits).toBe(4);
});

test("a pattern whose every input is huge gives only a few", async () => {
  const { report } = await compare(
    () => 1,
    () => 1,
    "20000 numbers 1e17..1e18",
  );
  expect(report.verdict).toBe("ok");
  expect(report.tallies.random.of).toBeLessThan(50);
}, 120_000);

test("each input counts once", async () => {
  const { report, suite } = await compare(largest, largest, "1\n1..3");
  expect(report.runs).toBe(4);
  expect(suite.answers).toBe(4);
});

test("a fault names its place in the pattern, or in the sample", () => {
  expect(patterns.fault("n = 1..5\n개수 numbers 1..9", "")).toEqual({
    code: "unknown_name",
    line: 2,
    word: "개수",
    inputLine: 0,
  });
  expect(patterns.fault("n = 1..5\nn numbers 1..9", sample)).toEqual({
    code: "mismatch",
    line: 2,
    word: "-4",
    inputLine: 2,
  });
  expect(patterns.fault(patterns.propose(sample), sample)).toBeUndefined();
});
