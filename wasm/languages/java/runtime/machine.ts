// What translated code calls, as `$`: the part of a JVM that is not bytecode.
import { deepestFor, isStackOverflow } from "../../../sandbox/engine.ts";
import { Meter } from "../../../sandbox/meter.ts";
import type { Recorder } from "../../../sandbox/recorder.ts";
import type { Run, Task } from "../../../sandbox/run.ts";
import { Stop, Streams } from "../../../sandbox/streams.ts";
import { bytesOfArray, makeArray, setUpArrays } from "./arrays.ts";
import {
  type JavaArray,
  type JavaObject,
  JavaType,
  primitives,
  type Reference,
  type Value,
} from "./types.ts";
import { Weighing } from "./weighing.ts";

type Fault =
  "outOfBounds" | "nullPointer" | "arithmetic" | "classCast" | "negativeSize" | "arrayStore";

/** The methods of ../library/Calls.java, and `newClass`, which Java has no way to say. */
interface Calls extends Record<Fault, (message: Value) => JavaObject> {
  begin(): JavaArray;
  anyArray(): JavaObject;
  newClass(): JavaObject;
  stringOf(characters: Uint16Array): JavaObject;
  charactersOf(object: Value): Iterable<number>;
  initialiserError(cause: JavaObject): JavaObject;
  describe(error: JavaObject): JavaObject;
  itemsOf(object: JavaObject): JavaArray | null;
  valuesOf(map: JavaObject): JavaArray;
}

/** What ../translator/link.ts makes. `reset` and `statics` are of the programs' own classes. */
export interface Linked {
  calls: Calls;
  mains: (((args: JavaArray) => void) | undefined)[];
  reset(): void;
  statics(): unknown[];
}

export type Native = (...given: never[]) => unknown;

type Frame = Generator<Frame, Value, Value>;

/** A third or so of the least stack that a browser gives a worker. */
const plainStackWords = 20_000;

const longRange = { least: -(2n ** 63n), most: 2n ** 63n - 1n };

export class Machine {
  /** The steps until `refuel`, the bytes until a weighing, and the words until `runDeep`. */
  fuel = 0;
  room = 0;
  stack = 0;
  readonly linked: Linked;
  readonly strings = new Map<string, JavaObject>();
  readonly typesOfClasses = new WeakMap<JavaObject, JavaType>();
  task!: Task;
  streams!: Streams;
  recorder?: Recorder;
  /** What ended a thread other than the main one. */
  threadFailure?: JavaObject;
  private meter!: Meter;
  private weighing?: Weighing;
  private readonly natives: Record<string, Native>;

  constructor(
    link: (machine: Machine) => Linked,
    nativesOf: (machine: Machine) => Record<string, Native>,
  ) {
    this.natives = nativesOf(this);
    this.linked = link(this);
    setUpArrays(Object.getPrototypeOf(this.linked.calls.anyArray()));
  }

  run(program: number, task: Task, recorder?: Recorder): Run {
    const { calls, mains, reset } = this.linked;
    this.task = task;
    this.recorder = recorder;
    this.streams = new Streams(task);
    this.meter = new Meter(task, this.streams);
    this.fuel = 0;
    this.room = this.roomAfter(0);
    this.stack = plainStackWords;
    this.weighing = this.threadFailure = undefined;
    try {
      mains[program]?.(calls.begin());
      // A JVM's status is then still 0, so an answer that was printed stands.
      if (this.threadFailure && !this.streams.output) throw this.threadFailure;
    } catch (error) {
      this.report(error);
    }
    reset();
    const run = this.meter.result();
    return { ...run, line: run.line && Math.floor(run.line) };
  }

  private report(error: unknown): void {
    const thrown = this.thrown(error, 0);
    if (thrown instanceof Error) return;
    const { name } = thrown.$type;
    let message = name;
    try {
      message = this.textOf(this.linked.calls.describe(thrown));
    } catch {
      // The program's own `toString` failed too.
    }
    this.streams.fail(name.replace(/.*[.$]/, ""), message, { line: thrown.$line });
  }

  /** Gives an error as Java sees it, or else a `Stop`. Either keeps the first line that it passes. */
  thrown(error: unknown, line: number): JavaObject | Stop {
    if (!(error instanceof Error)) {
      const thrown = error as JavaObject;
      thrown.$line ??= line || undefined;
      return thrown;
    }
    const { streams } = this;
    if (!streams.ended) {
      const { message } = error;
      if (error instanceof TypeError && /\bnull\b/.test(message))
        return this.thrown(this.linked.calls.nullPointer(null), line);
      if (isStackOverflow(message)) streams.end({ ending: "stack", status: "StackOverflowError" });
      else if (/allocation failed|out of memory/i.test(message)) streams.end(outOfMemory());
      else streams.fail("error", String(error), { unsupported: "compiler" });
    }
    const { ended } = streams;
    if (line && ended && (ended.ending || ended.unsupported)) ended.line ??= line;
    return error instanceof Stop ? error : new Stop();
  }

  /** For a handler, which cannot catch what ends the run. */
  caught(error: unknown, line: number): JavaObject {
    const thrown = this.thrown(error, line);
    if (thrown instanceof Error) throw thrown;
    return thrown;
  }

  initialiserFailed(error: unknown): JavaObject {
    const cause = this.caught(error, 0);
    return Object.assign(this.linked.calls.initialiserError(cause), { $line: cause.$line });
  }

  lack(name: string): never {
    this.streams.fail("library", name, { unsupported: "library" });
    throw new Stop();
  }

  fail(fault: Fault, message: string): never {
    throw this.linked.calls[fault](this.stringOf(message));
  }

  native(name: string): Native {
    return this.natives[name] ?? (() => this.lack(name));
  }

  /** True if the program should now call `weigh`. */
  refuel(line: number, entry: number): boolean {
    const { meter } = this;
    this.fuel = meter.refuel(line, entry) - 1;
    if (this.room < 0 && !this.weighing) {
      this.weighing = new Weighing(meter.mostBytes);
      this.weigh(...this.linked.statics());
    }
    const { weighing } = this;
    if (!weighing) return false;
    this.takeFuelBack();
    if (weighing.stepsLeft-- > 0) return weighing.wants(line === entry ? -entry : entry);
    this.room = this.roomAfter(weighing.bytes);
    this.weighing = undefined;
    return false;
  }

  weigh(...values: unknown[]): void {
    this.weighing?.add(values);
    if (this.meter.hold(this.weighing?.bytes ?? 0)) this.streams.stop(outOfMemory());
  }

  /** Weighing a large heap takes seconds, so a program may pass its limit by a quarter unseen. */
  private roomAfter(held: number): number {
    return Math.floor(1.25 * this.meter.mostBytes - held);
  }

  private takeFuelBack(): void {
    this.meter.takeBack(Math.max(this.fuel, 0));
    this.fuel = 0;
  }

  /** Arrays can take much memory in few steps, so the next step looks at it. */
  take(bytes: number): void {
    if (bytes > this.meter.mostBytes && this.meter.hold(bytes)) this.streams.stop(outOfMemory());
    this.room -= bytes;
    if (this.room < 0) this.takeFuelBack();
  }

  /** Runs a recursion with its frames on the heap. */
  runDeep(first: Frame): Value {
    const deepest = deepestFor(this.task);
    const callers: Frame[] = [];
    let frame: Frame | undefined = first;
    let result: Value = null;
    let failure: unknown;
    while (frame) {
      try {
        const step: IteratorResult<Frame, Value> = failure
          ? frame.throw(failure)
          : frame.next(result);
        failure = undefined;
        if (step.done) {
          result = step.value;
          frame = callers.pop();
        } else if (callers.length < deepest) {
          callers.push(frame);
          frame = step.value;
        } else failure = new RangeError("The call stack is full.");
      } catch (error) {
        failure = error;
        frame = error instanceof Stop ? undefined : callers.pop();
      }
    }
    if (failure) throw failure;
    return result;
  }

  defineType(...facts: ConstructorParameters<typeof JavaType>): JavaType {
    return new JavaType(...facts);
  }

  typeNamed(name: string): JavaType {
    return primitives.get(name) ?? new JavaType(name);
  }

  defineClass(
    Creator: () => void,
    $type: JavaType,
    $bytes: number,
    fields: [string, string][],
  ): void {
    const $references = fields.filter(([, letter]) => "L[".includes(letter)).map(([name]) => name);
    Object.assign(Creator.prototype, { $type, $bytes, $references, $fields: new Map(fields) });
  }

  classOf(type: JavaType): JavaObject {
    if (!type.object) {
      type.object = this.linked.calls.newClass();
      this.typesOfClasses.set(type.object, type);
    }
    return type.object;
  }

  stringOf(text: string): JavaObject {
    const characters = new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
    return this.linked.calls.stringOf(characters);
  }

  intern(text: string, string?: JavaObject): JavaObject {
    const interned = this.strings.get(text) ?? string ?? this.stringOf(text);
    this.strings.set(text, interned);
    return interned;
  }

  /** What the object's `toString` gives. */
  textOf(object: Value): string {
    let text = "";
    for (const code of this.linked.calls.charactersOf(object)) text += String.fromCharCode(code);
    return text;
  }

  newArray(type: JavaType, length: number): JavaArray {
    if (length < 0) this.fail("negativeSize", String(length));
    this.take(bytesOfArray(type, length));
    return makeArray(type, length);
  }

  newArrays(type: JavaType, lengths: number[]): JavaArray {
    const types = [type];
    let [count, bytes] = [1, 0];
    for (const length of lengths) {
      if (length < 0) this.fail("negativeSize", String(length));
      const last = types.at(-1) ?? type;
      bytes += count * bytesOfArray(last, length);
      count *= length;
      types.push(last.item ?? last);
    }
    this.take(bytes);
    const make = (depth: number): JavaArray => {
      const array = makeArray(types[depth] ?? type, lengths[depth] ?? 0);
      if (depth + 1 < lengths.length)
        for (let index = 0; index < array.length; index++) array[index] = make(depth + 1);
      return array;
    };
    return make(0);
  }

  outOfBounds({ length }: JavaArray, index: number): never {
    this.fail("outOfBounds", `Index ${index} out of bounds for length ${length}`);
  }

  checkStore({ $type: { item } }: JavaArray, value: Reference | null): void {
    if (value && item && !value.$type.isA(item)) this.fail("arrayStore", value.$type.name);
  }

  badCast({ $type }: Reference, wanted: JavaType): never {
    this.fail("classCast", `class ${$type.name} cannot be cast to class ${wanted.name}`);
  }

  divideByZero(): never {
    this.fail("arithmetic", "/ by zero");
  }

  notNull(value: Value): Value {
    if (value === null) throw this.linked.calls.nullPointer(null);
    return value;
  }

  toInt(value: number): number {
    return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;
  }

  toLong(value: number): bigint {
    if (Math.abs(value) >= 2 ** 63) return value < 0 ? longRange.least : longRange.most;
    return BigInt(Math.trunc(value) || 0);
  }
}

const outOfMemory = (): Partial<Run> => ({ ending: "memory", status: "OutOfMemoryError" });
