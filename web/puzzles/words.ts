import type { Direction } from "../../wasm/facade/route.ts";
import type { JudgeInfo, KindInfo, Layer, Step } from "../../wasm/facade/types.ts";
import type { Explanations } from "../../wasm/messages/phrase.ts";

export interface MoveMade {
  from: string;
  to: string;
  /** One of the core's names for the puzzle's moves. */
  move: string;
  paid: boolean;
  cost: number;
  changesRow: boolean;
  /** What is held before it and after it. */
  before: Layer;
  after: Layer;
  /** The cell that it lands on, in a puzzle with kinds of cell. */
  onto: KindInfo | undefined;
}

interface MoveAdvised {
  move: string;
  /** Set if the move is paid for. */
  sign: string;
  cell: string;
  first: boolean;
}

/** What each language says about one puzzle. */
export interface PuzzleWords extends Explanations {
  name: string;
  /** One line, for choosing between puzzles. */
  teaches: string;
  question: string;
  /** With its unit, such as "2 flips". */
  cost(value: number): string;
  /** The same as a headline, where that says more. */
  answer?(value: number, judge: JudgeInfo): string;
  /** The headline where there is no answer. */
  noWay?: string;
  /** The answer of a judge that counts cells, and how it differs from the `cost`. */
  cells(value: number): string;
  countsCells(judge: string, cost: string): string;
  /** One line, under the answer. */
  gist: string;
  rules: readonly string[];
  /** Comes before the judges' titles. */
  credit: string;
  /** `paid` is empty where no move is marked. */
  legend: {
    start: string;
    goal: string;
    paid: string;
    scenery?: string;
    wall?: string;
    cells?: string;
  };
  /** How to change the map. */
  invitation: string;
  /** A paid move in the route list. */
  paidMove(direction: Direction, sign: string): string;
  /** In place of the list, when no move is marked; empty where none ever is. */
  freeRoute: string;
  /** Such as "key a". */
  kind(kind: KindInfo): string;
  /** The label of a parameter's control. */
  parameter(name: string): string;
  budgetLeft(left: number, all: number): string;
  /** What tells one of a cell's states from the others, such as "1 wall broken", on a map so wide. */
  layer(layer: Layer, cols: number): string;
  /** Pieces of the narration; `*` marks off what stands out. */
  moves: {
    /** A clause that ends at the state arrived in. */
    made(move: MoveMade): string;
    /** A whole sentence. */
    refused(from: string, move: string, why: Step["refusal"]): string;
    /** A clause that gives its price. */
    price(move: MoveMade): string;
  };
  /** Whether the quiz can ask where a move lands. */
  hasLandings?: boolean;
  play: {
    how: string;
    /** A button's label for each move. */
    controls: Record<string, string>;
    /** A whole sentence. */
    refused(why: Step["refusal"]): string;
    hint(advice: MoveAdvised): string;
    /** A clause to follow "by". */
    slip(advice: MoveAdvised): string;
  };
}

type Untold = "name" | "teaches" | "gist" | "rules";
type Group = "legend" | "moves" | "play";

/** What follows from the catalogue. */
export type DefaultWords = Omit<PuzzleWords, Untold>;

/** What a puzzle's folder can say better. */
export type ExtraWords = Partial<Omit<DefaultWords, Group>> & {
  [Name in Group]?: Partial<PuzzleWords[Name]>;
};

/** With all that does not follow, which a built-in puzzle has in its file. */
export type OwnWords = Pick<PuzzleWords, Untold> & ExtraWords;

/** Each of `more` goes over the usual words, and the puzzle's own over them all. */
export function wordsFrom(usual: DefaultWords, more: ExtraWords[], own: OwnWords): PuzzleWords {
  const all: ExtraWords[] = [usual, ...more, own];
  const group = <Name extends Group>(name: Name): PuzzleWords[Name] =>
    Object.assign({}, ...all.map((words) => words[name]));
  return {
    ...Object.assign({}, ...all),
    legend: group("legend"),
    moves: group("moves"),
    play: group("play"),
  };
}
