// Follows the user's program in one script, and runs it.

import type { Sites } from "../../facade/recording.ts";
import { deepestFor, isStackOverflow, type Performance } from "../../sandbox/engine.ts";
import { Meter } from "../../sandbox/meter.ts";
import { Recorder } from "../../sandbox/recorder.ts";
import type { Task } from "../../sandbox/run.ts";
import { serve } from "../../sandbox/serve.ts";
import { Stop, Streams } from "../../sandbox/streams.ts";
import { Hooks } from "./hooks.ts";
import { type Later, nodeGlobals } from "./node.ts";
import { hooksFor } from "./recording.ts";

const scope = globalThis as unknown as Record<string, unknown>;
/** Several, where they are variants of one. */
const programs = scope.programs as ((hooks: Hooks) => Promise<void>)[];
const wait = setTimeout.bind(globalThis);
for (const name of ["programs", "Worker", "close", "postMessage"]) scope[name] = undefined;
const builtIn = new Set(Object.keys(scope));

/** A program may assign to one, as in `Map = []`, and both this script and the next run need them. */
const standard = {
  Array,
  BigInt,
  Boolean,
  Error,
  JSON,
  Map,
  Math,
  Number,
  Object,
  Promise,
  Set,
  String,
};
const restoreStandard = () => standard.Object.assign(scope, standard);

/** Comes after every settled promise has been acted on, and sooner than a timer. */
const channel = new MessageChannel();
const nextTask = () =>
  new Promise((done) => {
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
  });

let onError: (error: unknown) => void = () => {};
addEventListener("error", (event) => {
  event.preventDefault();
  onError(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onError(event.reason);
});

let hooks: Hooks | undefined;

const longArray = 500;
for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
  const real = prototype.fill;
  prototype.fill = function (this: unknown[] | Int8Array, ...given: unknown[]) {
    const isWhole = this.length >= longArray && given.length === 1;
    if (isWhole) hooks?.willFill("byteLength" in this ? this.byteLength : 8 * this.length);
    return real.apply(this, given);
  };
}

function report(error: unknown, streams: Streams, lastLine: number): void {
  restoreStandard();
  if (error instanceof Stop) return;
  const { name = "Error", stack = "" } = error instanceof Error ? error : {};
  const lines = Array.from(stack.matchAll(/blob:.*:(\d+):\d+/g), ([, line]) => Number(line));
  const line = lines.find((line) => line <= lastLine);
  const message = String(error);
  // It was ended from inside a call, by an error that is thrown only for its line.
  if (streams.ended && streams.ended.ending !== "timeout" && streams.ended.ending)
    streams.ended.line = line ?? streams.ended.line;
  streams.fail(name, message, {
    line,
    ...(isStackOverflow(message) && { ending: "stack" }),
    ...(/allocation failed|out of memory|maximum size exceeded/i.test(message) && {
      ending: "memory",
    }),
  });
}

async function perform(given: { task: Task; source: string; sites?: Sites; variant?: number }) {
  const { task, source, sites } = given;
  const streams = new Streams(task);
  const meter = new Meter(task, streams);
  const recorder = sites && task.recorded && new Recorder(sites, task.recorded);
  const lastLine = source.split("\n").length;
  onError = (error) => report(error, streams, lastLine);

  // Timers keep their order, but nobody waits for them.
  let waiting: { work: () => void; at: number }[] = [];
  let now = 0;
  const later: Later = (work, delay = 0) => {
    const timer = { work, at: now + delay };
    waiting.splice(waiting.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return timer;
  };
  const cancel = (timer: unknown) => {
    waiting = waiting.filter((other) => other !== timer);
  };
  const node = nodeGlobals(task.input, streams, later);
  for (const name of Object.keys(scope)) if (!builtIn.has(name)) delete scope[name];
  Object.assign(scope, node, recorder && hooksFor(recorder), {
    setTimeout: later,
    setImmediate: (work: () => void) => later(work),
    clearTimeout: cancel,
  });

  const load = async (name: string) => ({
    default: node.require(name),
    ...(node.require(name) as object),
  });
  hooks = new Hooks(meter, streams, load, deepestFor(task));
  programs[given.variant ?? 0]?.call(node.exports, hooks).catch(onError);
  try {
    for (await nextTask(); waiting.length > 0 && !streams.ended; await nextTask()) {
      const next = waiting.shift();
      now = next?.at ?? now;
      next?.work();
    }
    // A promise that failed unheard is announced a little later.
    if (!streams.ended && !streams.output) await new Promise((done) => wait(done, 1));
    node.process.emit("exit");
  } catch (error) {
    onError(error);
  }
  hooks = undefined;
  restoreStandard();
  streams.end({ status: node.process.exitCode });
  return { run: meter.result(), recording: recorder?.result() } satisfies Performance;
}

export type Served = { perform: typeof perform };
serve({ perform } satisfies Served);
