import { type RuleValues, rowsOf } from "../../../wasm/facade/rules.ts";
import type { PuzzleInfo } from "../../../wasm/facade/types.ts";

export function tableOf({ judges: [{ rules = [], form }], numbers, kinds }: PuzzleInfo) {
  const one = (table: string): RuleValues => rowsOf(rules, table)[0] ?? {};
  const { header, footer } = form;
  return {
    name: `${one("").name}`,
    cells: rowsOf(rules, "cells"),
    moves: rowsOf(rules, "moves"),
    straight: one("straight"),
    /** A move that may climb this much may climb anything. */
    anyRise: numbers
      ? numbers.most - numbers.least
      : Math.max(0, ...kinds.map(({ height }) => height)),
    budget: one("budget"),
    ends: one("ends"),
    input: one("input"),
    line: one("line"),
    answer: one("answer"),
    /** The lines of the input, with `grid` for the rows. */
    lines: (grid: string) => [...header, grid, ...footer].filter(Boolean).join(" / "),
  };
}

export type Table = ReturnType<typeof tableOf>;
