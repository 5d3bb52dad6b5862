import { TestSuite } from "../../wasm/check/suite.ts";
import type { Core } from "../../wasm/facade/core.ts";
import type { Patterns } from "../../wasm/facade/patterns.ts";
import type { RecordedRun } from "../../wasm/facade/program-search.ts";
import type { JudgeId } from "../../wasm/facade/types.ts";

/** What checking a program asks of a worker. */
export function createSuites(core: Core, whole: () => Promise<Core>) {
  const suites = new Map<JudgeId, TestSuite>();
  return {
    askSuite(judge: JudgeId, method: keyof TestSuite, given: unknown[]): unknown {
      const suite = suites.get(judge) ?? new TestSuite(core, judge);
      suites.set(judge, suite);
      return Reflect.apply(suite[method], suite, given);
    },
    async askPatterns(method: keyof Patterns, given: unknown[]): Promise<unknown> {
      const { patterns } = await whole();
      return Reflect.apply(patterns[method], patterns, given);
    },
    calibrationMaps: (judge: JudgeId) => core.lab.calibrationMaps(judge),
    readSearch: async (run: RecordedRun, others: RecordedRun[]) =>
      (await whole()).lab.readSearch(run, others),
    signs: core.signs.bind(core),
  };
}
