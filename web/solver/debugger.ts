import { strToU8, zipSync } from "fflate";
import type { Core } from "../../wasm/facade/core.ts";
import type { Shrunk } from "../../wasm/facade/lab.ts";
import type { GridMap, PuzzleName } from "../../wasm/facade/types.ts";

const shrinkMs = 15_000;

/** Debug mode's work, inside the worker. */
export function createDebugger(core: Core) {
  const { lab } = core;
  const answerTo = (map: GridMap) => core.cost(map) ?? -1;
  return {
    answerTo,
    printed: lab.printed.bind(lab),
    diagnose: lab.diagnose.bind(lab),
    counterexample: lab.counterexample.bind(lab),

    /** Turning a map stands in for another order of moves, which a mistake's output may depend on. */
    imageThatPrints: (map: GridMap, mistake: string, printed: number) =>
      lab.images(map).find((image) => lab.printed(image, mistake) === printed),

    checkUp: (puzzle: PuzzleName) =>
      lab.checkUp(puzzle).map((map) => ({ map, text: core.write(map), answer: answerTo(map) })),

    shrink(map: GridMap, mistake: string): Promise<Shrunk> {
      const deadline = performance.now() + shrinkMs;
      return lab.shrink(map, async (smaller) =>
        performance.now() > deadline
          ? undefined
          : lab.printed(smaller, mistake) !== answerTo(smaller),
      );
    },

    testPack(puzzle: PuzzleName): Uint8Array<ArrayBuffer> {
      const files = [...lab.knownTrials(puzzle), ...lab.worstTrials(puzzle)].flatMap(
        ({ name, map }, index) => {
          const stem = `${String(index + 1).padStart(2, "0")}-${name}`;
          return [
            [`${stem}.in`, strToU8(core.write(map))],
            [`${stem}.out`, strToU8(`${answerTo(map)}\n`)],
          ];
        },
      );
      return new Uint8Array(zipSync(Object.fromEntries(files)));
    },
  };
}
