// Whatever the page's controls do to a map, the core and the storage both take the result.
import { expect, test } from "vitest";
import { puzzleInfo } from "../../wasm/facade/catalogue.ts";
import { ProblemError } from "../../wasm/facade/errors.ts";
import { MapDocument, newVersion } from "../../web/model/document.ts";
import { cleared } from "../../web/model/drawing.ts";
import { wall } from "../../web/model/grid-map.ts";
import { readSavedMap, writeSavedMap } from "../../web/model/saved-map.ts";
import { beginTool } from "../../web/modes/edit/tools.ts";
import { rules as released } from "../released/966aedd/fixtures.ts";
import { core } from "../support/core.ts";
import { seeded } from "../support/own-rules.ts";
import { referees } from "../support/referees/index.ts";

const { catalogue } = core;
const withStep = (tables) => `version = 1\n${tables}\n[[moves]]\ngo = "step"\n`;
const digits = 'cells = [{ sign = "1" }, { sign = "2", cost = 2 }]';
const keys =
  'cells = [{ sign = "." }, { sign = "#", is = "wall" }, { sign = "a", is = "key", door = "A" }]';
const files = [
  ...Object.values(released).map(({ file }) => file),
  withStep(`${digits}\nends = { at = "after" }`),
  withStep(`${digits}\nends = { at = "before", may_meet = true }`),
  withStep(`${keys}\nends = { at = "signs", several = true, all_keys = true }`),
  withStep(`${keys}\nends = { at = "signs", start = "C", goal = "C" }`),
  withStep(`${keys}\nends = { at = "after", start_facing = "given" }`),
  `${withStep(keys)}[[moves]]\ngo = "jump"\nspends = true\n[budget]\nmost = 3`,
  `${withStep(keys)}[[moves]]\ngo = "jump"\nspends = true\n[budget]\ngiven = "own_line"\nleast = 2\nmost = 3`,
];
const own = files.map((file) => core.rules.ofText(file).judge);
const builtIn = catalogue.puzzles.flatMap(({ judges }) => judges.map(({ id }) => id));

function changesFor(random) {
  const any = (list) => list[random(list.length)];
  const infoOf = (map) => puzzleInfo(catalogue, map.judge);
  const cellOf = (map) => ({ row: random(map.rows), col: random(map.cols) });
  const sizeFor = (map) => {
    const [rows, cols] = [1 + random(5), 1 + random(5)];
    return {
      rows,
      cols: infoOf(map).judges.find(({ id }) => id === map.judge).square ? rows : cols,
    };
  };
  function draw(map) {
    const info = infoOf(map);
    const document = new MapDocument(newVersion(map, "drawn"));
    const brush = info.numbers
      ? info.numbers.most - info.numbers.least
      : any([...(info.hasWalls ? [wall] : []), ...info.kinds.keys()]);
    const cell = any([map.start, map.goal, cellOf(map)].filter(({ row }) => row >= 0));
    const press = { cell, secondary: random(6) === 0 };
    const tool = any(["wall", "erase", "line", "box", "fill"]);
    const gesture = beginTool(document, tool, press, brush, info);
    if (!gesture) return map;
    for (let moves = random(3); moves > 0; moves--) gesture.move(cellOf(map));
    gesture.end();
    return document.map.value;
  }
  return {
    draw,
    drawMore: draw,
    cleared: (map) => cleared(map, infoOf(map)),
    resize: (map) => core.resize(map, ...Object.values(sizeFor(map))),
    generate: (map) =>
      core.generate({
        puzzle: map.judge,
        ...sizeFor(map),
        shape: any(catalogue.shapes),
        seed: random(99),
      }).map,
    judge: (map) => core.withJudge(map, any(infoOf(map).judges).id),
    rules: (map) => (infoOf(map).hasTable && random(3) === 0 ? core.withRules(map, any(own)) : map),
    parameter(map) {
      const index = random(map.parameters.length || 1);
      const { least = 0, most = 0 } = infoOf(map).parameters[index] ?? {};
      return core.withParameter(map, index, Math.min(least + random(6), most));
    },
  };
}

test.each([...builtIn, ...own].map((judge, seed) => [seed, judge]))(
  "every change leaves a map that is valid and can be saved: walk %i",
  (seed, judge) => {
    const random = seeded(seed + 1);
    const changes = Object.entries(changesFor(random));
    for (let walk = 0; walk < (referees[judge] ? 4 : 12); walk++) {
      let { map } = core.generate({
        puzzle: judge,
        rows: 4,
        cols: 4,
        shape: "scatter",
        seed: walk,
      });
      for (let step = 0; step < 25; step++) {
        const [name, change] = changes[random(changes.length)];
        try {
          map = change(map);
        } catch (error) {
          // A refusal changes nothing.
          if (!(error instanceof ProblemError)) throw error;
        }
        const saved = { map, origin: "drawn", savedAt: 1 };
        const text = writeSavedMap(saved);
        expect(readSavedMap(JSON.parse(text), core), `${name}: ${text}`).toEqual(saved);
        expect(() => core.write(map), `${name}: ${text}`).not.toThrow();
      }
    }
  },
);

test("a map that the release saved with a K that its rules forbid opens, with their K", () => {
  const map = core.decode(released["like boj-2206"].link.replace("#map=", ""));
  expect(() => core.withParameter(map, 0, 2)).toThrow(ProblemError);
  const damaged = writeSavedMap({ map: { ...map, parameters: [2] }, origin: "drawn", savedAt: 1 });
  expect(readSavedMap({ ...JSON.parse(damaged), version: 3 }, core).map).toEqual(map);
});
