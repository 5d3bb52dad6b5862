// fb.cost against the textbook's JavaScript, and fb.solve against fb.cost: text in, answer out.
import { cases } from "../maps.ts";
import { figure, geometricMean, race, table, times } from "../measure.ts";
import { freshLibrary } from "../subjects.ts";
import { textbook } from "../textbook.ts";

const sizes = [
  { side: 500, rounds: 31 },
  { side: 2000, rounds: 5 },
];

export async function baseline(): Promise<void> {
  const { subject: fb } = await freshLibrary();
  const results: { side: number; group: string; speedUp: number; routeRatio: number }[] = [];

  const row = table(
    ...["map", "side", "answer", "textbook, ms", "`cost`, ms", "speed-up"],
    ...["`solve`, ms", "`solve` ÷ `cost`"],
  );
  for (const { side, rounds } of sizes) {
    for (const { puzzle, shape, text } of cases) {
      const input = text(side);
      const cost = () => fb.cost(puzzle, input);
      const { ms, answer } = race(rounds, { textbook: () => textbook(puzzle, input), cost });
      // A race of their own: whichever followed the textbook would alone find the caches cold.
      const own = race(rounds, { cost, solve: () => fb.solve(puzzle, input).cost }).ms;
      const speedUp = ms.textbook / ms.cost;
      const routeRatio = own.solve / own.cost;
      const group = puzzle === "walls" ? puzzle : "gravity and laser";
      results.push({ side, group, speedUp, routeRatio });
      row(
        ...[`${puzzle} ${shape}`, side, String(answer), figure(ms.textbook), figure(ms.cost)],
        ...[times(speedUp), figure(own.solve), times(routeRatio)],
      );
    }
  }

  const summary = table("maps", "side", "geometric mean", "worst map", "worst `solve` ÷ `cost`");
  for (const group of new Set(results.map((result) => result.group))) {
    for (const { side } of sizes) {
      const chosen = results.filter((result) => result.group === group && result.side === side);
      const speedUps = chosen.map((result) => result.speedUp);
      const worstRoute = Math.max(...chosen.map((result) => result.routeRatio));
      const ratios = [geometricMean(speedUps), Math.min(...speedUps), worstRoute];
      summary(group, side, ...ratios.map(times));
    }
  }
}
