import type { Store } from "../platform/storage.ts";
import { LiveStore } from "./live-store.ts";
import type { PageSet } from "./set.ts";

const prefix = "flipbeam.lesson.";
const passedPrefix = "flipbeam.passed.1.";
const keyOf = (lesson: string, part: string) => `${prefix}${lesson}.${part}`;

/** Which tasks are done, and which problems passed. A key each, so that two tabs cannot undo each other's work. */
export class Progress {
  private readonly live: LiveStore;

  constructor(store: Store) {
    this.live = new LiveStore(store);
  }

  isDone(lesson: string, part: string): boolean {
    return this.live.get(keyOf(lesson, part)) !== undefined;
  }

  markDone(lesson: string, part: string): void {
    if (!this.isDone(lesson, part)) this.live.set(keyOf(lesson, part), "1");
  }

  hasPassed(judge: string): boolean {
    return this.live.get(passedPrefix + judge) !== undefined;
  }

  /** A program has passed every test of that judge. */
  markPassed(judge: string): void {
    if (!this.hasPassed(judge)) this.live.set(passedPrefix + judge, "1");
  }

  passedJudges(): string[] {
    return this.live.names(passedPrefix);
  }

  /** Each as LESSON.PART. */
  doneTasks(): string[] {
    return this.live.names(prefix);
  }

  /** Marks them done, and counts those that were not. */
  merge(tasks: readonly string[]): number {
    const done = this.doneTasks();
    const added = [...new Set(tasks)].filter((task) => !done.includes(task));
    for (const task of added) this.live.set(prefix + task, "1");
    return added.length;
  }
}

export function tasksOf(progress: Progress, set: PageSet) {
  const tasks = set.pages.filter(({ task }) => task);
  const undone = tasks.filter(({ id }) => !progress.isDone(set.id, id));
  return { done: tasks.length - undone.length, all: tasks.length, firstUndone: undone[0] };
}
