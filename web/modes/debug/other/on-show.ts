import { signal } from "@preact/signals";
import type { OtherProblem } from "../../../model/problem-store.ts";
import type { Program } from "../../../model/program.ts";
import type { OtherFinding } from "./finding.ts";

export interface ProblemOnShow {
  problem: OtherProblem;
  /** Its own problem is the one that was run, which the editor may have moved on from. */
  finding?: OtherFinding;
  /** For a program that is pasted or dropped on the page. */
  take(program: Program): void;
}

export const problemOnShow = signal<ProblemOnShow | undefined>(undefined);
