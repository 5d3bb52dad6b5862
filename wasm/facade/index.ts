// The public library. Whatever is exported here is promised to users.
import packed from "virtual:gzip/library-core";
import { puzzleInfo } from "./catalogue.ts";
import { Core } from "./core.ts";
import { compileEmbedded } from "./embedded.ts";
import { type Report, report } from "./report.ts";
import type { JudgeName } from "./types.ts";

export { FlipbeamError } from "./errors.ts";
export type { Report, Warning } from "./report.ts";
export type { Route, Segment } from "./route.ts";
export type { Cell, JudgeId, PuzzleName } from "./types.ts";

/**
 * `puzzle` is a puzzle's name or a judge's id. Each function throws a FlipbeamError on bad input,
 * and stays usable afterwards.
 */
export interface Flipbeam {
  /** Exactly what the judge expects a program to print, for every case in the text. */
  answer(puzzle: JudgeName, text: string | Uint8Array): string;
  /**
   * The judge's number for one map, or null when there is no way. Where the judge wants more than a
   * number, it is the count of regions, the greatest distance, or the route's cost.
   */
  cost(puzzle: JudgeName, text: string | Uint8Array): number | null;
  /** The same with a route. */
  solve(puzzle: JudgeName, text: string | Uint8Array): Report;
}

export async function load(): Promise<Flipbeam> {
  const core = await Core.start(await compileEmbedded(packed));
  return {
    answer(puzzle, text) {
      puzzleInfo(core.catalogue, puzzle);
      return core.answers(core.readAll(text, puzzle).map(({ map }) => map));
    },
    cost: (puzzle, text) => core.judgeText(text, puzzle),
    solve(puzzle, text) {
      const info = puzzleInfo(core.catalogue, puzzle);
      const reading = core.read(text, puzzle);
      return report(reading, core.solve(reading.map), info);
    },
  };
}
