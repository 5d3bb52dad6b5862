// A program's search, as wasm/bindings/checking/programs.cpp reads it from recordings. Events and variables
// are given by their indexes in the recording, and -1 is none.
import type { PackedSearch } from "../../build/wasm/core.js";
import {
  type Evaluated,
  type Event,
  isUpdate,
  lineOf,
  numbersIn,
  type Recording,
  type Sites,
  statementKinds,
  type Update,
} from "./recording.ts";
import type { Cell, GridMap, Layer } from "./types.ts";

/** With `unfinished`, the run or its recording was cut short. With `wrongLater`, only the recording was. */
export const endings = ["right", "wrong", "crashed", "unfinished", "wrongLater"] as const;

export interface RecordedRun {
  map: GridMap;
  recording: Recording;
  ending: (typeof endings)[number];
  printed: number | undefined;
}

/** The program visits a cell, or tries one from the cell that it is visiting. */
export interface SearchStep {
  event: number;
  cell: Cell;
  isVisit: boolean;
  /** The step that led to it. */
  parent: number;
  /** The test that turned a try away. */
  refusal: number;
}

/** Which numbers of a key are the row and the column. On a line, and in a flat array, both are 0. */
export interface Axes {
  variable: number;
  /** Where the puzzle has floors. */
  floor?: number;
  row: number;
  col: number;
}

/** core/flipbeam/program/cause.hpp says what each part means. */
export interface Cause {
  kind: Exclude<PackedSearch["causeName"], "unknown">;
  event: number;
  line?: number;
  from: Cell;
  to: Cell;
  variable: number;
  marker: number;
  found: number;
  wanted: number;
}

export interface ProgramSearch {
  /** What the program calls the first row and column. The cells here count from 0. */
  origin: number;
  queue: number;
  steps: SearchStep[];
  arrays: Axes[];
  /** Where each move of a best route ends, and what the judge has counted by then. If it asks for distances, every cell that has one. */
  route: { cell: Cell; count: number }[];
  cause?: Cause;
  layers: Layer[];
  /** Known mistakes that the program cannot have. */
  ruledOut: string[];
}

const eventKinds = ["line", "test", "call", "return", "set", "write", "erase", "push", "pop"];
/** Enough for a table of directions. */
const mostNumbers = 32;

const counted = (numbers: number[]) => [numbers.length, ...numbers];

export function packSource({ variables, statements }: Sites): Int32Array {
  const each = statements.flatMap(({ kind, loops, uses }) => [
    statementKinds.indexOf(kind),
    loops,
    ...counted(uses),
  ]);
  return Int32Array.from([...counted(variables.map(({ line }) => line)), ...each]);
}

interface Parts extends Partial<Pick<Update, "variable" | "key" | "value">> {
  site: number;
  isTrue?: boolean;
}

/** Of a test, what it looks up stands for it, or else its operands do. */
function partsOf({ statements, expressions }: Sites, event: Event): Parts {
  if (isUpdate(event)) {
    const { statement: site, variable, key, value } = event;
    return { site, variable, key, value, isTrue: statements[site]?.sets.includes(variable) };
  }
  if (event.kind === "line") return { site: event.statement, isTrue: event.isTrue };
  if (event.kind !== "test") return { site: 0 };
  const lookupOf = ({ expression }: Evaluated) => expressions[expression]?.lookup;
  const looking = lookupOf(event) ? event : event.operands.find(lookupOf);
  return {
    site: event.expression,
    variable: looking && lookupOf(looking)?.variable,
    key: looking?.key,
    value: looking ? looking.value : event.operands.map(({ value }) => value),
    isTrue: event.isTrue,
  };
}

/** As numbers, a run reaches a worker far sooner than its events would. */
export type PackedRun = ReturnType<typeof packRun>;

export function packRun({ map, recording, ending, printed }: RecordedRun) {
  const words: number[] = [];
  for (const event of recording.events) {
    const { site, variable = -1, isTrue, key, value } = partsOf(recording, event);
    const line = lineOf(recording, event) ?? 0;
    words.push(eventKinds.indexOf(event.kind), site, line, variable, isTrue ? 1 : 0);
    const keys = key ? numbersIn(key) : [];
    const values = value === undefined ? [] : numbersIn(value).slice(0, mostNumbers);
    words.push(keys.length, ...keys, values.length, ...values);
  }
  return { map, events: Int32Array.from(words), ending: endings.indexOf(ending), printed };
}

/** Takes the words in order. `make` must take as many each time. */
function rowsOf<Row>(
  words: Int32Array,
  make: (next: () => number, cell: () => Cell) => Row,
): Row[] {
  let at = 0;
  const next = () => words[at++] ?? -1;
  const rows: Row[] = [];
  while (at < words.length) rows.push(make(next, () => ({ row: next(), col: next() })));
  return rows;
}

export function unpackSearch({ causeName: kind, ...packed }: PackedSearch): ProgramSearch {
  const [cause] = rowsOf(packed.cause, (next, cell) => ({
    event: next(),
    line: next() || undefined,
    from: cell(),
    to: cell(),
    variable: next(),
    marker: next(),
    found: next(),
    wanted: next(),
  }));
  return {
    ...packed,
    steps: rowsOf(packed.steps, (next, cell) => ({
      event: next(),
      cell: cell(),
      isVisit: next() > 0,
      parent: next(),
      refusal: next(),
    })),
    arrays: rowsOf(packed.arrays, (next) => ({
      variable: next(),
      floor: next(),
      row: next(),
      col: next(),
    })),
    route: rowsOf(packed.route, (next, cell) => ({ cell: cell(), count: next() })),
    cause: kind === "unknown" ? undefined : cause && { kind, ...cause },
  };
}
