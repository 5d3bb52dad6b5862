// The user's programs: a draft for each judge, and one for each task of a set.
// docs/storage.md describes how they are stored.

import { batch } from "@preact/signals";
import * as v from "valibot";
import { isOwnId } from "../../wasm/facade/rules.ts";
import { ifSound, parseJson, readAs, soundItems } from "../platform/json.ts";
import type { Store } from "../platform/storage.ts";
import { LiveStore } from "./live-store.ts";
import { upgradeDraft } from "./migrations.ts";
import { type Program, programSchema } from "./program.ts";
import {
  distinct,
  type EarlierProgram,
  earlierProgram,
  historyLength,
  shortened,
  wipes,
} from "./program-history.ts";

const draftSchema = v.object({
  ...programSchema.entries,
  /** Of a task's draft: the name of the user's own draft for the same judge. */
  judge: ifSound(v.string()),
  earlier: v.fallback(soundItems(earlierProgram), []),
});

type Draft = v.InferOutput<typeof draftSchema>;

/** What the store has to know of sets. */
export interface ProgramTasks {
  /** The program task that is on show, if one is. */
  open(): { set: string; page: string; judge: string } | undefined;
  /** What a task starts from until it has a draft. */
  kept(set: string, page: string): Program | undefined;
}

const draftPrefix = "flipbeam.program.1.";
/** Apart from the draft, which is written at every key. */
const historyPrefix = "flipbeam.earlier-programs.1.";

const inputPrefix = "flipbeam.input.1.";

/** One draft serves all of a teacher's own rules, so that changing them does not hide it. */
const ownDraftOf = (judge: string) => (isOwnId(judge) ? "own" : judge);

function readDraft(value: unknown): Draft | undefined {
  const draft = readAs(draftSchema, upgradeDraft(value));
  return draft && { ...draft, earlier: distinct(draft.earlier, draft.source) };
}

export class ProgramStore {
  private readonly live: LiveStore;

  constructor(
    store: Store,
    private readonly tasks?: ProgramTasks,
  ) {
    this.live = new LiveStore(store);
  }

  /** The name of the draft on show for a judge: the open task's, as SET.PAGE, or else the user's own. */
  draftFor(judge: string): string {
    const task = this.tasks?.open();
    return task?.judge === judge ? `${task.set}.${task.page}` : ownDraftOf(judge);
  }

  isTask(judge: string): boolean {
    return this.draftFor(judge) !== ownDraftOf(judge);
  }

  /** The program on show for a judge. */
  of(judge: string): Program {
    return this.program(this.draftFor(judge));
  }

  /** The user's own input for a judge, as it was typed. */
  inputFor(judge: string): string {
    return this.live.get(inputPrefix + ownDraftOf(judge)) ?? "";
  }

  keepInput(judge: string, text: string): void {
    this.live.set(inputPrefix + ownDraftOf(judge), text || undefined);
  }

  /** What the editor holds for a task, whether or not the task is open. */
  ofTask(set: string, page: string): Program {
    return this.program(`${set}.${page}`);
  }

  /** What the draft on show held before, newest first. */
  earlier(judge: string): EarlierProgram[] {
    return this.read(this.draftFor(judge)).earlier;
  }

  /** The judge's other drafts. Those of tasks that no longer exist can be reached only so. */
  others(judge: string): (Program & { isTask: boolean })[] {
    const [own, { source: shown }] = [ownDraftOf(judge), this.of(judge)];
    return this.live.names(draftPrefix).flatMap((name) => {
      const { source = "", language, judge: of = name } = readDraft(this.stored(name)) ?? {};
      const isOther = of === own && source.trim() !== "" && source !== shown;
      return isOther ? { source, language, isTask: name !== own } : [];
    });
  }

  edit(judge: string, changes: Partial<Program>): void {
    const old = this.of(judge);
    const program = { ...old, ...changes };
    this.put(judge, program, wipes(old.source, program.source));
  }

  /** The program that it replaces joins the history. */
  replace(judge: string, program: Program): void {
    this.put(judge, program, true);
  }

  /** With its history. */
  remove(name: string): void {
    for (const prefix of [draftPrefix, historyPrefix]) this.live.set(prefix + name);
  }

  /** By name, for a backup. */
  all(): Record<string, Draft> {
    const drafts = this.live.names(draftPrefix).map((name) => [name, this.read(name)] as const);
    return Object.fromEntries(drafts.filter(([, { source, earlier }]) => source || earlier.length));
  }

  /** Takes in another browser's, where nothing would be lost. Gives how many found no room. */
  merge(drafts: Record<string, unknown>): number {
    let left = 0;
    for (const [name, value] of Object.entries(drafts)) {
      const [theirs, ours] = [readDraft(value), this.read(name)];
      if (!theirs) {
        left++;
        continue;
      }
      const present = ours.source.trim() === "" ? theirs : ours;
      const { source, language } = theirs;
      const both = [...ours.earlier, { source, language }, ...theirs.earlier];
      const earlier = distinct(both, present.source);
      left += earlier.splice(historyLength).length;
      this.write(name, { ...present, earlier });
    }
    return left;
  }

  private stored(name: string): unknown {
    return parseJson(this.live.get(draftPrefix + name));
  }

  private program(name: string): Program {
    const [set = "", page] = name.split(".");
    const kept = () => (page === undefined ? undefined : this.tasks?.kept(set, page));
    return (
      readAs(programSchema, this.stored(name)) ?? readAs(programSchema, kept()) ?? { source: "" }
    );
  }

  private read(name: string): Draft {
    const earlier = parseJson(this.live.get(historyPrefix + name));
    return readDraft({ ...Object(this.stored(name)), ...this.program(name), earlier }) as Draft;
  }

  private put(judge: string, { source, language }: Program, keepsOld: boolean): void {
    const name = this.draftFor(judge);
    const old = keepsOld ? [{ ...this.program(name), replacedAt: Date.now() }] : [];
    const earlier = shortened(distinct([...old, ...this.read(name).earlier], source));
    const of = this.isTask(judge) ? ownDraftOf(judge) : undefined;
    this.write(name, { source, language, judge: of, earlier });
  }

  private write(name: string, { earlier, ...draft }: Draft): void {
    const history = earlier.length > 0 ? JSON.stringify(earlier) : undefined;
    batch(() => {
      if (history !== this.live.get(historyPrefix + name))
        this.live.set(historyPrefix + name, history);
      this.live.set(draftPrefix + name, JSON.stringify(draft));
    });
  }
}
