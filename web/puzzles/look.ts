import type { GridMap } from "../../wasm/facade/types.ts";
import type { Pen, Scene } from "../board/pen.ts";
import type { Leg } from "../board/route.ts";

import type { Faults } from "../programs/faults.ts";
import type { Programs } from "../programs/full-program.ts";

export interface Example {
  /** Its key in the puzzle's wording. */
  name: string;
  rows: string;
}

/** How a puzzle is drawn. Its rules are the core's, and its words are in i18n. */
export interface Look {
  source: { judge: string; url: string };
  /** The page opens on the first. */
  examples: readonly [Example, ...Example[]];
  /** Cells of scenery above and below the map. */
  margin: number;
  drawScenery?(pen: Pen, map: GridMap): void;
  /** `size` is a share of the usual. */
  drawStart(pen: Pen, x: number, y: number, size?: number): void;
  drawGoal(pen: Pen, x: number, y: number, size?: number): void;
  /** Whoever follows a route, in one of the layers. */
  drawTraveller(pen: Pen, x: number, y: number, layer: number): void;
  /** What a player puts on the map, in a puzzle played so. */
  drawPiece?(pen: Pen, x: number, y: number, sign: string): void;
  /** For each of the core's layers: its sign, and the half of a cell that shows its cost. */
  layers: readonly { arrow: string; half: "upper" | "lower" }[];
  programs: Programs;
  /** For each of the core's known mistakes. */
  faults: Faults;
  drawRoute(pen: Pen, legs: readonly Leg[]): void;
  /** Legend swatches: a paid move, and the scenery if there is any. */
  paidSwatch: Scene;
  scenerySwatch?: Scene;
}
