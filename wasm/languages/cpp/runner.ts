// The worker that runs a compiled program, in a new instance each time.

import type { Sites } from "../../facade/recording.ts";
import { isStackOverflow, type Performance } from "../../sandbox/engine.ts";
import { Meter } from "../../sandbox/meter.ts";
import { Recorder } from "../../sandbox/recorder.ts";
import type { Run, Task, Unsupported } from "../../sandbox/run.ts";
import { serve } from "../../sandbox/serve.ts";
import { Stop, Streams } from "../../sandbox/streams.ts";
import { userFile } from "./clang-tree.ts";
import type { Build } from "./compiler.ts";
import { importsFor } from "./recording.ts";
import { systemFor } from "./wasi.ts";

const modules = new Map<Build, WebAssembly.Module>();
Error.stackTraceLimit = 40;

async function load({ build, binary }: { build: Build; binary: Uint8Array }): Promise<void> {
  modules.set(build, await WebAssembly.compile(binary as Uint8Array<ArrayBuffer>));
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

/** `stack` has the offsets into the binary of the calls under way at a crash. */
function perform({
  task,
  build,
  sites,
  catches,
  variant = 0,
}: Asked): Performance & { stack: number[] } {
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

  let stack: number[] = [];
  try {
    const module = modules.get(build) as WebAssembly.Module;
    const { exports } = new WebAssembly.Instance(module, imports);
    memory = exports.memory as WebAssembly.Memory;
    bytesAtStart = memory.buffer.byteLength;
    (exports._start as () => void)();
  } catch (error) {
    if (!(error instanceof Stop)) {
      const { message, stack: trace = "" } = error as Error;
      stack = Array.from(trace.matchAll(/wasm-function\[\d+\]:(0x\w+)/g), ([, at]) => Number(at));
      if (isStackOverflow(message)) fail("SIGSEGV", "stack overflow", { ending: "stack" });
      else if (bytesAtStart === 0) fail("abort", message, { unsupported: "system" });
      else fail(signalFor(message), message);
    }
  }
  if (bytesAtStart > 0 && holdsTooMuch()) streams.end({ ending: "memory", status: "memory" });
  return { run: meter.result(), recording: recorder?.result(), stack };
}

const served = { load, perform };
export type Served = typeof served;
serve(served);
