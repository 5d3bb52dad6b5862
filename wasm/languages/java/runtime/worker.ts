// Follows the translated programs in one script, and runs them.
import type { Performance } from "../../../sandbox/engine.ts";
import type { Task } from "../../../sandbox/run.ts";
import { serve } from "../../../sandbox/serve.ts";
import { type Linked, Machine } from "./machine.ts";
import { nativesOf } from "./natives.ts";

// Each null pointer is first a TypeError, and some programs catch many.
Error.stackTraceLimit = 0;

const { link } = globalThis as unknown as { link(machine: Machine): Linked };
const machine = new Machine(link, nativesOf);

function perform({ task, program }: { task: Task; program: number }): Performance {
  return { run: machine.run(program, task) };
}

export type Served = { perform: typeof perform };
serve({ perform } satisfies Served);
