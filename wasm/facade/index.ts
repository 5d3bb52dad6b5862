// The public library. Whatever is exported here is promised to users.
import { puzzleInfo } from "./catalogue.ts";
import { Core } from "./core.ts";
import { compileEmbeddedCore } from "./embedded.ts";
import { type Report, report } from "./report.ts";
import type { PuzzleName } from "./types.ts";

export { FlipbeamError } from "./errors.ts";
export type { Report, Warning } from "./report.ts";
export type { Route, Segment } from "./route.ts";
export type { Cell, PuzzleName } from "./types.ts";

/** Both functions throw a FlipbeamError on bad input, and stay usable afterwards. */
export interface Flipbeam {
  /** The judge's answer, or null when the goal cannot be reached. */
  cost(puzzle: PuzzleName, text: string | Uint8Array): number | null;
  /** The answer with a route. */
  solve(puzzle: PuzzleName, text: string | Uint8Array): Report;
}

export async function load(): Promise<Flipbeam> {
  const core = await Core.start(await compileEmbeddedCore());
  return {
    cost(puzzle, text) {
      return core.cost(core.read(text, puzzleInfo(core.catalogue, puzzle).name).map);
    },
    solve(puzzle, text) {
      const info = puzzleInfo(core.catalogue, puzzle);
      const reading = core.read(text, info.name);
      return report(reading, core.solve(reading.map), info);
    },
  };
}
