// The count of tests passed, on stand-ins for programs.
import { expect, test } from "vitest";
import { countPasses } from "../../wasm/check/counts.ts";
import { conditionsInPage } from "../../wasm/check/limits.ts";
import { groups, TestSuite } from "../../wasm/check/suite.ts";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { languages } from "../../wasm/languages/registry.ts";
import { core } from "../support/core.ts";

const id = "boj-2206";
const mostMoves = 50_000;
const suite = new TestSuite(core, id);
const tests = groups.map((group) => suite.tests(group, mostMoves));
const answers = new Map(tests.flat().map(({ input, output }) => [input, output]));
const conditions = conditionsInPage(judgeInfo(core.catalogue, id), languages.python);
const hasNoRoute = (output) => output.trim() === "-1";

/** A right program, except for what `fault` changes in its run. */
async function count(fault) {
  const tasks = [];
  async function run(task) {
    tasks.push(task);
    const output = answers.get(task.input);
    return { ending: "exited", status: 0, output, errors: "", seconds: 0, ...fault(output) };
  }
  const counts = await countPasses({ suite, conditions, runner: { run }, mostMoves });
  return { counts: Object.values(counts), tasks };
}

const withRoute = tests.map((group) => group.filter(({ output }) => !hasNoRoute(output)).length);

test("a program that forgets the -1 passes every test that has a route", async () => {
  const { counts } = await count((output) => hasNoRoute(output) && { output: "0\n" });
  expect(counts).toEqual(
    tests.map(({ length }, at) => ({ passed: withRoute[at], of: length, undecided: 0 })),
  );
});

test("one that hangs on those tests keeps its passes, and only a full limit fails a test", async () => {
  const { counts } = await count((output) => hasNoRoute(output) && { ending: "timeout" });
  expect(counts.map(({ passed }) => passed)).toEqual(withRoute);
  const [, , { passed, of, undecided }] = counts;
  expect(of - passed - undecided).toBe(1);
});

test("an endless program is given up on soon", async () => {
  const { counts, tasks } = await count(() => ({ ending: "timeout" }));
  expect(counts.map(({ passed }) => passed)).toEqual([0, 0, 0, 0]);
  expect(tasks.length).toBeLessThanOrEqual(40);
  const full = conditions.taskFor(tests[0][0]).steps;
  expect(tasks.filter(({ steps }) => steps >= full)).toHaveLength(5);
});

test("what the browser cannot judge is neither passed nor failed", async () => {
  const { counts } = await count(() => ({ status: 1, unsupported: "library" }));
  expect(counts).toEqual(tests.map(({ length }) => ({ passed: 0, of: length, undecided: length })));
});
