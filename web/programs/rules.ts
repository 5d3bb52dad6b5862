// A puzzle's part of a program, written once for every language.
import type { JudgeInfo } from "../../wasm/facade/types.ts";
import { givenNumbers } from "../../wasm/languages/judge-form.ts";
import { type Code, lines, type Solution, type Template } from "../../wasm/languages/template.ts";

/** The mistake that a puzzle is known for, as a student's search would have it. */
export interface WrongSearch {
  mistake: string;
  /** With `draining`, a queue that goes on until it is empty. */
  frontier: "queue" | "deque" | "stack" | "draining";
  /** Whether a cell is closed at its first push, and not open to a cheaper way. */
  marksOnPush?: boolean;
  /** In place of the puzzle's. */
  move?: Code[];
}

export interface ProgramRules {
  /** What a state holds besides its cell: a variable's name, its number of values, its meaning. */
  layer?: { name: string; count: string; meaning: string; starts?: string[] };
  /** `MOVES` and its offsets, where they are not the four steps. */
  moves?: Code[];
  constants?: Code[];
  /** Those that `prepare` sets and fills. */
  numbers?: string[];
  arrays?: string[];
  /** The signs of the start and of the one goal, where the ends are neither given nor the corners. */
  ends?: [start: string, goal?: string];
  /** Of the state `u`, where there may be several starts. */
  isStart?: string;
  /** In place of the answer, once a search that stops at no goal has filled `dist`. */
  ending?: Code[];
  /** On a number line: how many states there are. A state `u` is its number, and a move sets `v`. */
  line?: string;
  /** Of `r` and `c`, where there may be several goals. */
  isGoal?: string;
  /** Runs once the ends are known. */
  prepare?: Code[];
  /** What the start costs, if anything. */
  first?: string;
  /** Move `m` from `r`, `c`: sets `nr`, `nc`, the cost `w` and any `new_` layer, or refuses. */
  move: Code[];
  /** For A*. Without it, the estimate is 0. */
  estimate?: string;
}

/** What a solution that counts regions needs. It scans the map once for each pass. */
export interface RegionRules extends Pick<ProgramRules, "moves"> {
  /** Of `r`, `c` and `level`: cells join if they have the same number, and 0 is closed. */
  kind: string;
  /** How many levels to try, from 0, where there are several. */
  levels?: string;
}

/** A language's template, with the lines that many puzzles share. */
export interface Writer extends Template {
  /** Gives the move up. */
  refuseIf(condition: string): string;
  /** To `nr`, `nc`, if that is on the map. */
  step: string;
  /** The same, if it is no wall. */
  openStep: string;
  withComment(line: string, text: string): string;
}

export type Programs = (code: Writer) => ProgramRules & { wrong: WrongSearch };

/** For a puzzle that has a solution to copy, but no wrong example. */
export type SolutionRules = (
  code: Writer,
  judge: JudgeInfo,
  output: Solution,
) => ProgramRules | RegionRules;

export const stepsToCorner = "rows - 1 - r + cols - 1 - c";

export const axisLayer = {
  name: "axis",
  count: "2",
  meaning: "the axis of arrival: 0 horizontal, 1 vertical",
  // The first direction is free.
  starts: ["0", "1"],
};

export const plainBfs = (mistake: string): WrongSearch => ({
  mistake,
  frontier: "queue",
  marksOnPush: true,
});

/** `refusal` is the statement that gives a move up. */
export function writerOf(template: Template, refusal = "continue"): Writer {
  const { when, statement, declare, not, inside, comment } = template;
  const refuseIf = (condition: string) => when([condition, statement(refusal)]);
  const step = lines(
    declare({ nr: "r + DR[m]", nc: "c + DC[m]" }),
    refuseIf(not(inside("nr", "nc"))),
  );
  return {
    ...template,
    refuseIf,
    step,
    openStep: lines(step, refuseIf("grid[nr][nc] == WALL")),
    withComment: (line, text) => `${line}  ${comment(text)}`,
  };
}

/** What a program's first comment calls it. */
export const titleOf = ({ id, rules }: JudgeInfo): string => (rules ? "Your own rules" : id);

export function wallConstant({ constant }: Template, { form }: JudgeInfo): string | undefined {
  if (form.wall === "") return undefined;
  return constant("WALL", form.numbers ? Number(form.wall) : { sign: form.wall });
}

/** The rows of `grid`, in which floors follow one another. */
export const heightOf = (judge: JudgeInfo): string =>
  givenNumbers(judge).includes("floors") ? "floors * rows" : "rows";

export const fourSteps = ({ constant, withComment }: Writer): Code[] => [
  withComment(constant("MOVES", 4), "left, right, up, down"),
  constant("DR", [0, 0, -1, 1]),
  constant("DC", [-1, 1, 0, 0]),
];

export const eightSteps = ({ constant, withComment }: Writer): Code[] => [
  withComment(constant("MOVES", 8), "four sides, then four corners"),
  constant("DR", [0, 0, -1, 1, -1, -1, 1, 1]),
  constant("DC", [-1, 1, 0, 0, -1, 1, -1, 1]),
];

export function stepsAndStairs(code: Writer): Pick<ProgramRules, "moves" | "move"> {
  const { constant, withComment, declare, refuseIf, not, or, inside } = code;
  return {
    moves: [
      withComment(constant("MOVES", 6), "four steps, then a floor down and up"),
      constant("DR", [0, 0, -1, 1, 0, 0]),
      constant("DC", [-1, 1, 0, 0, 0, 0]),
      constant("DF", [0, 0, 0, 0, -1, 1]),
    ],
    move: [
      code.comment("Row r of floor f is grid[f * rows + r]."),
      declare({ nr: "r + DR[m] + DF[m] * rows", nc: "c + DC[m]" }),
      refuseIf(not(inside("r % rows + DR[m]", "nc"))),
      refuseIf(or("nr < 0", "nr >= floors * rows", "grid[nr][nc] == WALL")),
      declare({ w: "1" }),
    ],
  };
}

function findEnds(code: Writer, judge: JudgeInfo, start: string, goal?: string): string {
  const { assign, repeat, when, and, sign } = code;
  const isAt = (end: string) => `grid[r][c] == ${sign(end)}`;
  const branches: Parameters<Writer["when"]> = [
    [and(isAt(start), "start_r < 0"), assign({ start_r: "r", start_c: "c" })],
  ];
  if (goal) branches.push([isAt(goal), assign({ goal_r: "r", goal_c: "c" })]);
  return lines(
    assign({ start_r: "-1" }),
    repeat("r", heightOf(judge), repeat("c", "cols", when(...branches))),
  );
}

/** What every search of the puzzle needs, with the blanks filled in. */
export function piecesOf(code: Writer, rules: ProgramRules, judge: JudgeInfo) {
  const { constant, and } = code;
  const { layer, ends: [start, goal] = [], constants = [], prepare = [] } = rules;
  const moves = rules.moves ?? fourSteps(code);
  const given = givenNumbers(judge).filter((name) => /_[rc]$/.test(name));
  const fromZero = Object.fromEntries(given.map((name) => [name, `${name} - 1`]));
  const from = start || given.length > 0 ? "start_r, start_c" : "0, 0";
  return {
    infinity: constant("INF", 1e9),
    constants: lines(wallConstant(code, judge), ...moves, ...constants),
    numbers: [
      ...(start ? ["start_r", "start_c"] : []),
      ...(goal ? ["goal_r", "goal_c"] : []),
      ...(rules.numbers ?? []),
    ],
    prepare: lines(
      start && findEnds(code, judge, start, goal),
      given.length > 0 && judge.form.firstIndex === 1 && code.assign(fromZero),
      ...prepare,
    ),
    from,
    starts: layer ? (layer.starts ?? ["0"]).map((at) => `${from}, ${at}`) : [from],
    // A judge that counts cells counts the first too.
    first: rules.first ?? String(judge.adds),
    isGoal:
      rules.isGoal ??
      (goal || given.length > 0
        ? and("r == goal_r", "c == goal_c")
        : and("r == rows - 1", "c == cols - 1")),
    /** Makes one number of a state. */
    state: code.define(
      "state",
      layer ? ["r", "c", layer.name] : ["r", "c"],
      "number",
      code.statement(
        `return ${layer ? `(r * cols + c) * ${layer.count} + ${layer.name}` : "r * cols + c"}`,
      ),
    ),
  };
}
