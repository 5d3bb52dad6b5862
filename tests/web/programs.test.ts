import { beforeAll, describe, expect, test } from "vitest";
import { countsRegions } from "../../wasm/facade/answers.ts";
import { languageNames } from "../../wasm/languages/registry.ts";
import { fullProgram, hasSolution } from "../../web/programs/full-program.ts";
import { listingLanguages } from "../../web/programs/listings.ts";
import { puzzlesOf } from "../../web/puzzles/registry.ts";
import { hasWrongExample, starter, wrongExample } from "../../web/puzzles/starters.ts";
import { batchOf } from "../support/batches.ts";
import { core } from "../support/core.ts";
import { wrapProgram } from "../support/wrap.ts";
import { mistakeOfExample } from "../support/wrong-examples.ts";

const { lab } = core;
const inputOf = (map) => lab.trialTexts(map).input;
const knownTrials = {};
function knownMaps({ id }) {
  knownTrials[id] ??= lab.knownTrials(id);
  return knownTrials[id].map(({ map }) => map);
}
const numberIn = (output) => Number(output.match(/-?\d+(?=\n$)/)[0]);

const isBestRoute = (map, output) =>
  output === lab.trialTexts(map).output || lab.hasBestRoute(map, output);

function solution(puzzle, judge, language, algorithm) {
  const maps = [
    ...knownMaps(judge),
    ...Array.from({ length: 24 }, (_, index) => lab.randomTrial(judge.id, 1, index * 5)),
  ];
  if (algorithm === puzzle.algorithm && puzzle.programs) {
    const side = Math.min(judge.side, language === "cpp" ? 1000 : 100);
    const cols = Math.min(side, (judge.mostCells || side * side) / side);
    maps.push(core.generate({ puzzle: judge.id, rows: side, cols, shape: "caves", seed: 1 }).map);
  }
  return {
    title: `the ${judge.id} solution with ${algorithm} prints what that search finds`,
    source: fullProgram(puzzle, judge, language, algorithm),
    maps,
    check(outputs) {
      if (judge.answer.text.includes("{route}"))
        expect(maps.filter((map, at) => !isBestRoute(map, outputs[at])).map(inputOf)).toEqual([]);
      else if (puzzle.rightAlgorithms.includes(algorithm))
        // A row of sizes ends in a space, which judges pass over.
        expect(outputs.map((output) => output.replace(/ $/, "\n"))).toEqual(
          maps.map((map) => lab.trialTexts(map).output),
        );
      else
        expect(outputs.map(numberIn)).toEqual(
          maps.map((map) => core.solve(map, algorithm).cost ?? -1),
        );
    },
  };
}

function wrong(judge, language) {
  const mistake = mistakeOfExample(judge.puzzle);
  const maps = knownMaps(judge);
  return {
    title: `the wrong example for ${judge.id} is diagnosed as ${mistake}`,
    source: wrongExample(judge, language),
    maps,
    check(outputs) {
      expect(outputs.map(numberIn)).not.toEqual(maps.map((map) => core.answer(map)));
      const seen = maps.map((map, index) => ({ map, printed: numberIn(outputs[index]) }));
      expect(lab.diagnose(seen).map(({ name }) => name)).toContain(mistake);
    },
  };
}

/** The solutions and the wrong examples take their input by the same lines. */
function empty(judge, language) {
  const [map] = knownMaps(judge);
  return {
    title: `the starter for ${judge.id} answers -1 in the judge's form`,
    source: starter(judge, language),
    maps: [map],
    check([output]) {
      const texts = lab.trialTexts(map);
      const { isNumber, noWay } = judge.answer;
      const wanted = noWay
        ? texts.output.replace(/.+/g, noWay)
        : texts.output.replace(/-?\d+$/gm, "-1");
      // Where the answer is more than a number, printing it is left to the student.
      if (isNumber) expect(output).toBe(wanted);
      else expect(output).toMatch(judge.function ? /^\[\[[\d,[\]]+\n$/ : /^$/);
    },
  };
}

test("every puzzle has a solution to copy", () => {
  expect(puzzlesOf(core.catalogue).filter((puzzle) => !hasSolution(puzzle))).toEqual([]);
});

describe.each(languageNames)("in %s", (language) => {
  const cases = puzzlesOf(core.catalogue).flatMap((puzzle) =>
    puzzle.judges.flatMap((judge, index) => {
      // The loops do not depend on the judge, so a puzzle's first tries them all.
      const all = puzzle.programs ? core.catalogue.algorithms : [puzzle.algorithm, "astar"];
      const algorithms = index === 0 && !countsRegions(puzzle) ? all : [puzzle.algorithm];
      return [
        ...(hasSolution(puzzle) && listingLanguages.includes(language) ? algorithms : []).map(
          (algorithm) => solution(puzzle, judge, language, algorithm),
        ),
        ...(hasWrongExample(judge) ? [wrong(judge, language)] : []),
        empty(judge, language),
      ].map((made) => ({ ...made, judge }));
    }),
  );

  let outputsOf = null;
  beforeAll(async () => {
    outputsOf = await batchOf[language](
      cases.map(({ source, judge }) => wrapProgram({ source, language, judge })),
    );
  }, 300_000);

  for (const [index, { title, maps, check }] of cases.entries())
    test(title, () => check(outputsOf(index, maps.map(inputOf))));
});
