// A recording on a map, with the search that the core read from it.
import type { Axes, ProgramSearch, SearchStep } from "../../../../../wasm/facade/program-search.ts";
import {
  isUpdate,
  type Recording,
  type Update,
  type Value,
} from "../../../../../wasm/facade/recording.ts";
import type { GridMap } from "../../../../../wasm/facade/types.ts";
import type { Layout } from "./layout.ts";
import { Steps } from "./steps.ts";

export class Replay extends Steps {
  readonly visits: SearchStep[];
  readonly arrays: Axes[];

  constructor(
    recording: Recording,
    readonly search: ProgramSearch,
    readonly layout: Layout,
  ) {
    super(recording);
    this.visits = search.steps.filter(({ isVisit }) => isVisit);
    const hasPop = (line: number, at: number) =>
      this.events.slice((this.lines[at - 1] ?? 0) + 1, line).some(({ kind }) => kind === "pop");
    // Where each visit begins or, if those were not found, each pop ends.
    this.strides =
      this.visits.length > 0 ? this.visits.map(({ event }) => event) : this.lines.filter(hasPop);
    const final = this.valuesAt(this.last);
    const all = [...search.arrays, ...this.otherGrids(final)].filter(({ variable }) =>
      final.has(variable),
    );
    // Several functions may be handed one array, under one name.
    const names = all.map(
      ({ variable }) => `${this.nameOf(variable)} ${JSON.stringify(final.get(variable))}`,
    );
    this.arrays = all.filter((_, at) => names.indexOf(names[at] ?? "") === at);
  }

  /** With no visits to go by, the first pop stands in. */
  get searchBegins(): number {
    const firstPop = this.events.findIndex(({ kind }) => kind === "pop");
    return this.visits[0]?.event ?? (firstPop < 0 ? this.last : firstPop);
  }

  get map(): GridMap {
    return this.layout.map;
  }

  /** The visit under way, and the cell being tried from it. */
  stepsAt(position: number): { visit?: SearchStep; trying?: SearchStep } {
    const step = this.search.steps.findLast(({ event }) => event <= position);
    return step?.isVisit
      ? { visit: step }
      : { visit: this.search.steps[step?.parent ?? -1], trying: step };
  }

  /** Lists of rows that the search was not seen to look into, such as a grid that was misread. */
  private otherGrids(final: ReadonlyMap<number, Value>): Axes[] {
    const { events, recording, search, layout } = this;
    const isMade = (event: Update) =>
      event.kind !== "set" ||
      (recording.statements[event.statement]?.sets.includes(event.variable) &&
        recording.statements[event.statement]?.uses.length !== 1);
    const updates = events.filter(isUpdate);
    const made = new Set(updates.filter(isMade).map(({ variable }) => variable));
    for (const { kind, variable } of updates) if (kind === "pop") made.delete(variable);
    for (const { variable } of [...search.arrays, { variable: search.queue }])
      made.delete(variable);
    const known = search.arrays.map(({ variable }) => JSON.stringify(final.get(variable)));
    return [...made].flatMap((variable) => {
      const value = final.get(variable);
      const axes = layout.axesOf(value, search.arrays.length === 0);
      // The same array may go by another name in a function that is handed it.
      const isNew = !known.includes(JSON.stringify(value));
      const isWritten = updates.some(
        (update) => update.variable === variable && update.kind === "write",
      );
      // Along a line any list would fit, so only one that is written counts.
      return axes && isNew && (axes.row !== axes.col || isWritten) ? { variable, ...axes } : [];
    });
  }
}
