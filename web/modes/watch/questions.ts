// Questions about the next step of a search. Every right answer is read from that step.
import type { Step } from "../../../wasm/facade/types.ts";
import { t } from "../../i18n/index.ts";
import { moveMade, stateName } from "../../search/narrate.ts";
import type { Lane } from "../../search/watcher.ts";

const kinds = ["end", "pop", "landing", "cost"] as const;
export type Kind = (typeof kinds)[number];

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

function kindsFor(lane: Lane, step: Step, waiting: number): Kind[] {
  if (step.outcome === "refused" || step.outcome === "no_better") return [];
  if (step.outcome !== "pushed") return waiting > 1 ? ["pop"] : [];
  const falls =
    t().puzzles[lane.map.puzzle].hasLandings &&
    lane.states.placeOf(step.from).row !== lane.states.placeOf(step.to).row;
  return kinds.filter(
    (kind) =>
      kind === "cost" ||
      (kind === "end" && lane.algorithm === "deque") ||
      (kind === "landing" && falls),
  );
}

/** The kinds take turns: the one that is due if it comes up within a few steps, else the first there is. */
export function pickQuestion(
  lane: Lane,
  upcoming: readonly Step[],
  asked: number,
): Pick | undefined {
  let waiting = lane.frame.frontier.size;
  const picks = upcoming.flatMap((step, offset) => {
    const possible = kindsFor(lane, step, waiting);
    if (step.outcome === "pushed") waiting++;
    else if (["expanded", "stale", "goal"].includes(step.outcome)) waiting--;
    return possible.map((kind) => ({ kind, step, position: lane.position + offset }));
  });
  const soon = picks.filter(({ position }) => position < lane.position + 12);
  const inTurn = kinds.map((_, turn) =>
    soon.find(({ kind }) => kind === kinds[(asked + turn) % kinds.length]),
  );
  return inTurn.find(Boolean) ?? picks[0];
}

/** Up to four, in reading order so that the place gives nothing away. */
function stateChoices(lane: Lane, right: number, others: number[]): string[] {
  return [...new Set([right, ...others])]
    .slice(0, 4)
    .sort((a, b) => a - b)
    .map((state) => stateName(lane, state));
}

/** `lane` must be at the pick's position. */
export function phraseQuestion(lane: Lane, { kind, step }: Pick): Question {
  const { ask, because, ends } = t().quiz;
  const { states, frame, info } = lane;
  switch (kind) {
    case "end":
      return {
        text: ask.end(moveMade(lane, step)),
        choices: [ends.front, ends.back],
        answer: step.moveCost > 0 ? ends.back : ends.front,
        because: because.end,
      };
    case "pop": {
      const others = [...frame.frontier.tail.slice(-1), ...frame.frontier.head].map(
        ({ state }) => state,
      );
      return {
        text: ask.pop,
        choices: stateChoices(lane, step.from, others),
        answer: stateName(lane, step.from),
        because: because.pop[lane.algorithm],
      };
    }
    case "landing": {
      const [from, to] = [states.placeOf(step.from), states.placeOf(step.to)];
      const short = to.row - Math.sign(to.row - from.row);
      const others = [
        states.at(to.row, to.col, 1 - to.layer),
        states.at(from.row, to.col, to.layer),
        states.at(short, to.col, to.layer),
      ];
      const text = ask.landing(stateName(lane, step.from), info.moves[step.move] ?? "");
      return {
        text,
        choices: stateChoices(lane, step.to, others),
        answer: stateName(lane, step.to),
        because: because.landing,
      };
    }
    case "cost":
      return {
        text: ask.cost(moveMade(lane, step)),
        choices: [0, 1, 2].map((more) => String(Math.max(0, step.fromCost - 1) + more)),
        answer: String(step.fromCost + step.moveCost),
        because: because.cost(step.fromCost, step.moveCost),
      };
  }
}
