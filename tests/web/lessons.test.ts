import { describe, expect, test } from "vitest";
import { puzzleInfo } from "../../wasm/facade/catalogue.ts";
import { language, languages } from "../../web/i18n/index.ts";
import { lessonSets, pageOf } from "../../web/lessons/built-in.ts";
import { classId, lessons } from "../../web/lessons/lessons.ts";
import { bitAt } from "../../web/model/grid-map.ts";
import { Progress, tasksOf } from "../../web/model/progress.ts";
import { factOf } from "../../web/solver/facts.ts";
import { core } from "../support/core.ts";

const parts = Object.entries(lessons).flatMap(([lesson, its]) =>
  its.map((part) => [lesson, part.id, part]),
);

describe.each(parts)("%s, %s", (lesson, _, part) => {
  const map = core.decode(part.map);

  test.each(languages)("in %s, every number that it states is the solver's", (spoken) => {
    language.value = spoken;
    const facts = Object.entries(part.facts ?? {});
    for (const [name, fact] of facts) expect(factOf(core, map, fact), name).toBe(fact.is);

    const marked = Object.fromEntries(facts.map(([name]) => [name, { is: "§" }]));
    const { title, note, ask, after } = pageOf(lesson, { ...part, facts: marked });
    const words = [title, note, ask, after].join(" ");
    // Korean writes the rules' own 0, 1 and -1 as digits, where English has words.
    expect(words.replace(/비용이 1 |0 또는 1뿐|길이 없으면 -1/g, "")).not.toMatch(/\d/);
    expect(words.split("§").length - 1).toBe(facts.length);
  });

  test("the page is set up to show what it says", () => {
    const { task, params } = part;
    // The homework of the class is put in the usual words.
    expect(pageOf(lesson, part).ask !== undefined).toBe(task !== undefined && lesson !== classId);
    const fools = (mistake) => core.lab.printed(map, mistake) !== (core.cost(map) ?? -1);
    if (params.mistake) expect(fools(params.mistake)).toBe(true);
    if (task?.kind === "fool") expect(fools(task.mistake)).toBe(false);
    if (task?.kind === "play") expect(core.cost(map)).not.toBeNull();
    for (const query of [task?.query, ...Object.values(part.facts ?? {})]) {
      if (query?.step === undefined) continue;
      expect([query.algorithm, query.step]).toEqual([
        params.algorithm ?? puzzleInfo(core.catalogue, map.puzzle).algorithm,
        Number(params.step),
      ]);
      // A question about the frontier needs different costs to be in it.
      expect(factOf(core, map, { ...query, of: "most" })).toBeGreaterThan(
        factOf(core, map, { ...query, of: "least" }),
      );
    }
  });
});

test("in the lesson on weights, the deque does get the cave wrong", () => {
  const { map, facts } = lessons.weights.find(({ id }) => id === "heap");
  const { cost } = core.solve(core.decode(map), "deque");
  expect(cost).toBeGreaterThan(facts.best.is);
});

test("what the first lessons say of their counts is so", () => {
  for (const id of ["plain-bfs", "regions", "many-starts"]) {
    const { map: code, task } = lessons[id].find((part) => part.id === "once");
    const map = core.decode(code);
    const cells = Array.from({ length: map.rows * map.cols }, (_, at) => at);
    const open = cells.filter(
      (at) => !bitAt(map.walls, map.cols, (at / map.cols) | 0, at % map.cols),
    );
    expect(factOf(core, map, task.query), id).toBe(open.length);
  }
  const [sides, , , corners] = lessons.regions.map(({ map }) => core.decode(map));
  expect(corners.walls).toEqual(sides.walls);
  const { map, facts } = lessons["plain-bfs"].at(-1);
  expect(facts.stack.is).toBeGreaterThan(core.answer(core.decode(map)));
});

test("stored progress opens, and is kept for the visit when storage is blocked", () => {
  const states = lessonSets.value.find(({ id }) => id === "states");
  const stored = { "flipbeam.lesson.states.play": "1" };
  const progress = new Progress({
    keys: () => Object.keys(stored),
    get: (key) => stored[key],
    set: () => false,
  });
  expect(tasksOf(progress, states)).toMatchObject({
    done: 1,
    all: 2,
    firstUndone: { id: "by-cell" },
  });
  progress.markDone("states", "by-cell");
  expect(tasksOf(progress, states).done).toBe(2);
});
