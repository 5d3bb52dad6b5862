import type { GridMap } from "../../wasm/facade/types.ts";
import type { Pen, Scene } from "./pen.ts";
import type { Viewport } from "./viewport.ts";

/** What goes under a board in a picture. It is drawn in pixels, from 0,0. */
export interface Caption {
  height: number;
  draw(pen: Pen, width: number): void;
}

export interface Shown {
  map: GridMap;
  scene: Scene;
  overlay?: Scene;
  caption?: Caption;
  /** Without it, the whole map. */
  viewport?: Viewport;
}

/** The boards in the page, left to right, for taking pictures of them. */
export const boardsOnShow = new Set<{ readonly current: Shown }>();
