// fb.cost against the textbook's JavaScript, and fb.solve beside it: text in, answer out.
import { familyCases } from "../family-maps.ts";
import { ideaCases } from "../idea-maps.ts";
import { cases } from "../maps.ts";
import { figure, geometricMean, race, table, times } from "../measure.ts";
import { freshLibrary } from "../subjects.ts";
import { textbook } from "../textbook.ts";

const groups = {
  "gravity and laser": cases.filter(({ puzzle }) => puzzle !== "walls"),
  walls: cases.filter(({ puzzle }) => puzzle === "walls"),
  "rule tables": familyCases,
  "other questions and boards": ideaCases,
};

export async function baseline(): Promise<void> {
  const { subject: fb } = await freshLibrary();
  const row = table("map", "side", "textbook, ms", "`cost`, ms", "speed-up", "`solve`, ms");
  for (const [group, members] of Object.entries(groups)) {
    const speedUps = members.map(({ name, puzzle, side, text }) => {
      const input = text(side);
      const rounds = side > 500 ? 9 : 31;
      const cost = () => fb.cost(puzzle, input);
      const { ms } = race(rounds, { textbook: () => textbook(puzzle, input), cost });
      // A race of their own: whichever followed the textbook would alone find the caches cold.
      const { solve } = race(rounds, { cost, solve: () => fb.solve(puzzle, input).cost }).ms;
      const speedUp = ms.textbook / ms.cost;
      row(name, side, figure(ms.textbook), figure(ms.cost), times(speedUp), figure(solve));
      return speedUp;
    });
    row(`**${group}**, geometric mean`, "", "", "", `**${times(geometricMean(speedUps))}**`, "");
  }
}
