// How a language writes the programs that the page offers: starters, wrong examples and solutions.
// A puzzle's rules are written once against this. Names, whole numbers, indexes, calls, arithmetic
// and comparisons are the same in every language, so they stay plain text.
import type { Algorithm, JudgeInfo } from "../facade/types.ts";

/** A line or several. A missing one is left out. */
export type Code = string | false | undefined;

export const joined = (between: string, ...parts: Code[]): string =>
  parts.filter(Boolean).join(between);

export const lines = (...parts: Code[]): string => joined("\n", ...parts);

export const indent = (code: string, by: string): string => code.replace(/^(?=.)/gm, by);

/** Names with their values. */
export type Values = Record<string, string>;

/** A number, a list of numbers, a text, or the sign of a cell. */
export type Constant = number | number[] | string | { sign: string };

/** As JSON would have it, where a sign is a text. */
export function literal(value: Constant): string {
  if (Array.isArray(value)) return `[${value.join(", ")}]`;
  return JSON.stringify(typeof value === "object" ? value.sign : value);
}

/** What a function gives: a `move` is a state and a cost. */
export type Returned = "number" | "truth" | "numbers" | "move";

export interface Expressions {
  sign(sign: string): string;
  and(...conditions: string[]): string;
  or(...conditions: string[]): string;
  not(condition: string): string;
  choose(condition: string, yes: string, no: string): string;
  /** Rounded down. The divisor is a name or a number, or is in brackets. */
  quotient(dividend: string, divisor: string): string;
  larger(one: string, other: string): string;
  /** Where a sign is in a text, or -1. */
  find(text: string, sign: string): string;
  inside(row: string, col: string): string;
}

export interface Statements {
  /** A jump, a call or one assignment. */
  statement(code: string): string;
  comment(text: string): string;
  constant(name: string, value: Constant): string;
  declare(values: Values): string;
  assign(values: Values): string;
  /** Makes one of `Parts.arrays` so long, and full of the value. */
  fill(name: string, size: string, value: string): string;
  /** Each branch is one line. One with no condition is the `else`. */
  when(...branches: [condition: string | undefined, line: string][]): string;
  loopWhile(condition: string, ...body: Code[]): string;
  /** Counts from 0. */
  repeat(name: string, count: string, ...body: Code[]): string;
  /** Its parameters are numbers. */
  define(name: string, parameters: string[], returned: Returned, ...body: Code[]): string;
}

/** A search as students write it: a table by cell, and entries of several numbers in a deque `q`. */
export interface StudentSearch {
  imports: string[];
  table(name: string, value: string): string;
  queue(fields: number): string;
  isWaiting: string;
  push(entry: string, atFront?: boolean): string;
  pop(fields: string, newest: boolean): string;
}

/** The moments of a search, at which a line of its listing is lit. */
export type LineName =
  | "begin"
  | "expanded"
  | "stale"
  | "goal"
  | "refused"
  | "late"
  | "no_better"
  | "free"
  | "paid"
  | "found"
  | "dry";

export interface Line {
  text: string;
  names: LineName[];
}

export const line = (text: string, ...names: LineName[]): Line => ({ text, names });

/** Whether it pops without regard to cost, and so must go on after it meets the goal. */
export const isBlind = (algorithm: Algorithm) => algorithm === "queue" || algorithm === "stack";

export const frontierNames = {
  bfs: "q",
  deque: "dq",
  heap: "pq",
  astar: "pq",
  queue: "q",
  stack: "st",
};

/** Watch's listing, and the solution round it. A state is one number, and `dist` one array. */
export interface Solution {
  /** The search's loop, indented by two. `first` is what a start costs, and in A* `h` is the estimate. */
  listing(algorithm: Algorithm, first: string): Line[];
  /** A loop from `listing`, after its `dist` and its frontier. */
  search(algorithm: Algorithm, loop: Line[], states: string): Pick<Parts, "imports" | "body">;
  list(items: string[]): string;
  /** Returns a list of every `u` below `count` that meets the condition. */
  returnAll(count: string, condition: string): string;
  /** Prints a number, and then a space or a line end. */
  write(value: string, after: " " | "\n"): string;
  /** Returns `dist` as a list of rows, or else prints those. */
  table(isReturned: boolean): string;
  /** Prints a line that has, for each number in the array, the letter at that place. */
  spell(array: string, letters: string): string;
  /** With no state, the move is refused. */
  move(state: string | undefined, cost: string): string;
}

/** What a program puts in its judge's form. */
export interface Parts {
  /** In the language's own terms. */
  imports: string[];
  constants?: string;
  /** The variables that the functions share with the body: numbers, and arrays of them. */
  numbers?: string[];
  arrays?: string[];
  functions?: string;
  /** Of the function that `solverName` names. It has `grid`, `rows`, `cols` and any other numbers given. */
  body: string;
}

export interface Template extends Expressions, Statements {
  studentSearch: StudentSearch;
  /** Without it, Watch has no listing in the language. */
  solution?: Solution;
  /** Takes the judge's input, calls the solver and answers. `title` is for its first comment. */
  program(judge: JudgeInfo, title: string, parts: Parts): string;
}
