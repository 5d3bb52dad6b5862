import { expect, test } from "vitest";
import { asksRoute } from "../../wasm/facade/answers.ts";
import { core } from "../support/core.ts";

const [left, right, , down] = [0, 1, 2, 3];

test("an arrow stays turned, so leaving it the same way again is free", () => {
  // Every arrow points left.
  const map = core.fromRows("arrows", "222/222");
  expect(core.play(map, [right, left, right])).toMatchObject({ spent: 1, moves: 3 });
  expect(core.play(map, [right, left, down]).spent).toBe(2);
  expect(core.play(map, [right, left]).turned).toEqual([{ at: { row: 0, col: 0 }, kind: 0 }]);
  expect(core.review(map, [right, left, right]).slip).toBeUndefined();
  expect(core.review(map, [right, left]).hint).toMatchObject({ move: right, total: 3 });
});

test("hints do not go round in circles where moves are free, even on a large map", () => {
  const rows = Array.from({ length: 230 }, () => "0".repeat(230)).join("/");
  const map = core.fromRows("walls", rows);
  const inputs = [...Array(225).fill(right), ...Array(225).fill(down)];
  for (let step = 0; step < 8; step++) inputs.push(core.review(map, inputs).hint.move);
  expect(core.play(map, inputs)).toMatchObject({ status: "won", spent: 0 });
});

const judges = core.catalogue.puzzles
  .filter((puzzle) => asksRoute(puzzle) && !puzzle.line)
  .flatMap((puzzle) => puzzle.judges);

test.each(judges)("a challenge for $id has that judge, its K, and its shape", (judge) => {
  let like = core.generate({ puzzle: judge.id, rows: 5, cols: 5, shape: "scatter", seed: 1 }).map;
  if (judge.parameters.some(({ fixed }) => !fixed)) like = core.withParameter(like, 0, 3);
  for (const level of [1, 3]) {
    const map = core.challenge(like, level, 7);
    expect(map).toMatchObject({ judge: judge.id, parameters: like.parameters });
    expect(core.fitsJudge(map)).toBe(true);
    expect(core.cost(map)).not.toBeNull();
  }
});

test("a K that the judge would never give is lowered to one that it would", () => {
  const like = core.withParameter(core.fromRows("leetcode-1293", "1:00/00"), 0, 100_000);
  const map = core.challenge(like, 2, 7);
  expect(map.parameters).toEqual([map.rows * map.cols]);
});
