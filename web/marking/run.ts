import type { Session } from "../session/session.ts";
import { type Job, noteMissing, running } from "./marks.ts";
import { noteRun } from "./unfinished.ts";

/** In place of any run that is under way. */
export async function runPrograms(session: Session, jobs: Job[]): Promise<void> {
  const all = new AbortController();
  running.peek()?.abort();
  running.value = all;
  noteRun(jobs[0] && { table: jobs[0].gradebook, jobs: jobs.map(({ key }) => key) });
  const finish = () => {
    if (running.peek() !== all) return;
    running.value = undefined;
    noteRun();
  };
  all.signal.addEventListener("abort", finish);
  const lanes = await import("./lanes.ts").catch(() => noteMissing(jobs));
  await lanes?.runInLanes(session, jobs, all.signal).catch((error) => session.complain(error));
  finish();
}
