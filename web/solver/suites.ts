import { type Test, TestSuite } from "../../wasm/check/suite.ts";
import type { Core } from "../../wasm/facade/core.ts";
import type { GridMap, JudgeId } from "../../wasm/facade/types.ts";

/** What checking a program asks of a worker. */
export function createSuites(core: Core) {
  const suites = new Map<JudgeId, TestSuite>();
  function testOf(input: string, maps: GridMap[], map: GridMap): Test {
    const states = map.rows * map.cols * core.layers(map).length;
    return { map, input, output: core.answers(maps), states, moves: 0 };
  }
  return {
    askSuite(judge: JudgeId, method: keyof TestSuite, given: unknown[]): unknown {
      const suite = suites.get(judge) ?? new TestSuite(core, judge);
      suites.set(judge, suite);
      return Reflect.apply(suite[method], suite, given);
    },
    calibrationMaps: (judge: JudgeId) => core.lab.calibrationMaps(judge),
    readSearch: core.lab.readSearch.bind(core.lab),
    signs: core.signs.bind(core),
    /** The map alone, where a test may have others before it. */
    testOf: (map: GridMap) => testOf(core.write(map), [map], map),
    /** Throws if the text is no input for the judge. */
    testOfText(input: string, judge: JudgeId): Test {
      const readings = core.readAll(input, judge);
      return testOf(
        input,
        readings.map(({ map }) => map),
        (readings.at(-1) ?? readings[0]).map,
      );
    },
  };
}
