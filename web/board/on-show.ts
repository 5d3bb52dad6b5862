import type { GridMap } from "../../wasm/facade/types.ts";
import type { Scene } from "./pen.ts";
import type { Viewport } from "./viewport.ts";

export interface Shown {
  map: GridMap;
  scene: Scene;
  overlay?: Scene;
  /** Without it, the whole map. */
  viewport?: Viewport;
}

/** The boards in the page, left to right, for taking pictures of them. */
export const boardsOnShow = new Set<{ readonly current: Shown }>();
