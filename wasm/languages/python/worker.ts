import packages from "virtual:libraries/python";
import { loadPyodide } from "pyodide";
// @ts-expect-error The package gives this file no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Value } from "../../facade/recording.ts";
import {
  isStackOverflow,
  librariesFolder,
  type Performance,
  type Source,
} from "../../sandbox/engine.ts";
import { followed, Meter } from "../../sandbox/meter.ts";
import { Recorder } from "../../sandbox/recorder.ts";
import type { CompileError, Run, Task } from "../../sandbox/run.ts";
import { serve } from "../../sandbox/serve.ts";
import { Streams } from "../../sandbox/streams.ts";
import { receiverFor, standInForFetch, takeFile } from "../../sandbox/unpack.ts";
import { fitSnapshot, snapshotFile } from "./snapshot.ts";

const modules = import.meta.glob<string>("./runtime/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The functions of flipbeam_runner.py. Both give JSON. */
let runner: {
  load(source: string, before: string, after: string, calls: string): string;
  run(input: string, isRecorded: boolean): string;
};
let present: { streams: Streams; meter: Meter; task: Task; recorder?: Recorder } | undefined;
let mayInterrupt = false;

/** JSON has no `undefined`, so an empty object stands for it. */
const shown = (value: Value) =>
  value?.constructor === Object && Object.keys(value).length === 0 ? undefined : value;

type Hook =
  | ["after", number, Value[], boolean?]
  | ["test", number, Value, boolean]
  | ["operand", number, Value]
  | ["enter" | "leave"];

function replay(recorder: Recorder, hook: Hook): void {
  if (hook[0] === "after") recorder.after(hook[1], hook[2].map(shown), hook[3]);
  else if (hook[0] === "test") recorder.test(hook[1], hook[2], hook[3]);
  else if (hook[0] === "operand") recorder.operand(hook[1], hook[2]);
  else recorder[hook[0]]();
}

/** What the Python side calls. flipbeam_host.pyi gives it the types. */
const host = {
  followed_lines: () => (present?.task.isTrial ? 0 : followed.steps),
  followed_seconds: followed.ms / 1000,
  write: (path: string, text: string) => present?.streams.write(path, text),
  can_read: (path: string) => present?.streams.open(path),
  /** The program is over, and must no longer be interrupted. */
  finish() {
    mayInterrupt = false;
  },
  begin_recording(sites: string) {
    if (present?.task.recorded)
      present.recorder = new Recorder(JSON.parse(sites), present.task.recorded);
  },
  kept: (...given: Parameters<Recorder["kept"]>) => present?.recorder?.kept(...given),
  /** Takes many calls at once, since each call from Python is slow. True once it is full. */
  record(hooks: string) {
    const recorder = present?.recorder;
    if (recorder) for (const hook of JSON.parse(hooks)) replay(recorder, hook);
    return recorder?.isFull;
  },
};

/** Python counts down loop turns and calls, and at zero winds back to this and looks for a signal. */
const woundBack = 50;
const interrupt = 2;

/** The interpreter's own exports. The second is the address of that count. */
let interpreter: { HEAP32: Int32Array; __Py_emscripten_signal_clock: number };

/**
 * Calls such as `str` look for a signal too, wherever the count stands. Setting it one lower than
 * Python does tells the two kinds of look apart.
 */
function stepsSinceLastLook(): number {
  const at = interpreter.__Py_emscripten_signal_clock / Int32Array.BYTES_PER_ELEMENT;
  const left = interpreter.HEAP32[at] ?? woundBack;
  interpreter.HEAP32[at] = woundBack - 1;
  return left === woundBack ? woundBack : woundBack - 1 - left;
}

/** Python reads this as if it were shared memory, which static hosts do not allow. */
const signals = {
  get 0() {
    if (!mayInterrupt || !present?.meter.spend(stepsSinceLastLook())) return 0;
    mayInterrupt = false;
    present.streams.end({ ending: "timeout", status: "timeout" });
    return interrupt;
  },
  set 0(_) {},
};

/** The size of the interpreter's memory before any program had run. */
let bytesAtStart = 0;

/** Memory grows only when it is full, so its size then is what the program holds. */
function meterMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const [full, grown] = [this.buffer.byteLength, this.buffer.byteLength + pages * 2 ** 16];
    bytesAtStart ||= full;
    present?.meter.hold(full - bytesAtStart);
    if (present && grown - bytesAtStart > present.meter.mostBytes)
      throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

async function start(): Promise<void> {
  standInForFetch();
  meterMemory();
  // Pyodide refuses a worker in which this works, and trying it breaks the policy.
  Object.assign(globalThis, { importScripts: undefined });
  const snapshot = await takeFile(snapshotFile);
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    packageBaseUrl: "file:///",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    async createPyodideModule(settings) {
      const unstarted = await createPyodideModule(settings);
      fitSnapshot(snapshot, unstarted);
      return unstarted;
    },
    _loadSnapshot: snapshot,
    jsglobals: {},
    stdout() {},
    stderr() {},
  });
  pyodide.registerJsModule("flipbeam_host", host);
  for (const [path, text] of Object.entries(modules))
    pyodide.FS.writeFile(path.replace(/.*\//, ""), text);
  for (const [path, text] of Object.entries(packages)) {
    pyodide.FS.mkdirTree(`${librariesFolder}/${path.replace(/\/.*/, "")}`);
    pyodide.FS.writeFile(`${librariesFolder}/${path}`, text);
  }
  const { load, run } = pyodide.pyimport("flipbeam_runner");
  runner = { load: load.copy(), run: run.copy() };
  interpreter = Reflect.get(pyodide, "_module");
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
}

function load(program: Source): CompileError[] {
  const { before = "", after = "", calls = "" } = program.harness ?? {};
  return JSON.parse(runner.load(program.source, before, after, calls));
}

interface Ending extends Partial<Run> {
  status: number | string;
  message?: string;
}

function exhaustedIn(message: string): Partial<Run> {
  if (message.includes("MemoryError")) return { ending: "memory" };
  const isStack = message.startsWith("RecursionError: Stack overflow") || isStackOverflow(message);
  return isStack ? { ending: "stack" } : {};
}

/** `isSpoilt` if the interpreter cannot be used again. */
function perform(task: Task): Performance & { isSpoilt: boolean } {
  const streams = new Streams(task);
  const meter = new Meter(task, streams);
  present = { streams, meter, task };
  let isSpoilt = false;
  try {
    mayInterrupt = true;
    const { message, ...ending }: Ending = JSON.parse(runner.run(task.input, !!task.recorded));
    if (streams.ended) streams.ended.line = ending.line;
    else if (message === undefined) streams.end(ending);
    else streams.fail(String(ending.status), message, { ...ending, ...exhaustedIn(message) });
  } catch (error) {
    // Such as when the engine's own stack runs out, in recursion through `functools.cache`.
    isSpoilt = true;
    const exhausted = exhaustedIn(String(error));
    streams.fail("abort", String(error), exhausted.ending ? exhausted : { unsupported: "system" });
  }
  mayInterrupt = false;
  const recording = present.recorder?.result();
  present = undefined;
  return { run: meter.result(), recording, isSpoilt };
}

const served = { ...receiverFor(start), load, perform };
export type Served = typeof served;
serve(served);
