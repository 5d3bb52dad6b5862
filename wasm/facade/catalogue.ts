// What wasm/bindings/catalogue.cpp says of the puzzles, their judges and the core's limits.

import type { Algorithm, Cell, JudgeId, PuzzleName, Shape } from "../bindings/types.ts";
import { oneOf } from "./arguments.ts";
import type { ActionInfo, Direction } from "./route.ts";
import { isOwnId, type OwnId, type RuleField } from "./rules.ts";

export interface MistakeInfo {
  name: string;
  /** It is right, but takes too long. */
  slow: boolean;
}

export type Translated = Record<"en" | "ko", string>;

/** How a program takes a judge's input. */
export interface Form {
  /** The names on each line before the grid, where input is read. `n` is the side of a square. */
  header: string[];
  /** The lines after it. */
  footer: string[];
  /** The grid's name, where a function is given it. */
  argument?: string;
  /** Whether that function is a method of `Solution`. */
  method: boolean;
  /** How the cells are written. docs/rules.md has the words. */
  cells: "rows" | "spaced" | "lists" | "strings" | "characters" | "points" | "rectangles" | "none";
  cases: "one" | "counted" | "until_zeros";
  /** The name of a function's argument that is the start's row and column, or "". */
  startName: string;
  /** The number of the first row and column, where ends are numbered. */
  firstIndex: number;
  /** A blank line follows each floor. */
  partsFloors: boolean;
  /** Whether cells are numbers, and not characters. */
  numbers: boolean;
  /** Whether they are characters with spaces between. */
  spacedSigns: boolean;
  /** "" where there are no walls. */
  wall: string;
}

/** What a judge wants printed. */
export interface AnswerForm {
  asks: "route" | "farthest" | "distances" | "regions";
  /** With blanks such as `{cost}`, and `/` between lines. */
  text: string;
  /** In its place where there is no way. If it is empty, the cost is -1. */
  noWay: string;
  /** Whether one number is all that it says of a map. */
  isNumber: boolean;
}

/** What a judge promises of its cells. */
export interface Promises {
  /** Some cell has one of these signs, unless it is empty. */
  has: string;
  keysOnce: boolean;
  numbersOnce: boolean;
  walled: boolean;
}

export interface JudgeInfo {
  id: JudgeId;
  puzzle: PuzzleName;
  /** Such as "BOJ 2206". This, the title and the link are empty for someone's own rules. */
  label: string;
  title: Translated;
  /** To its statement. */
  link: string;
  /** Neither text has a last line end. */
  samples: { input: string; output: string }[];
  form: Form;
  /** The most rows, and the most columns, that it gives. */
  side: number;
  leastSide: number;
  /** 0 where only the sides are limited. */
  mostCells: number;
  square: boolean;
  /**
   * The puzzle's budget, if it has one. A fixed one is not in the input, and one that is
   * `withinCells` is also at most rows × columns.
   */
  parameters: { least: number; most: number; fixed: boolean; withinCells: boolean }[];
  /** Those of the puzzle's known mistakes that a program for this judge can have. */
  mistakes: MistakeInfo[];
  /** What it adds to a cost: 1 where it counts cells and not steps. */
  adds: number;
  answer: AnswerForm;
  promises: Promises;
  /** It asks for the way between two marked cells of one floor of signs, on which nothing else moves. */
  isPlainRoute: boolean;
  /** What a program defines, or "" where it reads input. */
  function: string;
  fileStem: string;
  /** Whether the problem was first set with files, STEM.in and STEM.out. Any other stem is ours. */
  hasFiles: boolean;
  /** Its limits on one run, or 0 where it states none. */
  seconds: number;
  megabytes: number;
  /** Whether it gives slower languages more than `seconds`. */
  extraTime: boolean;
  /** Only where they are someone's own. */
  rules?: RuleField[];
}

export interface KindInfo {
  name: string;
  sign: string;
  role: "ground" | "key" | "door" | "goal" | "start" | "hazard" | "ball" | "pad";
  /** A ground's digit; which key a key is, or a door needs. */
  number: number;
  arrow?: Direction;
  /** Of ground, where moves look at heights. */
  height: number;
  slippery: boolean;
}

export interface MoveShape {
  /** Its first step, or its jump. */
  by: Cell;
  /** Whether `by` is as seen facing up, and turns with the facing. */
  byFacing: boolean;
  /** Quarter turns clockwise, on the spot. */
  turn: number;
  /** How many floors up it goes, in place of `by`. */
  floors: number;
  /** It goes from a pad to its partner, in place of `by`. */
  teleports: boolean;
}

export interface PuzzleInfo {
  name: PuzzleName;
  judges: [JudgeInfo, ...JudgeInfo[]];
  /** What a map's `kinds` index. The first is blank. Empty where a cell is only open or a wall. */
  kinds: KindInfo[];
  parameters: { name: string; least: number; most: number }[];
  /** A map's layers are these, times its budget and its sets of keys. */
  facings: string[];
  moves: string[];
  /** For each move. Empty where the rules are code. */
  moveShapes: MoveShape[];
  leastMoveCost: number;
  mostMoveCost: number;
  actions: ActionInfo[];
  /** The simplest of `rightAlgorithms`. */
  algorithm: Algorithm;
  rightAlgorithms: Algorithm[];
  hasWalls: boolean;
  hasFloors: boolean;
  /** Only where each cell has a number, such as a height. */
  numbers?: { least: number; most: number };
  /** Only where the cells, in reading order, are the numbers of a line. */
  line?: { first: number; most: number };
  /** Where a route may end. docs/rules.md has the words. */
  exit: "goal" | "edge" | "off_edge" | "keys";
  endsMayBeWalls: boolean;
  /** A route costs what its worst move does, and not their sum. */
  costsWorstMove: boolean;
  /** A dearer route does not count. */
  mostCost?: number;
  /** What a facing given as 1, 2, 3 or 4 means. */
  numberedFacings: Direction[];
  /** Whether its rules are data, and so can be changed. */
  hasTable: boolean;
  fixedEnds: boolean;
  playedByPieces: boolean;
  /** Whether a challenge's level is its best score, and not its size. */
  levelIsScore: boolean;
}

interface Wording {
  name: string;
  teaches: string;
  gist: string;
  rules: string[];
  question?: string;
  credit?: string;
}

interface Example {
  title: Translated;
  /** In the signs of the puzzle's first judge, a line a row or with `/` between, after any `K:`. */
  rows: string;
}

/** How a built-in puzzle's file presents it. */
export interface Listing extends Record<keyof Translated, Wording> {
  /** A learner meets the lowest first. */
  order: number;
  /** The puzzle that it is a variant of, or "". */
  family: string;
  /** The page opens on the first. */
  examples: [Example, ...Example[]];
}

export interface Catalogue {
  puzzles: (PuzzleInfo & { listing: Listing })[];
  shapes: Shape[];
  algorithms: Algorithm[];
  longestSide: number;
  maxInputBytes: number;
  judgeBudget: number;
  maxStepSide: number;
  minLevel: number;
  maxLevel: number;
}

/** What may stand for a puzzle: its name, or the id of one of its judges. */
export const puzzleAndJudgeNames = ({ puzzles }: Catalogue): (PuzzleName | JudgeId)[] => [
  ...puzzles.map(({ name }) => name),
  ...puzzles.flatMap(({ judges }) => judges.map(({ id }) => id)),
];

/** The puzzles made from rule files that this thread has met, as its core described them. */
export const ownPuzzles = {
  known: new Map<string, PuzzleInfo>(),
  describe: (_id: OwnId): PuzzleInfo | undefined => undefined,
};

export function ownPuzzle(id: unknown): PuzzleInfo | undefined {
  if (!isOwnId(id)) return undefined;
  const info = ownPuzzles.known.get(id) ?? ownPuzzles.describe(id);
  if (info) ownPuzzles.known.set(id, info);
  return info;
}

/** A puzzle's name means its first judge. */
export function judgeInfo(catalogue: Catalogue, name: unknown): JudgeInfo {
  for (const { judges } of catalogue.puzzles)
    for (const judge of judges) if (judge.id === name || judge.puzzle === name) return judge;
  const own = ownPuzzle(name);
  return own?.judges[0] ?? (oneOf("puzzle", name, puzzleAndJudgeNames(catalogue)) as never);
}

export function puzzleInfo(catalogue: Catalogue, name: unknown): PuzzleInfo {
  const { puzzle } = judgeInfo(catalogue, name);
  return ownPuzzle(name) ?? (catalogue.puzzles.find((info) => info.name === puzzle) as PuzzleInfo);
}
