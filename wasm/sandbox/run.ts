// What running a user's program takes and gives, whether it runs as a process or in the page.

/** What a judge can run and the page cannot. */
export type Unsupported =
  | "exceptions"
  | "library"
  | "threads"
  | "system"
  | "cFunction"
  | "python2"
  | "compiler"
  | "browser";

/** How much a program may print, if its task does not say. */
export const outputCap = 64 * 1024;

/** A step is one turn of a loop, or one call. A runner that cannot count them uses only the clock. */
export interface Limits {
  steps: number;
  /** Some steps are far quicker than a search's, so it may take more until it has run this long. */
  leastSeconds?: number;
  /** The clock is a backstop for work inside libraries. It allows this, and more for each step. */
  seconds: number;
  secondsPerStep: number;
  megabytes: number;
}

/** How much of a run is recorded. */
export interface Scope {
  /** How many rows and columns of a large array are looked at. */
  side: number;
  mostEvents: number;
}

export interface Task extends Limits {
  input: string;
  /** The judge has the files STEM.in and STEM.out, unless this is empty. */
  fileStem: string;
  /** In characters. A program that prints more is stopped. */
  mostOutput?: number;
  /** Only whether it passes is wanted, so no time is spent on finding the line where it failed. */
  isTrial?: boolean;
  recorded?: Scope;
}

/** What a bounds check or its like caught, which a judge may let through by luck. */
export type UndefinedBehaviour = "bounds" | "return";

export interface Run {
  /** `memory` and `stack` say that it ran out of them. */
  ending: "exited" | "timeout" | "flooded" | "memory" | "stack";
  /** Its exit status, or else what ended it: a signal, or the name of an error. */
  status: number | string;
  output: string;
  /** The last of its standard error. */
  errors: string;
  seconds: number;
  /** To within a few thousand. */
  steps?: number;
  /** The most that it was seen to hold. */
  megabytes?: number;
  /** The line of the user's source, from 1, at which it crashed or was stopped. */
  line?: number;
  undefinedBehaviour?: UndefinedBehaviour;
  /** A file that it tried to read or wrote, and that the judge does not have. */
  strayFile?: string;
  /** Set if it was ended by something that the page lacks. */
  unsupported?: Unsupported;
}

export interface CompileError {
  /** From 1. A fault of the whole program, such as having no `main`, is on line 1. */
  line: number;
  column?: number;
  message: string;
  unsupported?: Unsupported;
}

/** Runs one program afresh on each input, one at a time. */
export interface Runner {
  run(task: Task): Promise<Run>;
  /** Runs them in order, and gives the runs before the first that is slow or does not end normally. */
  runFirstFew?(tasks: Task[]): Promise<Run[]>;
}
