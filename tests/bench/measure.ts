// Timing, and the tables that the sections print.

export function timed<T>(work: () => T): { ms: number; value: T } {
  const began = performance.now();
  const value = work();
  return { ms: performance.now() - began, value };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/**
 * Runs the rivals in turn, so that a busy moment falls on all alike, and returns each one's median
 * time. A first round is not counted. Throws unless every run gives the same answer.
 */
export function race<Name extends string, Answer>(
  rounds: number,
  rivals: Record<Name, () => Answer>,
): { ms: Record<Name, number>; answer: Answer } {
  const lanes = Object.entries<() => Answer>(rivals).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  const answers = new Set(lanes.map(({ run }) => run()));
  for (let round = 0; round < rounds; round++) {
    for (const { run, times } of lanes) {
      const { ms, value } = timed(run);
      times.push(ms);
      answers.add(value);
    }
  }
  if (answers.size !== 1) throw new Error(`The answers differ: ${[...answers].join(", ")}`);
  const ms = Object.fromEntries(lanes.map(({ name, times }) => [name, median(times)]));
  return { ms: ms as Record<Name, number>, answer: [...answers][0] as Answer };
}

/** About three significant figures. */
export const figure = (value: number): string =>
  value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

/** Prints the head of a Markdown table, and returns what prints a row. */
export function table(...headings: string[]): (...cells: (string | number)[]) => void {
  const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
  return row;
}
