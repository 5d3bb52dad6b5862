import type { Cell } from "../bindings/types.ts";

export interface ActionInfo {
  name: string;
  /** Marks the cell where it begins, in a text drawing; "" for none. */
  sign: string;
}

/** Whether it touches no cell between its ends. */
export const isLeap = (action: string): boolean => ["jump", "stairs", "teleport"].includes(action);

export const directions = ["left", "right", "up", "down"] as const;
export type Direction = (typeof directions)[number];

/** A route as the core gives it: a number for each segment, which these functions unpack. */
export type Segments = Float64Array;

// The layout of the core's Segment::bits(). Shifts would lose all but 32 of its 53 bits.
export const endCol = (word: number): number => word & 0x1ffff;
export const endRow = (word: number): number => (word / 2 ** 17) & 0x1ffff;
export const endOf = (word: number): Cell => ({ row: endRow(word), col: endCol(word) });
export const directionOf = (word: number): Direction => directions[(word / 2 ** 34) & 3] ?? "left";
export const actionOf = (word: number): number => (word / 2 ** 36) & 15;
export const paidFor = (word: number): number => (word / 2 ** 40) | 0;

/** A straight piece of a route, or one jump. */
export interface Segment {
  action: string;
  direction: Direction;
  from: Cell;
  to: Cell;
  cost: number;
  /** How a text drawing marks `from`, if it does: a mirror's slant, or `F` for a flip. */
  sign?: string;
}

/** Segments in order, kept eight bytes each and unpacked as they are read. */
export class Route implements Iterable<Segment> {
  readonly #start: Cell;
  readonly #words: Segments;
  readonly #actions: readonly ActionInfo[];
  readonly #origin: number;
  readonly length: number;

  /** `origin` is the number of the first row and column: 1 wherever a person reads them. */
  constructor(start: Cell, words: Segments, actions: readonly ActionInfo[], origin: 0 | 1) {
    this.#start = start;
    this.#words = words;
    this.#actions = actions;
    this.#origin = origin;
    this.length = words.length;
  }

  at(index: number): Segment | undefined {
    const position = index < 0 ? index + this.length : index;
    const word = this.#words[position];
    const action = word === undefined ? undefined : this.#actions[actionOf(word)];
    if (word === undefined || !action) return undefined;
    const before = this.#words[position - 1];
    return {
      action: action.name,
      direction: directionOf(word),
      from: this.#shift(before === undefined ? this.#start : endOf(before)),
      to: this.#shift(endOf(word)),
      cost: paidFor(word),
      ...(action.sign && { sign: action.sign }),
    };
  }

  *[Symbol.iterator](): Iterator<Segment> {
    for (let index = 0; index < this.length; index++) {
      const segment = this.at(index);
      if (segment) yield segment;
    }
  }

  toJSON(): Segment[] {
    return [...this];
  }

  #shift({ row, col }: Cell): Cell {
    return { row: row + this.#origin, col: col + this.#origin };
  }
}
