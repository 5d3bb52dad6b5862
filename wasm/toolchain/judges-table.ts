// The manual's table of judges, which follows the problem files.
import { readFileSync, writeFileSync } from "node:fs";
import { type PosedProblem, posedProblems } from "./problem-files.ts";

const page = "docs/puzzles.md";
const head = "| puzzle | judge | title | input | limits | answer |\n";

const quoted = (text: string) => `\`${text}\``;
const range = (least: number, most: number) =>
  [...new Set([least, most])].map((number) => number.toLocaleString("en")).join("–");
const listed = (...parts: unknown[]) => parts.filter(Boolean).join("; ");

const forms: Record<string, string> = {
  spaced: "spaced cells",
  strings: "strings",
  characters: "characters",
  points: "the places of the open cells",
  rectangles: "rectangles of walls",
  none: "no cells",
};
const cases: Record<string, string> = {
  counted: "maps follow their count",
  until_zeros: "maps follow until zeros",
};
const figures: Record<string, string> = {
  farthest: "greatest distance",
  distances: "every distance",
  regions: "count",
};

function inputOf(problem: PosedProblem): string {
  const { input, header, wall, k, ends, line, argument = "board" } = problem;
  if (line) return quoted(line.last === "given" ? "last start goal up down" : "start goal");
  const more = `${k ? ", k" : ""}${ends.at === "argument" ? ", start" : ""}`;
  const call = `${input.function ?? "solution"}(${argument}${more})`;
  return listed(
    (header ?? call).split("/").map(quoted).join(", then "),
    ends.at === "before" && "the ends",
    forms[input.form ?? ""],
    wall && input.form !== "points" && input.form !== "rectangles" && `${quoted(wall)} is a wall`,
    ends.at === "after" && "the ends",
    input.several_maps && "maps follow until a `0`",
    cases[input.cases ?? ""],
  );
}

function limitsOf(problem: PosedProblem): string {
  const { input, k, line, numbers } = problem;
  if (line) return `places ${range(line.first ?? 0, line.most)}`;
  return listed(
    `sides ${range(input.least_side, input.most_side)}`,
    problem.isSquare && "square",
    input.most_cells && `${range(problem.least_cells ?? 1, input.most_cells)} cells`,
    numbers && `numbers ${range(numbers.least ?? 0, numbers.most)}`,
    k && `K ${range(...k)}`,
  );
}

function answerOf({ input, answer, asks = "" }: PosedProblem): string {
  const figure = answer.returns ?? figures[asks] ?? `cost${input.counts_cells ? " + 1" : ""}`;
  return listed(
    answer.text ? quoted(answer.text) : `${input.several_maps ? "`Problem N:` " : ""}${figure}`,
    answer.most_cost && `at most ${answer.most_cost}`,
    answer.no_way && `${quoted(answer.no_way)} for no way`,
  );
}

function rowOf(problem: PosedProblem): string {
  const { puzzle, id, title, link } = problem;
  const names = [quoted(puzzle), quoted(id), link ? `[${title}](${link})` : title];
  return `| ${[...names, inputOf(problem), limitsOf(problem), answerOf(problem)].join(" | ")} |\n`;
}

function withTable(text: string): string {
  const start = text.indexOf(head);
  const rows = posedProblems().map(rowOf).join("");
  const after = text.slice(text.indexOf("\n\n", start) + 1);
  return `${text.slice(0, start)}${head}${"| --- ".repeat(6)}|\n${rows}${after}`;
}

export function writeJudgesTable(): void {
  writeFileSync(page, withTable(readFileSync(page, "utf8")));
}

export function judgesTableFaults(): string[] {
  const text = readFileSync(page, "utf8");
  return withTable(text) === text ? [] : [`${page} is behind core/problems. Run npm run format.`];
}
