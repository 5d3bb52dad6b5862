// The user's problems that the catalogue lacks. docs/storage.md describes how they are stored.
import { batch } from "@preact/signals";
import * as v from "valibot";
import { ifSound, parseJson, readAs } from "../platform/json.ts";
import type { Store } from "../platform/storage.ts";
import { newId } from "./document.ts";
import { LiveStore } from "./live-store.ts";
import { programSchema } from "./program.ts";
import type { ProgramStore } from "./program-store.ts";

const text = v.fallback(v.string(), "");

/** Without a pattern, the one that is proposed for the input is used. */
const texts = v.object({ name: text, input: text, expected: text, pattern: ifSound(v.string()) });

/** The second program is the trusted one. */
export const problemSchema = v.object({
  ...texts.entries,
  program: programSchema,
  second: programSchema,
});

export type OtherProblem = v.InferOutput<typeof problemSchema>;

export const sides = ["program", "second"] as const;
export type Side = (typeof sides)[number];

/** Its programs are drafts like any other, and so have their histories. */
export const draftOf = (id: string, side: Side): string => `other-${id}-${side}`;

const prefix = "flipbeam.problem.1.";

export class ProblemStore {
  private readonly live: LiveStore;

  constructor(
    store: Store,
    private readonly programs: ProgramStore,
  ) {
    this.live = new LiveStore(store);
  }

  /** The latest first. */
  ids(): string[] {
    const savedAt = (id: string) => Number(this.stored(id).savedAt) || 0;
    return this.live.names(prefix).sort((one, other) => savedAt(other) - savedAt(one));
  }

  /** Blank if there is none. */
  of(id: string): OtherProblem {
    const [program, second] = sides.map((side) => this.programs.of(draftOf(id, side)));
    return v.parse(problemSchema, { ...this.stored(id), program, second });
  }

  /** With `replaces`, a program that is there joins its history. */
  edit(id: string, changes: Partial<OtherProblem>, replaces = false): void {
    const kept = { ...v.parse(texts, { ...this.stored(id), ...changes }), savedAt: Date.now() };
    batch(() => {
      this.live.set(prefix + id, JSON.stringify(kept));
      for (const side of sides) {
        const program = changes[side];
        if (program) this.programs[replaces ? "replace" : "edit"](draftOf(id, side), program);
      }
    });
  }

  remove(id: string): void {
    batch(() => {
      this.live.set(prefix + id);
      for (const side of sides) this.programs.remove(draftOf(id, side));
    });
  }

  /** By id, for a backup. */
  all(): Record<string, OtherProblem> {
    return Object.fromEntries(this.ids().map((id) => [id, this.of(id)]));
  }

  /** One that has changed here is added beside it. Gives how many could not be read. */
  merge(problems: Record<string, unknown>): number {
    let left = 0;
    for (const [id, value] of Object.entries(problems)) {
      const theirs = readAs(problemSchema, value);
      const isSame = (ours: OtherProblem) => JSON.stringify(ours) === JSON.stringify(theirs);
      const here = this.all();
      if (!theirs) left++;
      else if (!Object.values(here).some(isSame))
        this.edit(id in here ? newId() : id, theirs, true);
    }
    return left;
  }

  private stored(id: string): Record<string, unknown> {
    return Object(parseJson(this.live.get(prefix + id)));
  }
}
