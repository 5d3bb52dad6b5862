import { TestSuite } from "../../wasm/check/suite.ts";
import type { Core } from "../../wasm/facade/core.ts";
import type { Patterns } from "../../wasm/facade/patterns.ts";
import type { PackedRun } from "../../wasm/facade/program-search.ts";
import type { JudgeId } from "../../wasm/facade/types.ts";

/** What checking a program asks of a worker. */
export function createSuites(core: Core, whole: () => Promise<Core>) {
  const suites = new Map<JudgeId, TestSuite>();
  /** Making and solving the largest maps takes longer than running most programs on them. */
  const lists = new Map<string, unknown>();
  return {
    async askSuite(judge: JudgeId, method: keyof TestSuite, given: unknown[]): Promise<unknown> {
      const wholeCore = await whole();
      const suite = suites.get(judge) ?? new TestSuite(wholeCore, judge);
      suites.set(judge, suite);
      const ask = () => Reflect.apply(suite[method], suite, given);
      if (method !== "tests" && method !== "probes") return ask();
      const key = [judge, method, ...given].join();
      if (!lists.has(key)) lists.set(key, ask());
      return lists.get(key);
    },
    async askPatterns(method: keyof Patterns, given: unknown[]): Promise<unknown> {
      const { patterns } = await whole();
      return Reflect.apply(patterns[method], patterns, given);
    },
    calibrationMaps: (judge: JudgeId) => core.lab.calibrationMaps(judge),
    readSearch: async (source: Int32Array, runs: PackedRun[]) =>
      (await whole()).lab.readSearch(source, runs),
    signs: core.signs.bind(core),
  };
}
