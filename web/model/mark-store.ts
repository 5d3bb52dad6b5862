// The tables of marks, kept until the teacher clears them. docs/storage.md describes the keys.
import * as v from "valibot";
import { languageNames } from "../../wasm/languages/registry.ts";
import { ifSound, parseJson, readAs, soundItems } from "../platform/json.ts";
import type { Store } from "../platform/storage.ts";
import { LiveStore } from "./live-store.ts";
import { type ProgramMark, programMarkSchema } from "./program-mark.ts";

/** Why a file could not be read. */
export const fileFaults = ["large", "unread", "locked", "mayHide", "noPart", "tooMany"] as const;

const entrySchema = v.object({
  /** The student's for a hand-in, and the file's for a program. */
  name: v.string(),
  file: v.optional(v.string()),
  /** A hand-in's code, or a program's source. */
  text: v.optional(v.string()),
  language: ifSound(v.picklist(languageNames)),
  /** Some of its bytes were not text in UTF-8. */
  garbled: v.optional(v.boolean()),
  fault: v.optional(v.picklist([...fileFaults, "damaged", "newer", "noHandIn", "noProgram"])),
});

const gradebookSchema = v.object({
  entries: soundItems(entrySchema),
  /** For loose programs, once the teacher has chosen it. `map` is the code of one of its maps. */
  problem: ifSound(v.object({ judge: v.string(), map: v.string(), title: v.string() })),
});

/** A table in a backup. */
const savedSchema = v.object({
  ...gradebookSchema.entries,
  marks: v.record(v.string(), v.unknown()),
});

export type Entry = v.InferOutput<typeof entrySchema>;
/** What the teacher has brought for one table. */
export type Gradebook = v.InferOutput<typeof gradebookSchema>;

/** The id of the one gradebook of hand-ins. Every other holds loose programs. */
export const handInsId = "hand-ins";

const prefix = "flipbeam.marks.1.";
const empty: Gradebook = { entries: [] };
const isName = (name: string) => /^[\w-]+$/.test(name);

const readGradebook = (text?: string): Gradebook =>
  readAs(gradebookSchema, parseJson(text)) ?? empty;

/** Those of `brought` that `here` lacks. Two equal rows are two hand-ins, so each is matched once. */
function lacking(here: Entry[], brought: Entry[]): Entry[] {
  const textOf = ({ name, file, text, fault }: Entry) => JSON.stringify([name, file, text, fault]);
  const unmatched = here.map(textOf);
  return brought.filter((entry) => {
    const at = unmatched.indexOf(textOf(entry));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

export class MarkStore {
  private readonly live: LiveStore;
  private readonly parsed = new Map<string, { text?: string; gradebook: Gradebook }>();

  constructor(store: Store) {
    this.live = new LiveStore(store);
  }

  ids(): string[] {
    return this.live
      .names(prefix)
      .filter((name) => !name.includes("."))
      .sort();
  }

  /** The same object until it changes. */
  gradebook(id: string): Gradebook {
    const text = this.live.get(prefix + id);
    if (this.parsed.get(id)?.text !== text)
      this.parsed.set(id, { text, gradebook: readGradebook(text) });
    return this.parsed.get(id)?.gradebook ?? empty;
  }

  /** Works on what is stored now, which another tab may have added to. */
  change(id: string, edit: (gradebook: Gradebook) => Partial<Gradebook>): void {
    const gradebook = this.gradebook(id);
    this.live.set(prefix + id, JSON.stringify({ ...gradebook, ...edit(gradebook) }));
  }

  mark(id: string, key: string): ProgramMark | undefined {
    return readAs(programMarkSchema, parseJson(this.live.get(`${prefix}${id}.${key}`)));
  }

  /** Not if the table has been cleared meanwhile. */
  keepMark(id: string, key: string, mark: ProgramMark): void {
    if (this.live.get(prefix + id)) this.live.set(`${prefix}${id}.${key}`, JSON.stringify(mark));
  }

  /** Gives the way to bring it back. */
  clear(id: string): () => void {
    const { entries, problem } = this.gradebook(id);
    const keys = this.live.names(`${prefix}${id}.`);
    const marks = keys.map((key) => [key, this.mark(id, key)] as const);
    this.live.set(prefix + id);
    for (const key of keys) this.live.set(`${prefix}${id}.${key}`);
    return () => {
      this.change(id, (since) => ({ problem, entries: [...entries, ...since.entries] }));
      for (const [key, mark] of marks) if (mark) this.keepMark(id, key, mark);
    };
  }

  /** For a backup. */
  all(): Record<string, unknown> {
    const marksOf = (id: string) =>
      this.live.names(`${prefix}${id}.`).map((key) => [key, this.mark(id, key)]);
    return Object.fromEntries(
      this.ids().map((id) => [
        id,
        { ...this.gradebook(id), marks: Object.fromEntries(marksOf(id)) },
      ]),
    );
  }

  /** Adds a backup's rows and marks, and changes none that is here. Counts the tables. */
  merge(tables: Record<string, unknown>): { restored: number; damaged: number } {
    const counts = { restored: 0, damaged: 0 };
    for (const [id, value] of Object.entries(tables)) {
      const saved = isName(id) && readAs(savedSchema, value);
      if (!saved || !v.is(v.object({ entries: v.array(entrySchema) }), value)) counts.damaged++;
      if (!saved) continue;
      const { entries, problem = saved.problem } = this.gradebook(id);
      const rows = lacking(entries, saved.entries);
      this.change(id, () => ({ problem, entries: [...entries, ...rows] }));
      let isChanged = rows.length > 0;
      for (const [key, given] of Object.entries(saved.marks)) {
        // A damaged mark is only worked out again.
        const mark = isName(key) && !this.mark(id, key) && readAs(programMarkSchema, given);
        if (mark) this.keepMark(id, key, mark);
        isChanged ||= Boolean(mark);
      }
      if (isChanged) counts.restored++;
    }
    return counts;
  }

  /** Whether some of it exists only in this tab. */
  isUnsaved(id: string): boolean {
    return this.live.unsaved().some((key) => `${key}.`.startsWith(`${prefix}${id}.`));
  }
}
