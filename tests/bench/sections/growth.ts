// The time that fb.cost spends on a cell, on the largest map against the judge's.
import { cases } from "../maps.ts";
import { figure, race, table, times } from "../measure.ts";
import { freshLibrary } from "../subjects.ts";

export async function growth(): Promise<void> {
  const { subject: fb } = await freshLibrary();
  const row = table("map", "ns a cell at 500", "at 4096", "ratio");
  for (const { puzzle, shape, text } of cases) {
    const repeated = (side: number, runs: number) => () =>
      Array.from({ length: runs }, () => fb.cost(puzzle, text(side))).every(
        (cost) => cost !== null,
      );
    // As many cells on both sides, or only the longer run would ever be interrupted.
    const runs = Math.round((4096 / 500) ** 2);
    const { ms } = race(5, { small: repeated(500, runs), large: repeated(4096, 1) });
    const small = (ms.small * 1e6) / (runs * 500 ** 2);
    const large = (ms.large * 1e6) / 4096 ** 2;
    row(`${puzzle} ${shape}`, figure(small), figure(large), times(large / small));
  }
}
