// Follows the translated programs in one script, and runs them.
import type { Sites } from "../../../facade/recording.ts";
import type { Performance } from "../../../sandbox/engine.ts";
import { Recorder } from "../../../sandbox/recorder.ts";
import type { Task } from "../../../sandbox/run.ts";
import { serve } from "../../../sandbox/serve.ts";
import { hooksOf } from "../recording/hooks.ts";
import { type Linked, Machine } from "./machine.ts";
import { nativesOf } from "./natives.ts";

// Each null pointer is first a TypeError, and some programs catch many.
Error.stackTraceLimit = 0;

const { link } = globalThis as unknown as { link(machine: Machine): Linked };
let variant = 0;
const machine = new Machine(link, (given) => ({
  ...nativesOf(given),
  ...hooksOf(given),
  "flipbeam.Variant.number": () => variant,
}));

/** A program has `sites` if it was compiled with the recorder's hooks. */
function perform(given: {
  task: Task;
  program: number;
  sites?: Sites;
  variant?: number;
}): Performance {
  variant = given.variant ?? 0;
  const { task, program, sites } = given;
  const recorder = sites && task.recorded && new Recorder(sites, task.recorded);
  return { run: machine.run(program, task, recorder), recording: recorder?.result() };
}

export type Served = { perform: typeof perform };
serve({ perform } satisfies Served);
