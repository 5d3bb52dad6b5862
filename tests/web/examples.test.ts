import { expect, test } from "vitest";
import { t } from "../../web/i18n/index.ts";
import { looks } from "../../web/puzzles/registry.ts";
import { core } from "../support/core.ts";

test.each(Object.entries(looks))(
  "%s: examples read cleanly, have titles, and open solved",
  (puzzle, look) => {
    for (const { rows } of look.examples) expect(core.read(rows, puzzle).warnings).toEqual([]);
    expect(look.examples.map(({ name }) => name)).toEqual(
      Object.keys(t().puzzles[puzzle].examples),
    );
    expect(core.cost(core.read(look.examples[0].rows).map)).toBeGreaterThan(1);
  },
);
