import type { Direction } from "../../wasm/facade/route.ts";
import type { Cell } from "../../wasm/facade/types.ts";
import type { Point } from "./arrangement.ts";

/** A press, from pointer or keyboard, that lasts until it ends or is abandoned. */
export interface Gesture {
  /** The cell may lie outside the map. */
  move(cell: Cell): void;
  end(): void;
  cancel(): void;
  /** From the keyboard it takes two presses, with the arrows in between. */
  spans?: boolean;
}

export interface Press {
  cell: Cell;
  /** Where exactly, in cells. */
  place: Point;
  /** The right button. */
  secondary: boolean;
}

/** What a mode does with the board. */
export interface Interaction {
  /** The mode has its own use for the keys, so the board takes them only when reached by Tab. */
  sharesKeys?: boolean;
  /** Cells whose markers can be pressed. Zoomed out, a marker is larger than its cell. */
  handles?: readonly Cell[];
  /** With no gesture, a drag pans the view. */
  begin?(press: Press): Gesture | undefined;
  /** A press that began no gesture and moved too little to be a drag. */
  tap?(press: Press): void;
  /** A drag that began no gesture, while the whole map is in view and there is nothing to pan. */
  swipe?(direction: Direction): void;
  hover?(place: Point | undefined): void;
  cursorAt(cell: Cell): string;
}
