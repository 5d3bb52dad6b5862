// Questions about the next step of a search. Every right answer is read from that step.
import { countsRegions } from "../../../wasm/facade/answers.ts";
import type { Step } from "../../../wasm/facade/types.ts";
import { t } from "../../i18n/index.ts";
import { cellWords, stateName } from "../../search/names.ts";
import { moveMade } from "../../search/narrate.ts";
import type { ShownSearch } from "../../search/watcher.ts";
import type { StepRange } from "../../solver/recorder.ts";

const kinds = ["end", "pop", "landing", "cost"] as const;
type Kind = (typeof kinds)[number];

export interface Pick {
  kind: Kind;
  /** The position from which `step` is the next. */
  position: number;
  step: Step;
}

export interface Question {
  text: string;
  choices: string[];
  answer: string;
  because: string;
}

function kindsFor(search: ShownSearch, step: Step, waiting: number): Kind[] {
  if (step.outcome === "refused" || step.outcome === "no_better") return [];
  if (step.outcome !== "pushed") return waiting > 1 ? ["pop"] : [];
  // Its questions take a cost for a sum.
  if (search.puzzle.costsWorstMove || countsRegions(search.puzzle)) return [];
  const falls =
    search.puzzle.words.hasLandings &&
    search.states.placeOf(step.from).row !== search.states.placeOf(step.to).row;
  return kinds.filter(
    (kind) =>
      kind === "cost" ||
      (kind === "end" && search.algorithm === "deque") ||
      (kind === "landing" && falls),
  );
}

/** There is at most one question in each round of this many steps. */
export const roundLength = 6;

/**
 * The questions in a stretch of whole rounds. They depend on the search alone, so a step has the
 * same one for everybody, however it was reached. The kinds take turns, as far as the steps allow.
 */
export function pickQuestions(search: ShownSearch, { first, waiting, steps }: StepRange): Pick[] {
  const rounds: Pick[][] = [];
  for (const [offset, step] of steps.entries()) {
    const position = first + offset - 1;
    // A round's first step is spared: the answer to the question before may be on show there.
    if (offset % roundLength === 0) rounds.push([]);
    else
      rounds
        .at(-1)
        ?.push(...kindsFor(search, step, waiting).map((kind) => ({ kind, step, position })));
    if (step.outcome === "pushed") waiting++;
    else if (["expanded", "stale", "goal"].includes(step.outcome)) waiting--;
  }
  return rounds.flatMap((possible, round) => {
    const due = first / roundLength + round;
    const inTurn = kinds.map((_, turn) => kinds[(due + turn) % kinds.length]);
    // Falls are rare, so they do not wait for their turn, except behind "front or back".
    const order = inTurn[0] === "end" ? inTurn : ["landing", ...inTurn];
    return order.flatMap((wanted) => possible.filter(({ kind }) => kind === wanted)).slice(0, 1);
  });
}

/** Up to four, in reading order so that the place gives nothing away. */
function stateChoices(search: ShownSearch, right: number, others: number[]): string[] {
  return [...new Set([right, ...others])]
    .slice(0, 4)
    .sort((a, b) => a - b)
    .map((state) => stateName(search, state));
}

/** The right cost, and what it would be at the other prices that a move might have. */
function costChoices({ puzzle }: ShownSearch, { fromCost, moveCost }: Step): number[] {
  const prices = new Set([moveCost, puzzle.leastMoveCost, puzzle.mostMoveCost, 0, moveCost + 1, 2]);
  return [...prices]
    .slice(0, 3)
    .sort((a, b) => a - b)
    .map((price) => fromCost + price);
}

/** `search` must be at the pick's position. */
export function phraseQuestion(search: ShownSearch, { kind, step }: Pick): Question {
  const { ask, because, ends } = t().quiz;
  const { states, snapshot, puzzle } = search;
  switch (kind) {
    case "end":
      return {
        text: ask.end(moveMade(search, step)),
        choices: [ends.front, ends.back],
        answer: step.moveCost > 0 ? ends.back : ends.front,
        because: because.end,
      };
    case "pop": {
      const others = [...snapshot.frontier.tail.slice(-1), ...snapshot.frontier.head].map(
        ({ state }) => state,
      );
      // One state may wait twice, and then the last to pop is the only other choice.
      if (others.every((state) => state === step.from))
        others.push(snapshot.expansion[0]?.from ?? 0);
      return {
        text: ask.pop,
        choices: stateChoices(search, step.from, others),
        answer: stateName(search, step.from),
        because: because.pop[search.algorithm],
      };
    }
    case "landing": {
      const [from, to] = [states.placeOf(step.from), states.placeOf(step.to)];
      const [down, across] = [Math.sign(to.row - from.row), Math.sign(to.col - from.col)];
      const sort = puzzle.facings.length > 1 ? "landing" : "stop";
      const others =
        sort === "landing"
          ? [
              states.at(to.row, to.col, 1 - to.layer),
              states.at(from.row, to.col, to.layer),
              states.at(to.row - down, to.col, to.layer),
            ]
          : [
              states.at(to.row - down, to.col - across, to.layer),
              states.at(from.row + down, from.col + across, to.layer),
            ];
      const text = ask[sort](cellWords(search, step.from), puzzle.moves[step.move] ?? "");
      return {
        text,
        choices: stateChoices(search, step.to, others),
        answer: stateName(search, step.to),
        because: because[sort],
      };
    }
    case "cost":
      return {
        text: ask.cost(moveMade(search, step)),
        choices: costChoices(search, step).map(String),
        answer: String(step.fromCost + step.moveCost),
        because: because.cost(step.fromCost, step.moveCost),
      };
  }
}
