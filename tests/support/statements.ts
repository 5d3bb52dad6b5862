// What each judge that has no referee promises of its input. It shares only the problem files with the core, whose
// tests it checks.
import { type PosedProblem, posedProblems } from "../../wasm/toolchain/problem-files.ts";
import { referees } from "./referees/index.ts";

export type Range = [least: number, most: number];

export interface Statement {
  /** The lines before the rows with `/` between, or `caves` for several maps, or `arguments`. */
  form: string;
  spaced?: boolean;
  sides: Range;
  cells?: Range;
  square?: boolean;
  /** The usual cells, from the easiest to cross to the hardest. */
  signs: string;
  wall?: string;
  /** Where the ends have no signs, they are the first and the last cell, and are no walls. */
  ends?: [start: string, goal: string];
  severalGoals?: boolean;
  k?: Range;
  kWithinCells?: boolean;
  /** Steps between open cells join the ends. */
  connected?: boolean;
}

function statementOf(problem: PosedProblem): Statement {
  const { input, ends, wall, cells, moves = [], least_cells = 1 } = problem;
  const crossesWalls = problem.code === "walls" || moves.some(({ onto }) => onto);
  const open = cells.filter(({ sign }) => sign !== wall);
  return {
    form: input.several_maps ? "caves" : (problem.header ?? "arguments"),
    spaced: input.form === "spaced",
    sides: [input.least_side, input.most_side],
    cells: [least_cells, input.most_cells ?? input.most_side ** 2],
    square: problem.isSquare,
    signs: open.map(({ sign, door = "" }) => sign + door).join("") + (wall ?? ""),
    wall,
    ends: ends.start && ends.goal ? [ends.start, ends.goal] : undefined,
    severalGoals: ends.several,
    k: problem.k,
    kWithinCells: problem.k_within_cells,
    connected: input.solvable && !crossesWalls,
  };
}

export const statements: Record<string, Statement> = Object.fromEntries(
  posedProblems()
    .filter(({ id }) => !referees[id])
    .map((problem) => [problem.id, statementOf(problem)]),
);

/** One map, a character a cell. `k` is 0 where there is none. */
export interface Case {
  rows: string[];
  k: number;
}

function must(holds: boolean, what: string): void {
  if (!holds) throw new Error(`The input is not in the judge's form: ${what}`);
}

function argumentsIn(text: string, statement: Statement): Case {
  const [grid, k = 0, ...rest] = JSON.parse(`[${text.replace(/\w+ = /g, "")}]`);
  must(rest.length === 0 && (k === 0 || statement.k !== undefined), "too many arguments");
  const rowOf = (row: string | number[]) => (typeof row === "string" ? row : row.join(""));
  return { rows: grid.map(rowOf), k };
}

/** Throws unless the text is exactly in the statement's form. */
export function casesIn(text: string, statement: Statement): Case[] {
  const { form, spaced } = statement;
  if (form === "arguments") return [argumentsIn(text, statement)];
  const lines = text.split("\n").reverse();
  const next = () => lines.pop() ?? "";
  const cases: Case[] = [];
  do {
    const given: Record<string, number> = { k: statement.k?.[0] ?? 0 };
    for (const names of (form === "caves" ? "side" : form).split("/")) {
      const numbers = next().split(" ");
      must(numbers.length === names.split(" ").length, `a line of ${names}`);
      for (const [at, name] of names.split(" ").entries()) given[name] = Number(numbers[at]);
    }
    const { side = 0, rows: height = side, cols = side, k = 0 } = given;
    const rows = Array.from({ length: height }, () => next().split(spaced ? " " : ""));
    must(
      rows.every((row) => row.length === cols),
      `${cols} cells a row`,
    );
    cases.push({ rows: rows.map((row) => row.join("")), k });
  } while (form === "caves" && lines.length > 2);
  must(lines.reverse().join("\n") === (form === "caves" ? "0\n" : ""), "its end");
  return cases;
}

function areJoined(
  cells: string,
  cols: number,
  wall: string | undefined,
  from: number,
  to: number,
) {
  const reached = new Set([from]);
  for (const at of reached) {
    const beside = [at % cols > 0 ? at - 1 : -1, (at + 1) % cols > 0 ? at + 1 : -1];
    for (const next of [...beside, at - cols, at + cols])
      if (cells[next] !== undefined && cells[next] !== wall) reached.add(next);
  }
  return reached.has(to);
}

/** The first promise that it breaks, if any. */
export function brokenPromise({ rows, k }: Case, statement: Statement): string | undefined {
  const { sides, signs, wall, ends } = statement;
  const cols = rows[0]?.length ?? 0;
  const cells = rows.join("");
  const within = (value: number, [least, most]: Range) => value >= least && value <= most;
  const count = (sign: string) => cells.split(sign).length - 1;

  if (rows.some((row) => row.length !== cols)) return "rows of one length";
  if (!within(rows.length, sides) || !within(cols, sides)) return "sides";
  if (statement.cells && !within(cells.length, statement.cells)) return "cells";
  if (statement.square && rows.length !== cols) return "square";
  if (!Number.isInteger(k) || !within(k, statement.k ?? [0, 0])) return "k";
  if (statement.kWithinCells && k > cells.length) return "k within the cells";
  if (![...new Set(cells)].every((sign) => signs.includes(sign) || ends?.includes(sign)))
    return "signs";

  const from = ends ? cells.indexOf(ends[0]) : 0;
  const to = ends ? cells.lastIndexOf(ends[1]) : cells.length - 1;
  if (ends) {
    const each = ends[0] === ends[1] ? 2 : 1;
    const goals = statement.severalGoals ? Math.min(count(ends[1]), 1) : count(ends[1]);
    if (count(ends[0]) !== each || goals !== each) return "the count of ends";
  }
  if (cells[from] === wall || cells[to] === wall) return "open ends";
  if (statement.connected && !areJoined(cells, cols, wall, from, to)) return "a route";
  return undefined;
}
