import type { Core } from "../../wasm/facade/core.ts";
import type { Shrunk } from "../../wasm/facade/lab.ts";
import type { GridMap, JudgeId } from "../../wasm/facade/types.ts";
import { zipOf } from "./zip.ts";

const shrinkMs = 15_000;

/** Debug mode's work, inside the worker. */
export function createDebugger(core: Core) {
  const { lab } = core;
  const answerTo = core.answer.bind(core);
  return {
    answerTo,
    /** Where a judge gives several maps, another comes before this one. */
    trialInput: (map: GridMap) => lab.trialTexts(map).input,
    printed: lab.printed.bind(lab),
    explain: lab.explain.bind(lab),
    diagnose: lab.diagnose.bind(lab),
    counterexample: lab.counterexample.bind(lab),

    /** Turning a map stands in for another order of moves, which a mistake's output may depend on. */
    imageThatPrints: (map: GridMap, mistake: string, printed: number) =>
      lab.images(map).find((image) => lab.printed(image, mistake) === printed),

    checkUp: (judge: JudgeId) =>
      lab
        .checkUp(judge)
        .map((map) => ({ map, text: lab.trialTexts(map).input, answer: answerTo(map) })),

    shrink(map: GridMap, mistake: string): Promise<Shrunk> {
      const deadline = performance.now() + shrinkMs;
      return lab.shrink(map, async (smaller) =>
        performance.now() > deadline
          ? undefined
          : lab.printed(smaller, mistake) !== answerTo(smaller),
      );
    },

    /** A zip of tests, as NAME.in and NAME.out. */
    testPack(judge: JudgeId): Promise<Blob> {
      const files: Record<string, string> = {};
      const trials = [...lab.knownTrials(judge), ...lab.worstTrials(judge)];
      for (const [index, { name, map }] of trials.entries()) {
        const stem = `${String(index + 1).padStart(2, "0")}-${name}`;
        const { input, output } = lab.trialTexts(map);
        files[`${stem}.in`] = input;
        files[`${stem}.out`] = output;
      }
      return zipOf(files);
    },
  };
}
