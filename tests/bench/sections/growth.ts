// The time that fb.cost spends on a cell, on the largest map against the judge's.
import { cases } from "../maps.ts";
import { figure, median, table, timed, times } from "../measure.ts";
import { freshLibrary } from "../subjects.ts";

export async function growth(): Promise<void> {
  const { subject: fb } = await freshLibrary();
  const row = table("map", "ns a cell at 500", "at 4096", "ratio");
  for (const { puzzle, shape, text } of cases) {
    const nanoseconds = (side: number, runs: number) => {
      const input = text(side);
      const ms = Array.from({ length: runs }, () => timed(() => fb.cost(puzzle, input)).ms);
      return (median(ms) * 1e6) / side ** 2;
    };
    // Several small runs a round, so that the small map has the warm caches that it would in use.
    const rounds = Array.from({ length: 5 }, () => ({
      small: nanoseconds(500, 15),
      large: nanoseconds(4096, 1),
    }));
    const small = median(rounds.map((round) => round.small));
    const large = median(rounds.map((round) => round.large));
    row(`${puzzle} ${shape}`, figure(small), figure(large), times(large / small));
  }
}
