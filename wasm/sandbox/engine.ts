// What the runtime of each language provides.

import type { Recording } from "../facade/recording.ts";
import type { Change } from "./changes.ts";
import type { CompileError, Run, Runner, Task } from "./run.ts";

export type Progress =
  { stage: "fetching"; bytes: number; total: number } | { stage: "starting" | "compiling" };

export interface Preparing {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Gives the text in a piece of a pack. */
  loadPiece(file: string): Promise<unknown>;
}

/** What runs before the user's source, and after it. */
export interface Harness {
  before: string;
  after: string;
  /** Where `before` goes, if something must come first. */
  at?: number;
  /** The function that it calls, where a runtime leaves out the source's own calls of that. */
  calls?: string;
}

export interface Source {
  source: string;
  harness?: Harness;
}

/** The folder in which a harness finds LeetCode's libraries, in the page. */
export const librariesFolder = "/libraries";

export interface Performance {
  run: Run;
  /** Only if the task asks for one, and the program can be recorded. */
  recording?: Recording;
}

/** Edited copies of a program, by their places in a list. One that does not compile crashes. */
export interface Variants {
  run(variant: number, task: Task): Promise<Run>;
  close(): void;
}

export const notCompiled: Run = {
  ending: "exited",
  status: "compile",
  output: "",
  errors: "",
  seconds: 0,
};

export interface Engine extends Pick<Runner, "runFirstFew"> {
  perform(task: Task): Promise<Performance>;
  vary(variants: Change[][]): Promise<Variants>;
  /** Where a recording needs a build of its own: makes that, while other runs go on. */
  prepareRecording?(): Promise<unknown>;
  /** Where starting a runtime is slow: compiles and runs another source in this one. */
  performSource?(source: string, task: Task): Promise<Performance>;
  close(): void;
}

/** Each language's `engine.ts` exports this. */
export type Prepare = (source: Source, preparing: Preparing) => Promise<Engine | CompileError[]>;

/** An `engine.ts` whose runtime is slow to start exports this too, to start it ahead of need. */
export type WarmUp = (preparing: Preparing) => Promise<unknown>;

/** The most memory that a program can have in the page. */
export const mostMegabytes = 768;

/** How long a program that can be asked to stop has to do so, before its worker is ended. */
export const graceSeconds = 3;

/** For a run that had to be ended from outside. */
export const timedOut = (seconds: number): Performance => ({
  run: { ending: "timeout", status: "timeout", output: "", errors: "", seconds },
});

/** The most that a runtime may take to start, or to compile. */
export const startSeconds = 180;

/** Enough to fill a map of a million cells. Endless recursion on a small one is stopped sooner. */
export const deepestFor = ({ input }: Task): number =>
  Math.min(20_000 + 100 * input.length, 2_100_000);

export const isStackOverflow = (message: string): boolean =>
  /call stack|too much recursion/.test(message);
