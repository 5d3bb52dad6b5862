// Holds one run to its limits, in a worker.
import { Clock, now } from "./clock.ts";
import type { Run, Task } from "./run.ts";
import { showLife } from "./serve.ts";
import type { Streams } from "./streams.ts";

/** A program takes this many steps between two looks at the limits, and fewer if they are slow. */
const mostFuel = 2048;
const slowLookMs = 10;
const signOfLifeMs = 500;

/** A loop that only scans a table takes this many steps in the time that a search takes for one. */
const quickestSteps = 4;

/** How long a program that is over its limit is followed, to see which loop it cannot leave. */
export const followed = { steps: 50_000, ms: 500 };

/** Finds the outermost loop that goes on turning in a function that is never left. */
class EndlessLoop {
  private readonly until = now() + followed.ms;
  private steps = 0;
  private readonly called = new Set<number>();
  /** For each loop's line, that of its function. */
  private readonly loops = new Map<number, number>();

  /** True once it has seen enough. */
  note(line: number, functionLine: number): boolean {
    if (line === functionLine) this.called.add(line);
    else this.loops.set(line, functionLine);
    return ++this.steps > followed.steps || now() > this.until;
  }

  /** In endless recursion every function is called again, and then it is the first of those. */
  get line(): number {
    const stuck = [...this.loops].filter(([, owner]) => !this.called.has(owner));
    return Math.min(...(stuck.length > 0 ? stuck.map(([line]) => line) : this.called));
  }
}

export class Meter {
  private readonly began = now();
  private readonly clock = new Clock();
  private lookedAt = this.began;
  private livedAt = this.began;
  private steps = 0;
  private megabytes?: number;
  private fuel = 0;
  private endless?: EndlessLoop;

  constructor(
    private readonly limits: Task,
    private readonly streams: Streams,
  ) {}

  /** Counts steps, and says whether the program is now out of steps or of time. */
  spend(steps: number): boolean {
    const { limits } = this;
    this.steps += steps;
    this.lookedAt = now();
    if (this.lookedAt - this.livedAt > signOfLifeMs) {
      this.livedAt = this.lookedAt;
      showLife();
    }
    const seconds = limits.seconds + this.steps * limits.secondsPerStep;
    return this.isOutOfSteps() || this.clock.isPast(seconds);
  }

  private isOutOfSteps(): boolean {
    const { steps, leastSeconds, isTrial } = this.limits;
    if (this.steps <= steps) return false;
    if (!leastSeconds || isTrial || this.steps > quickestSteps * steps) return true;
    return this.clock.isPast(leastSeconds);
  }

  /**
   * For a program that counts down its own steps, and calls this at zero. Gives how many it may
   * take next, or stops it. A function's own first step has its `functionLine` for a `line`.
   */
  refuel(line: number, functionLine: number): number {
    if (this.streams.ended) this.streams.stop({});
    if (!this.endless) {
      const isSlow = now() - this.lookedAt > slowLookMs;
      if (!this.spend(this.fuel)) {
        this.fuel = isSlow ? Math.ceil(this.fuel / 8) : Math.min(2 * this.fuel + 1, mostFuel);
        return this.fuel;
      }
      if (this.limits.isTrial) this.streams.stop(this.timeOut());
      this.endless = new EndlessLoop();
    }
    return this.endless.note(line, functionLine) ? this.streams.stop(this.timeOut()) : 1;
  }

  /** For a program that will call `refuel` with these steps not taken. */
  takeBack(steps: number): void {
    this.fuel = Math.max(0, this.fuel - steps);
  }

  get mostBytes(): number {
    return this.limits.megabytes * 2 ** 20;
  }

  /** Notes what the program holds, and says whether that is too much. */
  hold(bytes: number): boolean {
    this.megabytes = Math.max(this.megabytes ?? 0, bytes / 2 ** 20);
    return bytes > this.mostBytes;
  }

  result(): Run {
    const { steps, megabytes } = this;
    const seconds = (now() - this.began) / 1000;
    // It is too late to finish once it is being followed.
    return {
      ...this.streams.result(),
      steps,
      megabytes,
      seconds,
      ...(this.endless && this.timeOut()),
    };
  }

  private timeOut(): Partial<Run> {
    return { ending: "timeout", status: "timeout", line: this.endless?.line };
  }
}
