// A recording with no map: each of its arrays as a table, and the event that wrote each cell.
import {
  isUpdate,
  type Recording,
  type Update,
  type Value,
} from "../../../../wasm/facade/recording.ts";
import { entriesOf, isSame, updated } from "../../../../wasm/sandbox/updates.ts";
import { Steps } from "../check/recording/steps.ts";

/** Of the rows and of the columns that are drawn. */
export const longestSide = 32;
const mostArrays = 10;
/** A longer array may have been made for the judge's largest input, and then only its start is used. */
const longestUntrimmed = 16;
/** A list that is made afresh more often than this, and never changed, is a tuple. */
const mostRemade = 2;

export interface Table {
  variable: number;
  /** The indexes of the rows. A list, a set or a dictionary has none, and is one row. */
  rows?: number[];
  cols: Value[];
  /** Some of the array is left out. */
  isPart: boolean;
  /** Nothing where a row is shorter than the others. */
  cellAt(key: Value[]): { value: Value; writer: number } | undefined;
}

const isCollection = (value: Value) => Array.isArray(value) || entriesOf(value) !== undefined;

const isRow = (value: Value) =>
  Array.isArray(value) || (typeof value === "string" && value.length > 1);

/** Texts are rows only if they have one length. Otherwise they are words. */
function rowsOf(list: Value[]): Value[][] | undefined {
  if (list.length === 0 || !list.every(isRow)) return undefined;
  const rows = list.map((row) => [...(row as string | Value[])]);
  const isEven = rows.every(({ length }) => length === rows[0]?.length);
  const isDigits = (row: Value) => typeof row === "string" && /^[\d\s-]{2,3}$|\s/.test(row);
  return list.every(Array.isArray) || (isEven && !list.some(isDigits)) ? rows : undefined;
}

function itemAt(value: Value | undefined, key: Value): Value | undefined {
  if (Array.isArray(value) || typeof value === "string") return value[Number(key)];
  return entriesOf(value)?.find(([name]) => isSame(name, key))?.[1];
}

/** The same shape, with the event in place of each value. */
function stamped(value: Value, event: number): Value {
  const entries = entriesOf(value);
  if (entries) return { map: entries.map(([key]) => [key, event]) };
  if (!isRow(value)) return event;
  return [...(value as string | Value[])].map((item) => stamped(item, event));
}

function latestIn(stamps: Value | undefined): number {
  const items = Array.isArray(stamps) ? stamps : entriesOf(stamps)?.map(([, item]) => item);
  return items ? Math.max(-1, ...items.map(latestIn)) : Number(stamps ?? -1);
}

/** One item of the run that fills the rest is kept, to show what that holds. */
function usedLength(list: Value[]): number {
  if (list.length <= longestUntrimmed) return list.length;
  return list.findLastIndex((item) => !isSame(item, list.at(-1))) + 2;
}

const upTo = (length: number) => Array.from({ length }, (_, at) => at);

export class ArraySteps extends Steps {
  /** Those that change the most come first. */
  readonly arrays: number[];
  private readonly updates = new Map<number, (Update & { event: number })[]>();
  private readonly final: ReadonlyMap<number, Value>;

  constructor(recording: Recording) {
    super(recording);
    for (const [event, one] of this.events.entries()) {
      if (!isUpdate(one)) continue;
      if (!this.updates.has(one.variable)) this.updates.set(one.variable, []);
      this.updates.get(one.variable)?.push({ ...one, event });
    }
    this.final = this.valuesAt(this.last);
    const drawn = [...this.updates].flatMap(([variable, updates]) => {
      const changes = updates.filter(({ kind }) => kind !== "set").length;
      const isArray = updates.some(({ kind, value }) => kind === "set" && isCollection(value));
      // Several functions may be handed one array, under one name.
      const name = `${this.nameOf(variable)} ${JSON.stringify(this.final.get(variable))}`;
      return isArray && (changes > 0 || updates.length <= mostRemade)
        ? { variable, changes, name }
        : [];
    });
    this.arrays = drawn
      .sort((one, other) => other.changes - one.changes)
      .filter(({ name }, at) => drawn.findIndex((other) => other.name === name) === at)
      .slice(0, mostArrays)
      .map(({ variable }) => variable);
    let isChanged = false;
    for (const [at, event] of this.events.entries()) {
      isChanged ||= isUpdate(event) && this.arrays.includes(event.variable);
      if (event.kind !== "line" || !isChanged) continue;
      this.strides.push(at);
      isChanged = false;
    }
  }

  /** Nothing before the array is made. */
  tableAt(variable: number, position: number): Table | undefined {
    const whole = this.valuesAt(position).get(variable);
    if (whole === undefined || !isCollection(whole)) return undefined;
    let stamps: Value | undefined;
    for (const update of this.updates.get(variable) ?? [])
      if (update.event <= position)
        stamps = updated(stamps, { ...update, value: stamped(update.value, update.event) });
    function cellAt(key: Value[]) {
      const value = key.reduce(itemAt, whole);
      return value === undefined
        ? undefined
        : { value, writer: latestIn(key.reduce(itemAt, stamps)) };
    }
    return { variable, cellAt, ...shapeOf(whole, this.final.get(variable)) };
  }
}

/** The final value helps to say how much is used, so that a table keeps its size as it is filled. */
function shapeOf(whole: Value, final?: Value): Pick<Table, "rows" | "cols" | "isPart"> {
  if (!Array.isArray(whole)) {
    const keys = entriesOf(whole)?.map(([key]) => key) ?? [];
    const isNumbered = keys.every((key) => typeof key === "number");
    if (isNumbered) keys.sort((one, other) => one - other);
    return { cols: keys.slice(0, longestSide), isPart: keys.length > longestSide };
  }
  const later = Array.isArray(final) ? final : [];
  const drawn = (length: number, lists: Value[][]) =>
    upTo(Math.min(length, longestSide, Math.max(...lists.map(usedLength))));
  const outer = drawn(whole.length, [whole, later]);
  const rows = rowsOf(whole);
  if (!rows) return { cols: outer, isPart: outer.length < whole.length };
  const width = Math.max(...rows.map(({ length }) => length));
  const cols = drawn(width, [...rows, ...(rowsOf(later) ?? [])]);
  return { rows: outer, cols, isPart: outer.length < whole.length || cols.length < width };
}
