// A puzzle made from someone's own rules: all of it follows from them.
import type { PuzzleInfo } from "../../../wasm/facade/types.ts";
import { createPuzzle, type Puzzle } from "../puzzle.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";
import { type Table, tableOf } from "./table.ts";

/** Nothing but ground, with any ends in opposite corners. */
function blankRows(info: PuzzleInfo, { cells, ends }: Table): string {
  const {
    parameters,
    judges: [judge],
  } = info;
  if (info.line) return "";
  const numbers = parameters.map((_, index) => judge.parameters[index]?.least ?? 1);
  if (info.hasFloors) numbers.push(2);
  if (/before|after|argument/.test(`${ends.at}`))
    numbers.push(0, 0, ...("may_meet" in ends ? [5, 5] : []));
  const open = `${info.numbers?.least ?? cells[0]?.sign}`;
  const signs = [ends.start ?? open, ...Array(34).fill(open), ends.goal ?? open];
  const rows = [0, 1, 2, 3, 4, 5].map((row) =>
    signs.slice(6 * row, 6 * row + 6).join(info.numbers ? "," : ""),
  );
  return [...numbers, rows.join("/")].join(":");
}

const made = new WeakMap<PuzzleInfo, Puzzle>();

export function puzzleFromRules(info: PuzzleInfo): Puzzle {
  let puzzle = made.get(info);
  if (!puzzle) {
    const table = tableOf(info);
    puzzle = createPuzzle(info, {
      examples: [{ title: { en: "A blank map", ko: "빈 맵" }, rows: blankRows(info, table) }],
      wording: { en: en(info, table), ko: ko(info, table) },
    });
    made.set(info, puzzle);
  }
  return puzzle;
}
