// Every map that a program is tried on keeps its statement's promises.
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { createDebugger } from "../../web/solver/debugger.ts";
import { fixedList } from "../bench/mutants/score.ts";
import { core } from "../support/core.ts";
import { brokenPromise, casesIn, statements } from "../support/statements.ts";

const { lab } = core;

function faultsIn(id, inputs) {
  expect(inputs.length).toBeGreaterThan(0);
  return inputs.flatMap((input) =>
    casesIn(input, statements[id]).flatMap((one) => {
      const broken = brokenPromise(one, statements[id]);
      return broken ? `${broken}: ${input.slice(0, 200)}` : [];
    }),
  );
}

const inputsOf = (maps) => maps.map((map) => lab.trialTexts(map).input);

test.each([
  ["leetcode-1293", "grid = [[0,0]], k = 3", "k within the cells"],
  ["leetcode-1293", "grid = [[0,0]], k = 0", "k"],
  ["boj-14442", "1 2 11\n00\n", "k"],
  ["boj-2206", "1 2\n01\n", "open ends"],
  ["boj-2178", "1 2\n11\n", "sides"],
  ["boj-2178", "2 2\n10\n01\n", "a route"],
  ["boj-6087", "3 1\nCCC\n", "the count of ends"],
  ["boj-1194", "1 3\n0a.\n", "the count of ends"],
  ["boj-1194", "1 3\n0g1\n", "signs"],
  ["programmers-1844", "[[1]]", "cells"],
  ["programmers-67259", "[[0,0,0,0],[0,0,0,0],[0,0,0,0]]", "square"],
])("the validator refuses for %s: %j", (id, input, promise) => {
  expect(faultsIn(id, [input])).toEqual([`${promise}: ${input}`]);
});

// The other judges' inputs go before their referees.
const judges = core.catalogue.puzzles.flatMap(({ judges }) => judges);
describe.each(judges.filter(({ id }) => statements[id]))("$id", (judge) => {
  const { id } = judge;

  test("the fixed list, other seeds, the probes and the check-up are legal", () => {
    const maps = [
      ...fixedList(core, judge),
      ...Array.from({ length: 300 }, (_, index) => lab.randomTrial(id, 2, index * 3)),
      ...lab.probes(id, 1),
      ...lab.checkUp(id),
      ...lab.calibrationMaps(id),
    ];
    expect(faultsIn(id, inputsOf(maps))).toEqual([]);
  });

  test("the test pack is legal", async () => {
    const pack = await createDebugger(core).testPack(id);
    const files = Object.entries(unzipSync(new Uint8Array(await pack.arrayBuffer())));
    const inputs = files.flatMap(([name, bytes]) => (name.endsWith(".in") ? strFromU8(bytes) : []));
    expect(inputs.length).toBeGreaterThan(5);
    expect(faultsIn(id, inputs)).toEqual([]);
  });

  test("every candidate of the shrinker is legal", async () => {
    const candidates = [];
    for (let index = 0; index < 40; index++) {
      const map = core.withParameter(
        lab.randomTrial(id, 3, index * 7),
        0,
        judge.parameters[0]?.least ?? 0,
      );
      const most = Math.min(judge.parameters[0]?.most ?? 0, map.rows * map.cols);
      // Some shrink as far as they can, and some are held back now and then.
      await lab.shrink(index % 2 ? map : core.withParameter(map, 0, most), (candidate) => {
        return candidates.push(candidate) % (1 + (index % 3)) === 0;
      });
    }
    expect(faultsIn(id, inputsOf(candidates))).toEqual([]);
  });
});
