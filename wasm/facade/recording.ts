// What a program did during one run. Every language writes this, and the core reads it.

export type Value =
  | number
  | string
  | boolean
  | null
  | Value[]
  /** What has no JSON form, such as infinity, as its language prints it. */
  | { text: string }
  | { fields: Record<string, Value> }
  | { set: Value[] }
  | { map: [key: Value, value: Value][] };

export interface Variable {
  name: string;
  /** Where it is declared, or first assigned. */
  line: number;
}

/**
 * A `guard` is an `if` that holds only a `continue`, `break` or `return`, and a `branch` is any
 * other. A `loop` is the head of one, and a `function` its entry.
 */
export const statementKinds = ["plain", "branch", "guard", "loop", "function"] as const;

export interface Statement {
  kind: (typeof statementKinds)[number];
  line: number;
  /** How many loops of its function it is in. A loop's head is in its own. */
  loops: number;
  /** The variables that it mentions, and those of them that it assigns as a whole. */
  uses: number[];
  sets: number[];
}

/** One part of a condition, one side of a comparison, or an index. */
export interface Expression {
  line: number;
  text: string;
  /** The sides of a comparison, apart from literals. */
  operands: number[];
  /** Where it looks into a variable, as `seen[r][c]`, `cell in seen` and `seen.has(cell)` do. */
  lookup?: { variable: number; key: number[] };
}

/** The places in a source that can be recorded. Events name them by their indexes. */
export interface Sites {
  variables: Variable[];
  statements: Statement[];
  expressions: Expression[];
}

export interface Evaluated {
  expression: number;
  value: Value;
  /** What it looked up, if all of that was seen. */
  key?: Value[];
}

/** The key of a push or a pop ends with the entry's place in its list. */
export interface Update {
  kind: "set" | "write" | "erase" | "push" | "pop";
  statement: number;
  variable: number;
  key: Value[];
  value: Value;
}

export type Event =
  /** A statement has run, and its updates come just before. A condition says how it came out. */
  | { kind: "line"; statement: number; isTrue?: boolean }
  | ({ kind: "test"; isTrue: boolean; operands: Evaluated[] } & Evaluated)
  | { kind: "call" | "return" }
  | Update;

export interface Recording extends Sites {
  events: Event[];
  /** The program went on after the last event. */
  isCut: boolean;
}

export const isUpdate = (event: Event): event is Update => "variable" in event;

export function lineOf({ statements, expressions }: Sites, event?: Event): number | undefined {
  if (event?.kind === "test") return expressions[event.expression]?.line;
  return event && "statement" in event ? statements[event.statement]?.line : undefined;
}

const largest = 2 ** 31 - 1;

/** The whole numbers in a value, depth first. A text such as "2,3" is read as its numbers. */
export function numbersIn(value: Value): number[] {
  if (value === null) return [-1];
  if (typeof value === "string")
    return value.length === 1 ? [value.charCodeAt(0)] : (value.match(/-?\d+/g) ?? []).map(clamped);
  if (typeof value !== "object") return [clamped(value)];
  if (Array.isArray(value)) return value.flatMap(numbersIn);
  if ("fields" in value) return Object.values(value.fields).flatMap(numbersIn);
  return ["text" in value ? largest : ("set" in value ? value.set : value.map).length];
}

const clamped = (value: number | string | boolean) =>
  Math.trunc(Math.max(-largest, Math.min(largest, Number(value))));
