// A recording at one of its events: the variables' values, and what to write beside the code.
import {
  type Evaluated,
  type Event,
  isUpdate,
  lineOf,
  type Recording,
  type Update,
  type Value,
} from "../../../../../wasm/facade/recording.ts";
import { updated } from "../../../../../wasm/sandbox/updates.ts";
import { elementText, isBrief, textOf } from "./values.ts";

export type TestEvent = Extract<Event, { kind: "test" }>;

/** Notes go back no further than this, where there are no visits to start from. */
const eventsNoted = 300;

const indexesOf = <Item>(items: Item[], is: (item: Item) => boolean) =>
  items.flatMap((item, at) => (is(item) ? at : []));

export class Steps {
  readonly events: Event[];
  /** The events at which a statement has just run. */
  readonly lines: number[];
  /** Where the longer of the two kinds of step stops. */
  strides: number[] = [];
  private latest = { position: -1, values: new Map<number, Value>() };

  constructor(readonly recording: Recording) {
    this.events = recording.events;
    this.lines = indexesOf(this.events, ({ kind }) => kind === "line");
  }

  get last(): number {
    return this.events.length - 1;
  }

  nameOf(variable: number): string {
    return this.recording.variables[variable]?.name ?? "";
  }

  lineAt(event: number): number | undefined {
    return lineOf(this.recording, this.events[event]);
  }

  /** Where to stand to show an event: a test itself, or else the end of its statement. */
  positionOf(event: number): number {
    if (this.events[event]?.kind === "test") return event;
    return this.lines.find((line) => line >= event) ?? this.lines.at(-1) ?? 0;
  }

  valuesAt(position: number): ReadonlyMap<number, Value> {
    const from = position < this.latest.position ? undefined : this.latest;
    const values = new Map(from?.values);
    for (const event of this.events.slice((from?.position ?? -1) + 1, position + 1))
      if (isUpdate(event)) values.set(event.variable, updated(values.get(event.variable), event));
    this.latest = { position, values };
    return values;
  }

  /** Such as `seen[2][0]` for `seen[nx][ny]`. */
  textOfEvaluated({ expression, key }: Evaluated): string {
    const { text = "", lookup } = this.recording.expressions[expression] ?? {};
    return lookup && key && text.endsWith("]")
      ? elementText(this.nameOf(lookup.variable), key)
      : text;
  }

  /** The values that explain how a test came out, each as its text and its value's. */
  reasonsFor(test: TestEvent): [string, string][] {
    const site = this.recording.expressions[test.expression];
    const [keyText] =
      site?.lookup?.key.map((index) => this.recording.expressions[index]?.text) ?? [];
    const own = this.textOfEvaluated(test);
    if (own !== site?.text || typeof test.value === "number") return [[own, textOf(test.value)]];
    if (keyText && test.key?.[0] !== undefined) return [[keyText, textOf(test.key[0])]];
    return test.operands.map((operand) => [this.textOfEvaluated(operand), textOf(operand.value)]);
  }

  /** For each line that has just run, what it assigned, or the test that decided it. */
  notesAt(position: number, phrase: (test: TestEvent) => string): Map<number, string> {
    const begin = this.strides.findLast((stride) => stride <= position) ?? position - eventsNoted;
    const first = (this.lines.findLast((line) => line < begin) ?? -1) + 1;
    const notes = new Map<number, string[]>();
    let isNew = true;
    for (const event of this.events.slice(first, position + 1)) {
      const line = lineOf(this.recording, event);
      if (line === undefined) continue;
      // A loop has come round, so what is below is from its last turn.
      if (isNew) for (const old of notes.keys()) if (old >= line) notes.delete(old);
      isNew = event.kind === "line";
      const note = isUpdate(event) && this.textOfUpdate(event);
      if (event.kind === "test") notes.set(line, [phrase(event)]);
      else if (note) notes.set(line, [...(notes.get(line) ?? []), note]);
    }
    return new Map([...notes].map(([line, parts]) => [line, parts.slice(0, 5).join(", ")]));
  }

  /** The values that a line was about to use when the program stopped on it. */
  noteOnLastLine(line: number): string {
    const values = this.valuesAt(this.last);
    const used = this.recording.statements.flatMap((one) => (one.line === line ? one.uses : []));
    return [...new Set(used)]
      .flatMap((variable) => {
        const value = values.get(variable);
        return value !== undefined && isBrief(value)
          ? `${this.nameOf(variable)} = ${textOf(value)}`
          : [];
      })
      .join(", ");
  }

  private textOfUpdate({ kind, statement, variable, key, value }: Update): string | undefined {
    const isAssigned =
      kind === "set" && this.recording.statements[statement]?.sets.includes(variable);
    const isElement = kind === "write" && key.every((index) => typeof index === "number");
    if (!isBrief(value) || !(isAssigned || isElement)) return undefined;
    return `${elementText(this.nameOf(variable), key)} = ${textOf(value)}`;
  }
}
