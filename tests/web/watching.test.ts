import { describe, expect, test } from "vitest";
import { language, languages } from "../../web/i18n/index.ts";
import { beginning, Track } from "../../web/model/playback.ts";
import { phraseQuestion, pickQuestions } from "../../web/modes/watch/questions.ts";
import { puzzlesOf } from "../../web/puzzles/registry.ts";
import { boardsOf } from "../../web/search/boards.ts";
import { type Part, partAround, spotOf, statesOf } from "../../web/search/graph/planes.ts";
import { stateName, stateWords, stepOf } from "../../web/search/names.ts";
import { narrate } from "../../web/search/narrate.ts";
import { shownSearchOf } from "../../web/search/watcher.ts";
import { createRecorder } from "../../web/solver/recorder.ts";
import { core } from "../support/core.ts";

const recorder = createRecorder(core);
const puzzles = puzzlesOf(core.catalogue);

function watch(map, algorithm) {
  const subject = { map, algorithms: [algorithm] };
  const puzzle = puzzles.find(({ name }) => name === map.puzzle);
  const recorded = recorder.record(subject);
  const at = (position) =>
    shownSearchOf({ ...recorded, subject, puzzle }, recorder.seek({ position, tree: true })[0], 0);
  return { at, track: new Track(recorded.summaries) };
}

describe.each(puzzles.map((puzzle) => [puzzle.name, puzzle]))("%s", (name, puzzle) => {
  const map = core.fromRows(name, puzzle.examples[0].rows);

  test.each(core.catalogue.algorithms)(
    "%s is told whole, and owns up if it is wrong",
    (algorithm) => {
      const { at, track } = watch(map, algorithm);
      const result = at(track.verdict);
      const isWrong = result.summary.cost !== core.cost(map);
      expect(result.betterCost).toBe(isWrong ? core.cost(map) : undefined);
      const positions = Array.from({ length: 40 }, (_, index) => [index - 1, track.last - index]);
      const searches = positions.flat().map((position) => at(track.clamp(position)));
      for (const spoken of languages) {
        language.value = spoken;
        expect(searches.map(narrate).join()).not.toMatch(/undefined|NaN|\(\)/);
        expect(narrate(result)).toContain(puzzle.words.cost(core.cost(map)));
        expect(/wrong|틀렸/.test(narrate(result))).toBe(isWrong);
      }
    },
  );

  test("the board's estimates are those of the heap", () => {
    const { at } = watch(map, "astar");
    const { estimates } = at(beginning);
    const head = Array.from({ length: 30 }, (_, step) => at(step).snapshot.frontier.head).flat();
    expect(head.length).toBeGreaterThan(0);
    expect(head.map(({ state }) => estimates[state])).toEqual(head.map(({ estimate }) => estimate));
  });

  test("no two states share a name, short or in words", () => {
    const search = watch(map, puzzle.algorithm).at(beginning);
    const states = [...search.snapshot.states.keys()];
    for (const nameOf of [stateName, stateWords])
      expect(new Set(states.map((state) => nameOf(search, state))).size).toBe(states.length);
  });

  test.each([puzzle.algorithm, "astar"])(
    "each question on %s offers its answer among others",
    (algorithm) => {
      const { at } = watch(map, algorithm);
      const picks = pickQuestions(at(beginning), recorder.stepRange(0, 120));
      expect(picks.length).toBeGreaterThan(puzzle.judges[0].isPlainRoute ? 2 : 0);
      for (const pick of picks) {
        const { choices, answer } = phraseQuestion(at(pick.position), pick);
        expect(choices).toContain(answer);
        expect(new Set(choices).size).toBe(Math.max(2, choices.length));
      }
    },
  );

  test("the graph holds each move of the search as it is made, in however little room", () => {
    const { at, track } = watch(map, puzzle.algorithm);
    let part: Part | undefined;
    for (let position = 0; position < Math.min(track.verdict, 300); position++) {
      const search = at(position);
      const { from, to, moveCost, outcome } = stepOf(search);
      if (outcome !== "pushed" && outcome !== "no_better") continue;
      part = partAround(search, [from, to], { width: 240, height: 240 }, part);
      const { nodes, edges } = recorder.graph(statesOf(search, part));
      expect(spotOf(search, part, from)).toBeDefined();
      expect(nodes).toContain(from);
      expect(edges).toContainEqual({ from, to, cost: moveCost });
    }
  });
});

test("of many layers, the boards apart are reached ones, and hold the present state", () => {
  const { at, track } = watch(core.fromRows("keys", "ab.cd/e.0.f/##A##/##F#1/##..."), "bfs");
  const { summary, reachedLayers } = at(beginning);
  expect(summary.layers).toHaveLength(64);
  for (let position = 0; position < track.verdict; position += 37) {
    const search = at(position);
    const layers = boardsOf([search], "apart").map(({ layer }) => layer);
    expect(layers).toHaveLength(6);
    expect(reachedLayers).toEqual(expect.arrayContaining(layers));
    expect(layers).toContain(search.states.placeOf(stepOf(search).from).layer);
  }
});
