import { describe, expect, test } from "vitest";
import { spelled } from "../../wasm/facade/answers.ts";
import { language } from "../../web/i18n/index.ts";
import { beginning, Track } from "../../web/model/playback.ts";
import { puzzlesOf } from "../../web/puzzles/registry.ts";
import { stepOf } from "../../web/search/names.ts";
import { narrate } from "../../web/search/narrate.ts";
import { shownSearchOf } from "../../web/search/watcher.ts";
import { createRecorder } from "../../web/solver/recorder.ts";
import { core } from "../support/core.ts";

const recorder = createRecorder(core);
const mostPositions = 600;

/** The mistaken and the mended search at each position. */
function* positionsOf(subject, puzzle) {
  const { summaries, outlooks } = recorder.record(subject);
  const { verdict } = new Track(summaries);
  for (let position = beginning; position <= verdict; position++) {
    if (position === mostPositions) position = Math.max(position, verdict - 20);
    yield recorder
      .seek({ position, tree: false })
      .map((at, index) => shownSearchOf({ subject, puzzle, summaries, outlooks }, at, index));
  }
}

const claims = {
  en: {
    answer: /answer is (?:cost )?(-?[\d,]*\d)/,
    output: /(?:prints|takes|returns) (-?\d+)/,
    program: /program/,
  },
  ko: {
    answer: /답은 \D*?(-?[\d,]*\d)/,
    output: /(-?\d+)[을를] (?:출력|답으로|반환)/,
    program: /코드/,
  },
};

for (const puzzle of puzzlesOf(core.catalogue)) {
  const [judge] = puzzle.judges;
  describe.each(judge.mistakes.map(({ name }) => name))(`${puzzle.name}, %s`, (mistake) => {
    const maps = [
      core.lab.counterexample(judge.id, mistake),
      ...core.lab.checkUp(judge.id),
      ...puzzle.examples.slice(1).map(({ rows }) => core.fromRows(judge.id, rows)),
    ];

    test.each(Object.keys(claims))("in %s, no position says what is not so", (spoken) => {
      language.value = spoken;
      const { answer, output, program } = claims[spoken];
      const noFloor = puzzle.explainDeadEnd("lost_at_start");
      const untrue = [];
      for (const map of maps) {
        const right = core.answer(map);
        const printed = core.lab.printed(map, mistake);
        for (const [wrong, mended] of positionsOf({ map, mistake }, puzzle)) {
          const [told, toldMended] = [wrong, mended].map((search) =>
            narrate(search).replaceAll("*", ""),
          );
          const check = (holds, why) =>
            holds ||
            untrue.push(`${why}: ${core.signs(map)} at ${wrong.position}: ${told} | ${toldMended}`);
          const { position, summary } = wrong;
          const step = stepOf(wrong);
          const [, claimed] = told.replace(spelled(judge, -1), "-1").match(output) ?? [];
          check(!answer.test(told) && !told.includes(noFloor), "speaks for the judge");
          check(Number(claimed ?? printed) === printed, "another output");
          check(!claimed || position >= summary.length - 1, "ends, yet goes on");
          check(claimed || position < summary.length || !summary.finished, "no output");
          check(!step || step.outcome === "expanded" || program.test(told), "told as a fact");
          check(
            Number(toldMended.match(answer)?.[1].replaceAll(",", "") ?? right) === right,
            "another answer",
          );
          check(!/undefined|NaN/.test(told + toldMended), "a hole");
        }
      }
      expect(untrue.slice(0, 3)).toEqual([]);
    });
  });
}

test("a wrong search is told by its own answer, even where its route has become cheaper", () => {
  language.value = "en";
  const puzzle = puzzlesOf(core.catalogue).find(({ name }) => name === "cave");
  const map = core.fromRows("cave", "19111/19191/11191/99991/99991");
  const result = [...positionsOf({ map, algorithms: ["deque"] }, puzzle)]
    .map(([search]) => search)
    .find(({ position, summary }) => position === summary.length);
  expect(narrate(result)).toMatch(/ends with \*cost 17\*.*best route has \*cost 13\*.*too late/);
});
