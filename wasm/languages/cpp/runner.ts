// The worker that runs a compiled program, in a new instance each time.

import type { Sites } from "../../facade/recording.ts";
import { now } from "../../sandbox/clock.ts";
import { deepestFor, isStackOverflow, type Performance } from "../../sandbox/engine.ts";
import { Meter } from "../../sandbox/meter.ts";
import { Recorder } from "../../sandbox/recorder.ts";
import type { Run, Task, Unsupported } from "../../sandbox/run.ts";
import { serve } from "../../sandbox/serve.ts";
import { Stop, Streams } from "../../sandbox/streams.ts";
import { userFile } from "./clang-tree.ts";
import type { Build } from "./compiler.ts";
import { canSwitchStacks, DeepProgram } from "./deep-stack.ts";
import { importsFor } from "./recording.ts";
import { systemFor } from "./wasi.ts";

interface Loaded {
  binary: Uint8Array;
  module: WebAssembly.Module;
  /** The functions that have overflowed the stack so far, and the program in which they cannot. */
  recursive: number[];
  deep?: DeepProgram;
}

const builds = new Map<Build, Loaded>();
Error.stackTraceLimit = 40;

async function load({ build, binary }: { build: Build; binary: Uint8Array }): Promise<void> {
  const module = await WebAssembly.compile(binary as Uint8Array<ArrayBuffer>);
  builds.set(build, { binary, module, recursive: [] });
}

/** The signal that would end the program at a judge. */
function signalFor(message: string): string {
  if (/by zero|integer overflow/.test(message)) return "SIGFPE";
  return /unreachable/.test(message) ? "SIGABRT" : "SIGSEGV";
}

interface Asked {
  task: Task;
  build: Build;
  /** Only for the build that records. */
  sites?: Sites;
  /** The source has a `catch`. */
  catches: boolean;
  variant?: number;
}

interface Performed extends Performance {
  /** The calls under way at a crash, by their offsets into the binary and by their functions. */
  stack: number[];
  functions: number[];
}

async function runOnce(
  { task, sites, catches, variant = 0 }: Asked,
  program: WebAssembly.Module | DeepProgram,
): Promise<Performed> {
  const streams = new Streams(task);
  const meter = new Meter(task, streams);
  const recorder = sites && task.recorded && new Recorder(sites, task.recorded);
  let memory: WebAssembly.Memory;
  let bytesAtStart = 0;
  const holdsTooMuch = () => meter.hold(memory.buffer.byteLength - bytesAtStart);
  const textAt = (at: number) => {
    const bytes = new Uint8Array(memory.buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  // A throw ends the run here, and the library's own throws abort. A judge might have caught either.
  const fail = (status: string, message: string, more: Partial<Run> = {}) => {
    const mayBeCaught = status === "SIGABRT" && catches && !more.ending && !more.undefinedBehaviour;
    streams.fail(status, message, { ...(mayBeCaught && { unsupported: "exceptions" }), ...more });
  };
  const crash = (status: string, message: string, more: Partial<Run> = {}) => {
    fail(status, message, more);
    throw new Error(message);
  };
  /** A check's first argument points at its place: a file's name, and then the line. */
  const lineAt = (place: number) => {
    const [file = 0, line] = new Uint32Array(memory.buffer, place, 2);
    return textAt(file).endsWith(userFile) ? line : undefined;
  };
  const outOfMemory = () => crash("SIGABRT", "std::bad_alloc", { ending: "memory" });
  const { calls, dup, dup2 } = systemFor(task.input, streams, () => memory.buffer);
  const imports = {
    wasi_snapshot_preview1: calls,
    flipbeam: {
      dup,
      dup2,
      outOfMemory,
      variant: () => variant,
      fail(at: number) {
        const message = textAt(at);
        const [, broken] = message.trim().split(" failed: ");
        crash("SIGABRT", broken ?? message, broken ? { undefinedBehaviour: "bounds" } : {});
      },
      unsupported: (what: number) =>
        streams.stop({ status: "unsupported", unsupported: textAt(what) as Unsupported }),
      refuel(line: number, functionLine: number) {
        if (holdsTooMuch()) outOfMemory();
        return meter.refuel(line, functionLine);
      },
      ...(recorder && importsFor(recorder, textAt)),
    },
    env: {
      __ubsan_handle_out_of_bounds_abort: (place: number) =>
        crash("SIGSEGV", "array index out of bounds", {
          line: lineAt(place),
          undefinedBehaviour: "bounds",
        }),
      __ubsan_handle_missing_return: (place: number) =>
        crash("SIGILL", "", { line: lineAt(place), undefinedBehaviour: "return" }),
      __ubsan_handle_divrem_overflow_abort: (place: number) =>
        crash("SIGFPE", "division by zero", { line: lineAt(place) }),
      __ubsan_handle_type_mismatch_v1_abort: (place: number) =>
        crash("SIGSEGV", "null pointer", { line: lineAt(place) }),
    },
  };

  let frames: RegExpExecArray[] = [];
  try {
    const module = program instanceof DeepProgram ? program.module : program;
    const { exports } = new WebAssembly.Instance(module, imports);
    memory = exports.memory as WebAssembly.Memory;
    bytesAtStart = memory.buffer.byteLength;
    if (program instanceof DeepProgram) await program.start(exports, deepestFor(task));
    else (exports._start as () => void)();
  } catch (error) {
    if (!(error instanceof Stop)) {
      const { message, stack: trace = "" } = error as Error;
      frames = [...trace.matchAll(/wasm-function\[(\d+)\]:(0x\w+)/g)];
      if (isStackOverflow(message)) fail("SIGSEGV", "stack overflow", { ending: "stack" });
      else if (bytesAtStart === 0) fail("abort", message, { unsupported: "system" });
      else fail(signalFor(message), message);
    }
  }
  if (bytesAtStart > 0 && holdsTooMuch()) streams.end({ ending: "memory", status: "memory" });
  return {
    run: meter.result(),
    recording: recorder?.result(),
    stack: frames.map(([, , offset]) => Number(offset)),
    functions: frames.map(([, index]) => Number(index)),
  };
}

/** Adds the functions that a stack holds more than once, and says whether any was new. */
function deepen(loaded: Loaded, { functions }: Performed): boolean {
  const own = functions.filter((index) => index < (loaded.deep?.firstMoved ?? Infinity));
  const repeated = own.filter((index, at) => own.indexOf(index) < at);
  const recursive = [...new Set([...loaded.recursive, ...repeated])];
  if (recursive.length === loaded.recursive.length) return false;
  Object.assign(loaded, { recursive, deep: new DeepProgram(loaded.binary, recursive) });
  return true;
}

async function perform(asked: Asked): Promise<Performed> {
  const loaded = builds.get(asked.build) as Loaded;
  const plain = await runOnce(asked, loaded.module);
  if (plain.run.ending !== "stack" || asked.build !== "fast" || !canSwitchStacks) return plain;
  deepen(loaded, plain);
  while (loaded.deep) {
    const deep = await runOnce(asked, loaded.deep);
    // A trap with no line may be the end of the program's own stack, and a judge's may be larger.
    const isJudged = deep.run.ending !== "stack" && (deep.stack.length === 0 || deep.run.line);
    if (isJudged) return { ...deep, stack: [] };
    if (deep.run.ending !== "stack" || !deepen(loaded, deep)) break;
  }
  return plain;
}

/** The page shows progress between two calls. */
const msForFew = 50;

async function runFirstFew({ tasks, ...asked }: Omit<Asked, "task"> & { tasks: Task[] }) {
  const { module } = builds.get(asked.build) as Loaded;
  const [runs, until]: [Run[], number] = [[], now() + msForFew];
  for (const task of tasks) {
    const { run } = await runOnce({ ...asked, task }, module);
    if (run.ending !== "exited" || run.status !== 0) break;
    runs.push(run);
    if (now() > until) break;
  }
  return runs;
}

const served = { load, perform, runFirstFew };
export type Served = typeof served;
serve(served);
