// Time as it would pass on an ordinary idle machine, so that a slow or busy one gives no time-out.

/** Kept apart, since a program may replace the global. */
export const now = performance.now.bind(performance);

/** What the loop below does on an idle 2.8 GHz Xeon. */
const usualRoundsPerMs = 50;
const trialMs = 80;
const mostSlowness = 50;

/** A longer gap between two looks is taken for sleep, or for a frozen tab. */
const longestGapMs = 3000;

function measureSlowness(): number {
  const began = now();
  let [rounds, mixed] = [0, 1];
  for (; now() - began < trialMs && mixed !== 0; rounds++)
    for (let turn = 0; turn < 20_000; turn++) mixed = Math.imul(mixed, 69069) | 1;
  return Math.min((usualRoundsPerMs * (now() - began)) / rounds, mostSlowness);
}

export class Clock {
  private lookedAt = now();
  private passedMs = 0;
  private slowness = 1;

  /** The machine's speed is measured only when time seems to be up, since its load changes. */
  isPast(seconds: number): boolean {
    const time = now();
    this.passedMs += Math.min(time - this.lookedAt, longestGapMs);
    this.lookedAt = time;
    const isOver = () => this.passedMs > 1000 * seconds * this.slowness;
    if (!isOver()) return false;
    this.slowness = Math.max(this.slowness, measureSlowness());
    this.lookedAt = now();
    return isOver();
  }
}
