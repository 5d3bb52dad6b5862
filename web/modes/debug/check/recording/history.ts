// One of a program's arrays, cell by cell: what it holds, and which events wrote it.
import type { Axes } from "../../../../../wasm/facade/program-search.ts";
import { isUpdate, type Update, type Value } from "../../../../../wasm/facade/recording.ts";
import type { Cell } from "../../../../../wasm/facade/types.ts";
import type { Place } from "./layout.ts";
import type { Replay } from "./replay.ts";
import { leavesOf } from "./values.ts";

export interface Write {
  event: number;
  update: Update;
  /** It was made while the search ran, and not in setting the array up. */
  isInSearch: boolean;
}

export class ArrayHistory {
  private readonly writes = new Map<string, Write[]>();
  /** The events that looked at or wrote one element, and its layer. */
  private readonly uses: { event: number; layer: string }[] = [];

  constructor(
    private readonly replay: Replay,
    readonly axes: Axes,
  ) {
    const searchBegins = replay.searchBegins;
    for (const [event, one] of replay.events.entries()) {
      const looks = one.kind === "test" ? [one, ...one.operands] : [];
      for (const { expression, key } of looks)
        if (key && replay.recording.expressions[expression]?.lookup?.variable === axes.variable)
          this.noteUse(event, key);
      if (!isUpdate(one) || one.variable !== axes.variable) continue;
      const isElement = one.kind !== "set" && this.noteUse(event, one.key);
      // The start is marked just before the search, by a statement that is in no loop.
      const marksStart =
        isElement &&
        replay.visits.length > 0 &&
        replay.recording.statements[one.statement]?.loops === 0;
      const leaves =
        isElement && !Array.isArray(one.value) ? [[one.key]] : leavesOf(one.value, axes, one.key);
      for (const [key = []] of leaves) {
        const name = this.nameOf(this.place(key));
        const write = {
          event,
          update: one,
          isInSearch: marksStart || (one.kind !== "set" && event > searchBegins),
        };
        this.writes.set(name, [...(this.writes.get(name) ?? []), write]);
      }
    }
  }

  /** Those that the program uses, in order. Just "" if the array has none. */
  get layers(): string[] {
    const used = [...new Set(this.uses.map(({ layer }) => layer))];
    const layered = used
      .filter(Boolean)
      .sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
    return layered.length > 0 ? layered : [this.firstLayer()];
  }

  /** The one that was last looked at or written. */
  layerAt(position: number): string {
    const { layers } = this;
    const use = this.uses.findLast(
      ({ event, layer }) => event <= position && layers.includes(layer),
    );
    return use?.layer ?? layers[0] ?? "";
  }

  /** Gives what each cell of the map holds then. */
  valuesAt(position: number, layer: string): (cell: Cell) => Value | undefined {
    const whole = this.replay.valuesAt(position).get(this.axes.variable);
    const leaves = whole === undefined ? [] : leavesOf(whole, this.axes);
    const values = new Map(leaves.map(([key, value]) => [this.nameOf(this.place(key)), value]));
    return (cell) => values.get(this.nameOf({ cell, layer }));
  }

  writesTo(cell: Cell, layer: string): Write[] {
    return this.writes.get(this.nameOf({ cell, layer })) ?? [];
  }

  private firstLayer(): string {
    const whole = this.replay.valuesAt(this.replay.last).get(this.axes.variable);
    const [key] = (whole === undefined ? undefined : leavesOf(whole, this.axes)[0]) ?? [];
    return (key && this.place(key)?.layer) ?? "";
  }

  private noteUse(event: number, key: Value[]): boolean {
    const place = this.place(key);
    if (place) this.uses.push({ event, layer: place.layer });
    return place !== undefined;
  }

  private place(key: Value[]): Place | undefined {
    return this.replay.layout.placeOf(key, this.axes);
  }

  private nameOf(place?: Place): string {
    return place ? `${place.cell.row} ${place.cell.col} ${place.layer}` : "";
  }
}
