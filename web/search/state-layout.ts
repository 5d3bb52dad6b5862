import { costOf } from "../../wasm/facade/states.ts";
import type { Cell } from "../../wasm/facade/types.ts";
import { facingOf, levelOf } from "./names.ts";
import type { ShownSearch } from "./watcher.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Below this many pixels a cell, costs cannot be read and colour takes over. */
export const chipScaleOf = ({ summary }: ShownSearch): number =>
  Math.max(16, 6 * String(summary.dearest).length);

/** One board's share of a search: all its layers, or just one. */
export class StateLayout {
  readonly layers: number[];
  /** Two layers have half a cell each. More lie in a pile, with the cheapest on top. */
  readonly halved: boolean;
  readonly level: number;
  readonly chipScale: number;
  /** For each state, the one that its best move came from, if the tree is to be drawn. */
  readonly parents: Int32Array | undefined;

  constructor(
    readonly search: ShownSearch,
    only?: number,
    tree = false,
  ) {
    const all = search.summary.costsByCell ? [0] : [...search.summary.layers.keys()];
    this.layers = only === undefined ? all : [only];
    this.halved = this.layers.length === 2;
    this.level = levelOf(search);
    this.chipScale = chipScaleOf(search);
    this.parents = tree ? search.parents : undefined;
  }

  shows(state: number): boolean {
    return (
      this.search.summary.costsByCell ||
      this.layers.includes(this.search.states.placeOf(state).layer)
    );
  }

  boxOf(state: number): Box {
    const { puzzle, states, map } = this.search;
    const { row, col, layer } = states.placeOf(state);
    // Narrower, to leave the tree's branches in sight.
    const width = this.parents ? 0.62 : this.halved ? 0.84 : 0.76;
    const x = col + (1 - width) / 2;
    // The top left corner is left to the sign of the cell's kind, or to its number.
    const hasCorner = puzzle.kinds.length > 0 || puzzle.numbers || (puzzle.line && map.rows > 1);
    if (!this.halved && hasCorner)
      return { x: col + 0.24, y: row + 0.3, width: width - 0.08, height: 0.58 };
    if (!this.halved) return { x, y: row + 0.18, width, height: 0.64 };
    const lower =
      puzzle.facings.length > 1
        ? puzzle.look.facings[facingOf(this.search, layer)]?.half === "lower"
        : layer > 0;
    return { x, y: row + (lower ? 0.53 : 0.05), width, height: 0.42 };
  }

  centreOf(state: number): [number, number] {
    const { x, y, width, height } = this.boxOf(state);
    return [x + width / 2, y + height / 2];
  }

  /** -1 if it is not reached. */
  costAt(state: number): number {
    return costOf(this.search.snapshot.states[state] ?? -1);
  }

  isReached(state: number): boolean {
    return this.costAt(state) >= 0;
  }

  statesIn({ row, col }: Cell): number[] {
    return this.layers.map((layer) => this.search.states.at(row, col, layer));
  }

  /** Cheapest first. */
  reachedIn(cell: Cell): number[] {
    return this.statesIn(cell)
      .filter((state) => this.isReached(state))
      .sort((a, b) => this.costAt(a) - this.costAt(b));
  }

  /** The cell's states: the one nearest to the height `y` first, or in a pile the cheapest. */
  statesNear(x: number, y: number): number[] {
    const rank = (state: number) =>
      this.halved ? Math.abs(this.centreOf(state)[1] - y) : this.costAt(state) >>> 0;
    return this.statesIn({ row: Math.floor(y), col: Math.floor(x) }).sort(
      (a, b) => rank(a) - rank(b),
    );
  }
}
