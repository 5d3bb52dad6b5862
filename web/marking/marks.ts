// Marks one piece of work after another, and remembers each mark.
import { signal } from "@preact/signals";
import type { GridMap } from "../../wasm/facade/types.ts";
import { programMarkSchema } from "../model/program-mark.ts";
import { hashOf, type Page } from "../model/set.ts";
import type { Work } from "../model/work.ts";
import { readAs } from "../platform/json.ts";
import { isPartMissing } from "../platform/parts.ts";
import { gradebooks } from "../session/gradebooks.ts";
import type { Session } from "../session/session.ts";
import { type Mark, markWork } from "../sets/mark.ts";

/** A page with a task. Its map is missing if the link is damaged. */
export interface Column {
  page: Page;
  map?: GridMap;
}

export interface Job extends Column {
  work: Work;
  /** The id of its gradebook. */
  gradebook: string;
  /** Equal work for an equal task is marked once. */
  key: string;
}

export function jobOf(gradebook: string, { page, map }: Column, work: Work): Job {
  const asked = work.kind === "program" ? map?.judge : page.link;
  return { page, map, work, gradebook, key: hashOf(JSON.stringify([asked, page.task, work])) };
}

/** Marks that are quick to work out again. A word says why the work could not be marked. */
const unstored = new Map<string, Mark | "missing" | "failed">();
/** Follows `unstored`, a few times a second. */
export const changes = signal(0);
/** Set while programs are being run. */
export const running = signal<AbortController | undefined>(undefined);

export const markOf = ({ gradebook, key, work }: Job): Mark | "missing" | "failed" | undefined =>
  (work.kind === "program" ? gradebooks.mark(gradebook, key) : undefined) ?? unstored.get(key);

export const isMarked = (job: Job): boolean => typeof markOf(job) === "object";

export const pause = () => new Promise((resume) => setTimeout(resume, 200));
let isNotifying = false;

export async function mark(session: Session, core: Session["core"], job: Job, signal: AbortSignal) {
  const marker = { core, puzzleOf: session.puzzleOf.bind(session) };
  const found = await markWork(marker, job.page, job.work, signal).catch((error) =>
    isPartMissing(error) ? ("missing" as const) : ("failed" as const),
  );
  if (signal.aborted) return;
  const stored = job.work.kind === "program" && readAs(programMarkSchema, found);
  if (stored) {
    unstored.delete(job.key);
    gradebooks.keepMark(job.gradebook, job.key, stored);
  } else unstored.set(job.key, found);
  if (isNotifying) return;
  isNotifying = true;
  void pause().then(() => {
    isNotifying = false;
    changes.value++;
  });
}

export async function markQuick(session: Session, jobs: Job[], signal: AbortSignal) {
  await session.runJob(signal, async (worker) => {
    for (const job of jobs)
      if (!signal.aborted && !isMarked(job)) await mark(session, worker, job, signal);
  });
}

/** Says in their cells that the files beside the page cannot be reached. */
export function noteMissing(jobs: Job[]): void {
  for (const { key } of jobs) unstored.set(key, "missing");
  changes.value++;
}
