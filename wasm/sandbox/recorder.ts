// Makes a `Recording` of what a language's hooks report, in a worker. A language reports only values:
// writes, pushes and pops are found here, by comparing each value with the last.
import type { Evaluated, Event, Recording, Sites, Value } from "../facade/recording.ts";
import type { Scope } from "./run.ts";
import { differences, isSame } from "./updates.ts";

const longestQueue = 400;
const longestEntry = 8;

export class Recorder {
  private events: Event[] = [];
  /** Only its first entries are seen, so its pushes and pops can no longer be told. */
  private hasLongQueue = false;
  private values = new Map<number, Value>();
  private readonly popped = new Set<number>();
  /** For each call under way, the expressions that its present condition has evaluated. */
  private readonly calls = [new Map<number, Value>()];

  constructor(
    private readonly sites: Sites,
    private readonly scope: Scope,
  ) {}

  /** Once it is, a language need not work out values any more. */
  get isFull(): boolean {
    return this.hasLongQueue || this.events.length >= this.scope.mostEvents;
  }

  /**
   * How many of a list's first items to report. Programs often make their arrays for the judge's
   * largest map, and use a corner. `depth` counts the lists around this one.
   */
  kept(length: number, depth: number, firstItemLength: number): number {
    if (depth === 0 && firstItemLength <= longestEntry) return Math.min(length, longestQueue);
    // These are the sizes that an index for a budget, or for a set of keys, has.
    const mayBeLayers = length <= 32 || length === 64;
    return mayBeLayers ? length : Math.min(length, this.scope.side);
  }

  /**
   * After a statement or a whole condition, and before a jump. `values` follow the statement's
   * `uses`, with nothing for a variable that has no value to show, or is known not to have changed.
   */
  after(statement: number, values: (Value | undefined)[], isTrue?: boolean): void {
    const site = this.sites.statements[statement];
    if (this.isFull || !site) return;
    for (const [at, variable] of site.uses.entries()) {
      const [old, value] = [this.values.get(variable), values[at]];
      if (value === undefined) continue;
      this.values.set(variable, value);
      const isGrowing =
        Array.isArray(old) && Array.isArray(value) && old.length === value.length - 1;
      this.hasLongQueue ||= isGrowing && value.length === longestQueue && this.popped.has(variable);
      // A table that is handed on to a function is no new table.
      const isHandedOn = site.kind === "function" && Array.isArray(value) && isSame(old, value);
      if (old === undefined || (site.sets.includes(variable) && !isHandedOn))
        this.events.push({ kind: "set", statement, variable, key: [], value });
      else
        for (const one of differences(old, value)) {
          this.events.push({ ...one, statement, variable });
          if (one.kind === "pop") this.popped.add(variable);
        }
    }
    this.events.push({ kind: "line", statement, ...(isTrue !== undefined && { isTrue }) });
  }

  /** A side of a comparison, or an index, before the `test` that it belongs to. */
  operand(expression: number, value: Value | undefined): void {
    if (value !== undefined) this.calls.at(-1)?.set(expression, value);
  }

  /** One part of a condition. */
  test(expression: number, value: Value | undefined, isTrue: boolean): void {
    if (this.isFull) return;
    const operands = this.sites.expressions[expression]?.operands ?? [];
    this.events.push({
      kind: "test",
      isTrue,
      ...this.evaluated(expression, value ?? isTrue),
      operands: operands.flatMap((operand) => {
        const seen = this.take(operand);
        return seen === undefined ? [] : this.evaluated(operand, seen);
      }),
    });
  }

  /** A function begins. `after` then reports its parameters. */
  enter(): void {
    this.calls.push(new Map());
    if (!this.isFull) this.events.push({ kind: "call" });
  }

  leave(): void {
    if (this.calls.length > 1) this.calls.pop();
    if (!this.isFull) this.events.push({ kind: "return" });
  }

  /** Forgets all so far, such as a source's own tests of the function that the judge now calls. */
  restart(): void {
    [this.events, this.values, this.hasLongQueue] = [[], new Map(), false];
  }

  result(): Recording {
    return { ...this.sites, events: this.events, isCut: this.isFull };
  }

  private take(expression: number): Value | undefined {
    const value = this.calls.at(-1)?.get(expression);
    this.calls.at(-1)?.delete(expression);
    return value;
  }

  private evaluated(expression: number, value: Value): Evaluated {
    const key = this.sites.expressions[expression]?.lookup?.key.map((index) => this.take(index));
    const isSeen = key?.length && !key.includes(undefined);
    return { expression, value, ...(isSeen && { key: key as Value[] }) };
  }
}
