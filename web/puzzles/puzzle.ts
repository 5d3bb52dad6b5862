import { computed } from "@preact/signals";
import { spelled } from "../../wasm/facade/answers.ts";
import type {
  Cell,
  DeadEndCause,
  GridMap,
  JudgeInfo,
  Listing,
  PuzzleInfo,
} from "../../wasm/facade/types.ts";
import type { MistakeWords } from "../../wasm/messages/en/mistakes.ts";
import { mistakeWords, phraseDeadEnd } from "../../wasm/messages/phrase.ts";
import type { DrawnKind, Look } from "../board/look.ts";
import { type Language, language, t } from "../i18n/index.ts";
import { placeIn } from "../model/grid-map.ts";
import { commonFaults, type Fault, type Faults } from "../programs/faults.ts";
import type { Programs, SolutionRules } from "../programs/rules.ts";
import { en as enMoves } from "./any-moves/en.ts";
import { ko as koMoves } from "./any-moves/ko.ts";
import { facingLook } from "./any-moves/look.ts";
import { en } from "./defaults/en.ts";
import { ko } from "./defaults/ko.ts";
import { defaultLook } from "./defaults/look.ts";
import { en as enIdeas } from "./ideas/en.ts";
import { ko as koIdeas } from "./ideas/ko.ts";
import { ideaLook } from "./ideas/look.ts";
import { type ExtraWords, type OwnWords, type PuzzleWords, wordsFrom } from "./words.ts";

/** What a built-in puzzle's folder adds to its problem file. */
export interface PuzzleExtras {
  /** Where it differs from the look that follows from the catalogue. */
  look?: Partial<Look>;
  /** For each of its kinds of cell, where that differs from the look of its role. */
  kindLooks?: Pick<DrawnKind, "ink" | "shape">[];
  /** A solution to copy, and a wrong example. */
  programs?: Programs;
  /** Only a solution to copy. */
  solution?: SolutionRules;
  /** For its own mistakes, and for shared ones that it writes in another way. */
  faults?: Faults;
  wording?: Record<Language, ExtraWords>;
}

export interface PuzzleDefinition extends PuzzleExtras {
  examples: Listing["examples"];
  family?: string;
  wording: Record<Language, OwnWords>;
}

interface PhrasedAnswer {
  printed: number;
  headline: string;
  note: string;
}

/** All that the page knows of a puzzle. Code is handed one, and does not look it up by name. */
export interface Puzzle extends PuzzleInfo, PuzzleDefinition {
  look: Look;
  /** In the page's language. Whatever reads these three follows a change of it. */
  readonly words: PuzzleWords;
  explainDeadEnd(cause: DeadEndCause): string;
  explainMistake(name: string): MistakeWords;
  /** A best route's cost as the map's judge counts it. The note is empty if that is the cost. */
  phraseAnswer(map: Pick<GridMap, "judge">, cost: number): PhrasedAnswer;
  /** What the judge wants, if that is one number, and otherwise the headline. */
  quoteAnswer(map: Pick<GridMap, "judge">, cost: number | null): string;
  /** A sentence on what the judge wants where there is no way. */
  phraseNoWay(map: Pick<GridMap, "judge">): string;
  /** Such as "Row 2, column 3". */
  nameCell(map: GridMap, cell: Cell): string;
  judgeOf(map: Pick<GridMap, "judge">): JudgeInfo;
  faultOf(map: Pick<GridMap, "judge">, mistake: string): Fault | undefined;
}

const sources = { en: [en, enMoves, enIdeas], ko: [ko, koMoves, koIdeas] } as const;

export function createPuzzle(info: PuzzleInfo, definition: PuzzleDefinition): Puzzle {
  // The usual words know steps, slides and the moves of the puzzles that have programs.
  const hasOtherMoves =
    info.name === "own" ||
    (!definition.programs &&
      info.moveShapes.length > 0 &&
      (info.moves.length !== 4 || info.facings.length > 1));
  function wordsIn(name: Language): PuzzleWords {
    const [usual, anyMoves, ideas] = sources[name];
    const own = definition.wording[name];
    const more = [hasOtherMoves && !info.line ? anyMoves(info) : {}, ...ideas(info)];
    return wordsFrom(usual(info, own.gist), more, own);
  }
  const usualLook = defaultLook(info);
  const kinds = usualLook.kinds.map((kind, at) => ({ ...kind, ...definition.kindLooks?.[at] }));
  // Made when first asked for, since the page starts with every puzzle and shows one.
  const wording = computed(() => wordsIn(language.value));
  const words = () => wording.value;
  const judgeOf: Puzzle["judgeOf"] = ({ judge }) =>
    info.judges.find(({ id }) => id === judge) ?? info.judges[0];
  return {
    ...info,
    ...definition,
    look: { ...usualLook, kinds, ...facingLook(info), ...ideaLook(info), ...definition.look },
    get words() {
      return words();
    },
    explainDeadEnd: (cause) => phraseDeadEnd(t().shared, words(), cause),
    explainMistake: (name) => mistakeWords(t().shared, words(), name),
    phraseAnswer(map, cost) {
      const judge = judgeOf(map);
      const { label, adds } = judge;
      const [printed, plain] = [cost + adds, words().answer?.(cost, judge) ?? words().cost(cost)];
      if (adds === 0) return { printed, headline: plain, note: "" };
      const note = words().countsCells(label, plain);
      return { printed, headline: words().cells(printed), note };
    },
    quoteAnswer(map, cost) {
      const judge = judgeOf(map);
      if (cost === null || judge.answer.isNumber)
        return spelled(judge, cost === null ? -1 : cost + judge.adds);
      return words().answer?.(cost, judge) ?? words().cost(cost);
    },
    phraseNoWay: (map) => t().edit.judgePrints(spelled(judgeOf(map), -1)),
    nameCell: (map, cell) => t().board.cell(placeIn(map, info, cell)),
    judgeOf,
    faultOf: (map, mistake) =>
      definition.faults?.[mistake] ?? commonFaults(judgeOf(map), info.algorithm)[mistake],
  };
}
