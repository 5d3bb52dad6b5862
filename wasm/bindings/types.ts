// The core's own declarations, emitted by Emscripten, under the names the rest of the code uses.
import type { DeadEnd, GridMap, Problem, Recipe, Summary } from "../../build/wasm/core.js";

export type {
  Advice,
  Cell,
  DeadEnd,
  FrontierView,
  Game,
  Generated,
  GridMap,
  InputShrinker,
  Layer,
  MainModule as Exports,
  PatternFault,
  Problem,
  Reading,
  Recipe,
  Review,
  Snapshot,
  Solution,
  Step,
  Summary,
  Suspect,
  Timeline,
  Trial,
  Waiting,
  Way,
} from "../../build/wasm/core.js";

export type PuzzleName = GridMap["puzzle"];
export type JudgeId = GridMap["judge"];
/** A judge's id, or a puzzle's name for its first judge. */
export type JudgeName = PuzzleName | JudgeId;
export type ProblemCode = Problem["code"];
export type Shape = Recipe["shape"];
export type DeadEndCause = DeadEnd["cause"];
export type Algorithm = Summary["algorithm"];
