// The saved problems that the catalogue lacks, and the tables of their recordings.
import { expect, test } from "vitest";
import { Recorder } from "../../wasm/sandbox/recorder.ts";
import { draftOf, ProblemStore } from "../../web/model/problem-store.ts";
import { ProgramStore } from "../../web/model/program-store.ts";
import { ArraySteps } from "../../web/modes/debug/other/tables.ts";
import { memoryStore } from "../support/storage.ts";

function browser(store = memoryStore()) {
  const programs = new ProgramStore(store);
  return { store, programs, problems: new ProblemStore(store, programs) };
}

function restore(from, to) {
  const viaFile = (all) => JSON.parse(JSON.stringify(all));
  to.programs.merge(viaFile(from.programs.all()));
  return to.problems.merge(viaFile(from.problems.all()));
}

const saved = { name: "Sums", input: "1", program: { source: "a()" }, second: { source: "b()" } };

test("restoring adds a problem once, and one that has changed here stays beside it", () => {
  const [old, fresh] = [browser(), browser()];
  old.problems.edit("x", saved);
  restore(old, fresh);
  restore(old, fresh);
  expect(fresh.problems.all()).toEqual(old.problems.all());
  fresh.problems.edit("x", { input: "2", program: { source: "c()" } });
  restore(old, fresh);
  restore(old, fresh);
  const both = Object.values(fresh.problems.all()).map((one) => one.input + one.program.source);
  expect(both.sort()).toEqual(["1a()", "2c()"]);
  expect(fresh.problems.merge({ y: 5 })).toBe(1);
});

test("a program that is pasted over stays in the history, until its problem is deleted", () => {
  const { store, programs, problems } = browser();
  problems.edit("x", saved);
  problems.edit("x", { second: { source: "c()" } }, true);
  expect(programs.earlier(draftOf("x", "second"))).toMatchObject([{ source: "b()" }]);
  problems.remove("x");
  expect(store.keys()).toEqual([]);
});

/** Line N of the program leaves the one variable with the Nth of these values. */
function tableAfter(...values) {
  const statements = values.map((_, at) => ({
    kind: "plain",
    line: at + 1,
    loops: 0,
    uses: [0],
    sets: at === 0 ? [0] : [],
  }));
  const sites = { variables: [{ name: "a", line: 1 }], statements, expressions: [] };
  const recorder = new Recorder(sites, { side: 33, mostEvents: 1000 });
  for (const [at, value] of values.entries()) recorder.after(at, [value]);
  const steps = new ArraySteps(recorder.result());
  const table = steps.tableAt(0, steps.last);
  return { ...table, lineOf: (...key) => steps.lineAt(table.cellAt(key).writer) };
}

test("a cell's writer moves with it through pushes and pops", () => {
  const { lineOf } = tableAfter([5], [5, 6], [5, 6, 7], [6, 7], [4, 6, 7]);
  expect([0, 1, 2].map((at) => lineOf(at))).toEqual([5, 2, 3]);
});

test("rows of text, ragged rows and dictionaries have cells and writers too", () => {
  const maze = tableAfter(["..", ".."], ["..", ".#"]);
  expect([maze.rows, maze.lineOf(1, 0), maze.lineOf(1, 1)]).toEqual([[0, 1], 1, 2]);
  const graph = tableAfter([[], []], [[1], []], [[1, 0], []]);
  expect([graph.lineOf(0, 1), graph.cellAt([1, 0])]).toEqual([3, undefined]);
  const counts = tableAfter(
    { map: [[9, 1]] },
    {
      map: [
        [9, 1],
        [2, 1],
      ],
    },
    {
      map: [
        [9, 2],
        [2, 1],
      ],
    },
  );
  expect([counts.cols, counts.lineOf(2), counts.lineOf(9)]).toEqual([[2, 9], 2, 3]);
});

test("only the used start of a long array is drawn, and it says so", () => {
  const blank = new Array(400).fill(0);
  expect(tableAfter(blank, blank.with(2, 7))).toMatchObject({ cols: [0, 1, 2, 3], isPart: true });
  expect(tableAfter([0, 0, 0], [1, 0, 0])).toMatchObject({ cols: [0, 1, 2], isPart: false });
});
