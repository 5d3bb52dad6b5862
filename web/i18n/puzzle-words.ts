import type { Direction } from "../../wasm/facade/route.ts";

/** What each language says about one puzzle. */
export interface PuzzleWords {
  name: string;
  question: string;
  /** One line, under the answer. */
  gist: string;
  rules: readonly string[];
  credit: string;
  legend: { start: string; goal: string; paid: string; scenery?: string };
  /** How to change the map. */
  invitation: string;
  /** A paid move in the route list. */
  paidMove(direction: Direction, sign: string): string;
  /** In place of the list, when nothing is paid. */
  freeRoute: string;
  examples: Record<string, string>;
}
