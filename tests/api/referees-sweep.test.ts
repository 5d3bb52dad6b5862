import { describe, expect, test } from "vitest";
import { core } from "../support/core.ts";
import { expectRefereeAgrees } from "../support/refereed.ts";
import { referees } from "../support/referees/index.ts";

const { lab } = core;
/** A referee takes seconds on more. */
const mostCells = 100_000;

describe.each(Object.keys(referees))("%s", (id) => {
  test("2,000 random tests are legal, and rightly answered", () => {
    const maps = Array.from({ length: 2000 }, (_, at) =>
      lab.randomTrial(id, 2 + (at >> 8), at % 256),
    );
    expect(new Set(maps.map(expectRefereeAgrees)).size).toBeGreaterThan(8);
  });

  test("so are its largest tests, or their top-left parts", () => {
    const maps = lab.worstTrials(id).map(({ map }) => {
      if (map.rows * map.cols <= mostCells || core.write(map).length < 100) return map;
      const side = map.floors > 1 ? 40 : 300;
      return core.resize(map, side, side, Math.min(map.floors, side));
    });
    const legal = maps.filter((map) => core.fitsJudge(map));
    expect(legal.map(expectRefereeAgrees).length).toBeGreaterThan(2);
  });
});
