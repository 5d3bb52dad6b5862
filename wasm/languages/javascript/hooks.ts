// What a rewritten program calls, as `$flipbeam`.
import { now } from "../../sandbox/clock.ts";
import type { Meter } from "../../sandbox/meter.ts";
import type { Streams } from "../../sandbox/streams.ts";
import { Scales, weighChain } from "./weigh.ts";

const leastPauseMs = 20;
/** Weighing waits this many times as long as it took, so that it costs little. */
const pauseRatio = 10;
const longestChainMs = 300;

/** A call of a function that deep-stack.ts has rewritten. It yields the calls that it makes. */
type Frame = Generator<Frame, unknown, unknown>;

export class Hooks {
  fuel = 0;
  private line = 0;
  private weighAt = now() + leastPauseMs;
  /** Filled since a loop last turned. A table that is still being built has no name to weigh it by. */
  private filled = 0;

  constructor(
    private readonly meter: Meter,
    private readonly streams: Streams,
    readonly load: (name: string) => Promise<object>,
    private readonly deepest: number,
  ) {}

  descend(first: Frame): unknown {
    const frames = [first];
    let [value, isThrown]: [unknown, boolean] = [undefined, false];
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      if (frames.length > this.deepest) throw new RangeError("Maximum call stack size exceeded");
      try {
        const step: IteratorResult<Frame, unknown> = isThrown
          ? frame.throw(value)
          : frame.next(value);
        if (step.done) frames.pop();
        else frames.push(step.value);
        [value, isThrown] = [step.value, false];
      } catch (error) {
        frames.pop();
        [value, isThrown] = [error, true];
      }
    }
    if (isThrown) throw value;
    return value;
  }

  returned(value: unknown): unknown {
    return value;
  }

  /** True if the program should now call `weigh`. */
  refuel(line: number, functionLine: number): boolean {
    this.fuel = this.meter.refuel(line, functionLine) - 1;
    this.line = line;
    if (line !== functionLine) this.filled = 0;
    this.watchForTurn();
    return now() > this.weighAt;
  }

  weigh(...objects: unknown[]): void {
    const began = now();
    const isLate = () => now() - began > longestChainMs;
    const chains = objects.map((object) => weighChain(object, isLate));
    this.hold(new Scales().weigh(objects) + Math.max(0, ...chains));
    this.weighAt = now() + Math.max(leastPauseMs, pauseRatio * (now() - began));
  }

  /** Called before an array is filled, which is the one way to take much memory in few steps. */
  willFill(bytes: number): void {
    this.filled += bytes;
    if (this.filled > this.meter.mostBytes) this.hold(this.filled);
    if (this.streams.ended) throw new RangeError("Out of memory");
    this.watchForTurn();
  }

  /** Once much is filled, no turn of a loop may go unseen: its garbage would be counted as held. */
  private watchForTurn(): void {
    if (this.filled < this.meter.mostBytes / 8) return;
    this.meter.takeBack(this.fuel);
    this.fuel = 0;
  }

  private hold(bytes: number): void {
    if (!this.meter.hold(bytes)) return;
    this.streams.end({ ending: "memory", status: "memory", line: this.line });
    this.fuel = 0;
  }
}
