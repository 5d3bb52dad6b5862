import { describe, expect, test } from "vitest";
import { judgeInfo } from "../../wasm/facade/catalogue.ts";
import { core } from "../support/core.ts";
import { expectRefereeAgrees } from "../support/refereed.ts";
import { referees } from "../support/referees/index.ts";

const { lab } = core;

test.each([
  ["boj-7576", "2 2\n-1 -1\n-1 -1\n", "a tomato"],
  ["boj-2667", "1\n1\n", "within 5,25"],
  ["boj-1012", "1\n2 2 2\n0 0\n0 0\n", "no place twice"],
  ["boj-4963", "1 1\n1\n", "a line of 2 numbers"],
  ["boj-6593", "1 1 2\nSE\n0 0 0\n", "a blank line"],
  ["boj-4179", "1 2\nJJ\n", "one J"],
  ["boj-13460", "3 5\n#####\n.ORB#\n#####\n", "a wall all round"],
  ["boj-1726", "1 3\n0 1 0\n1 1 1\n1 3 1\n", "a route"],
  ["leetcode-200", "[[1]]", "the rows"],
  ["leetcode-778", "[[0,1],[1,2]]", "each height once"],
  ["leetcode-864", '["@ab","A.."]', "one B"],
])("the referee of %s refuses %j", (id, input, promise) => {
  expect(() => referees[id](input)).toThrow(promise);
});

describe.each(Object.keys(referees))("%s", (id) => {
  test("its samples, small tests and probes are legal, and rightly answered", () => {
    const maps = [
      ...lab.samples(id),
      ...lab.knownTrials(id).map(({ map }) => map),
      ...Array.from({ length: 100 }, (_, index) => lab.randomTrial(id, 1, index * 2)),
      ...lab.checkUp(id),
      ...lab.probes(id, 1),
    ];
    expect(new Set(maps.map(expectRefereeAgrees)).size).toBeGreaterThan(5);
    for (const map of maps) expect(core.decode(core.encode(map))).toEqual(map);
  });

  test("so is every candidate of the shrinker", async () => {
    let count = 0;
    for (let index = 0; index < 6; index++) {
      // Some shrink as far as they can, and some are held back now and then.
      await lab.shrink(lab.randomTrial(id, 3, index * 37), (candidate) => {
        expectRefereeAgrees(candidate);
        return ++count % (1 + (index % 3)) === 0;
      });
    }
    expect(count).toBeGreaterThan(5);
  });

  test("its examples have an answer", () => {
    const { puzzle } = judgeInfo(core.catalogue, id);
    const { listing, judges } = core.catalogue.puzzles.find(({ name }) => name === puzzle);
    const maps = listing.examples.map(({ rows }) => core.fromRows(judges[0].id, rows));
    expect(maps.filter((map) => !core.fitsJudge(map))).toEqual([]);
    expect(core.cost(maps[0])).toBeGreaterThan(1);
  });
});
