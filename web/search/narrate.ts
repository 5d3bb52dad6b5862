import { asksRoute, countsRegions, spelled } from "../../wasm/facade/answers.ts";
import type { Layer, Step } from "../../wasm/facade/types.ts";
import type { LineName } from "../../wasm/languages/template.ts";
import { t } from "../i18n/index.ts";
import { beginning } from "../model/playback.ts";
import type { MoveMade } from "../puzzles/words.ts";
import { cellWords, isSure, stateWords, stepOf } from "./names.ts";
import type { ShownSearch } from "./watcher.ts";

const mostStartsNamed = 4;

type Made = Pick<Step, "from" | "to" | "move" | "moveCost">;

function factsOf(search: ShownSearch, { from, to, move, moveCost }: Made): MoveMade {
  const { puzzle, states, summary, map } = search;
  const [here, there] = [states.placeOf(from), states.placeOf(to)];
  return {
    from: cellWords(search, from),
    to: stateWords(search, to),
    move: puzzle.moves[move] ?? "",
    paid: moveCost > 0,
    cost: moveCost,
    changesRow: here.row !== there.row,
    before: summary.layers[here.layer] as Layer,
    after: summary.layers[there.layer] as Layer,
    onto: puzzle.kinds[map.kinds[there.row * map.cols + there.col] ?? 0],
  };
}

/** A clause that tells a move, ending at the state arrived in. */
export const moveMade = (search: ShownSearch, made: Made): string =>
  search.puzzle.words.moves.made(factsOf(search, made));

function narrateStep(search: ShownSearch, step: Step): string {
  const { algorithm, puzzle } = search;
  const say = t().watch.say;
  const words = puzzle.words.moves;
  const from = stateWords(search, step.from);
  const cost = step.toCost;
  const made = () => moveMade(search, step);
  const priced = (paid: number, estimate: number) =>
    algorithm === "astar" ? say.withEstimate(paid, estimate) : String(paid);
  switch (step.outcome) {
    case "expanded":
      return say.expanded(
        from,
        priced(step.fromCost, step.fromEstimate),
        algorithm,
        search.snapshot.reExpansion,
      );
    case "stale":
      return say.stale(from, step.fromCost, step.known);
    case "goal":
      return say.goal(from, step.fromCost, algorithm, isSure(search));
    case "refused":
      return step.refusal === "forbidden" && search.role === "mistaken"
        ? say.forbidden(from)
        : words.refused(cellWords(search, step.from), puzzle.moves[step.move] ?? "", step.refusal);
    case "no_better":
      return (cost < step.known ? say.marked : say.noBetter)(made(), cost, step.known);
    case "pushed":
      return say.pushed(made(), words.price(factsOf(search, step)), {
        algorithm,
        cost,
        priced: priced(cost, step.toEstimate),
        known: step.known,
        paid: cost > step.fromCost,
      });
  }
}

const printedBy = ({ puzzle, map, summary }: ShownSearch) =>
  spelled(puzzle.judgeOf(map), summary.printed);

/** Each cell's cost is the number of its region. */
function narrateRegions(search: ShownSearch): string {
  const { position, summary, snapshot, puzzle, algorithm } = search;
  const say = t().watch.regions;
  const step = stepOf(search);
  const [next] = snapshot.frontier.head;
  const begins = next && say.begins(stateWords(search, next.state), next.cost);
  const ofProgram = search.role === "mistaken" ? t().debug.say : undefined;
  if (!step && position === beginning && begins) return begins;
  if (!step)
    return ofProgram && summary.finished
      ? ofProgram.prints(printedBy(search))
      : narrateSurvey(search);
  const from = cellWords(search, step.from);
  const move = puzzle.moves[step.move] ?? "";
  const told: Partial<Record<Step["outcome"], () => string>> = {
    refused: () =>
      step.refusal === "late"
        ? say.flooded(from)
        : puzzle.words.moves.refused(from, move, step.refusal),
    no_better: () => say.known(moveMade(search, step), step.known),
    pushed: () => say.joins(moveMade(search, step), step.toCost),
  };
  const tried = told[step.outcome]?.();
  const sentence = tried ? (ofProgram?.believed(tried) ?? tried) : say.pops(from, algorithm);
  const restarts = summary.length > position && next && next.cost > step.fromCost;
  return restarts ? `${sentence} ${say.ranOut} ${begins}` : sentence;
}

/** The end of a search that has no goal. */
function narrateSurvey({ puzzle, map, summary, betterCost }: ShownSearch): string {
  const say = t().watch.say;
  const { cost, finished, length } = summary;
  if (!finished) return say.overBudget(length);
  if (cost === null) return `${say.leftOver} ${puzzle.phraseNoWay(map)}`;
  const headline = (value: number) => puzzle.phraseAnswer(map, value).headline;
  return betterCost === undefined
    ? say.surveyed(headline(cost))
    : say.misled(headline(cost), headline(betterCost));
}

/** Its rules and its records may be wrong, so nothing is told as a fact about the map. */
function narrateProgramStep(search: ShownSearch, step: Step): string {
  const { position, summary } = search;
  const say = t().debug.say;
  const from = stateWords(search, step.from);
  const cost = step.toCost;
  const isLast = summary.finished && position === summary.length - 1;
  switch (step.outcome) {
    case "expanded":
      return narrateStep(search, step);
    case "stale":
      return say.skipped(from, step.fromCost, step.known);
    case "goal":
      return isLast && step.fromCost === summary.cost
        ? say.goalTaken(from, step.fromCost, summary.printed)
        : say.goalNoted(from, step.fromCost);
    case "refused":
      return step.refusal === "forbidden"
        ? narrateStep(search, step)
        : say.believed(narrateStep(search, step));
    case "no_better":
      return say.believed(say.dropped(moveMade(search, step), cost, step.known));
    case "pushed":
      return say.believed(
        isLast ? say.returns(moveMade(search, step), summary.printed) : narrateStep(search, step),
      );
  }
}

/** Nothing where a program with a mistake is told like any other search. */
function narrateProgram(search: ShownSearch): string | undefined {
  const { position, summary } = search;
  const say = t().debug.say;
  const step = stepOf(search);
  if (step) return narrateProgramStep(search, step);
  if (summary.length === 0 && summary.printed === -1) return say.noStart;
  return position === summary.length && summary.finished
    ? say.prints(printedBy(search))
    : undefined;
}

/** What a search's result is worth: the judge may count otherwise, and the algorithm may be wrong. */
function narrateResult(search: ShownSearch, drawn: number): string {
  const { puzzle, map, summary, betterCost } = search;
  const say = t().watch.say;
  const { cost } = puzzle.words;
  const { adds } = puzzle.judgeOf(map);
  const found = summary.cost ?? drawn;
  if (betterCost !== undefined) {
    const misled = say.misled(cost(found), cost(betterCost));
    return drawn < found ? `${misled} ${say.improvedLate(cost(drawn))}` : misled;
  }
  if (puzzle.exit === "off_edge") return say.stepsOut(cost(found), found + adds);
  return adds ? say.counted(cost(found), found + adds) : say.found(cost(found), summary.routeMoves);
}

/** The states that the sentence speaks of. */
export function statesTold(search: ShownSearch): number[] {
  const { position, summary, snapshot, way } = search;
  const step = stepOf(search);
  if (step)
    return ["pushed", "no_better"].includes(step.outcome) ? [step.from, step.to] : [step.from];
  if (position === beginning) return snapshot.frontier.head.map(({ state }) => state);
  return way && position > summary.length ? [way.previous, way.state] : [];
}

/** One sentence on the position, with `*` round what is to stand out. */
export function narrate(search: ShownSearch): string {
  const sentence = sentenceOn(search);
  return sentence.replace(/^\*?./, (opening) => opening.toUpperCase());
}

function sentenceOn(search: ShownSearch): string {
  const { position, summary, way, puzzle } = search;
  const say = t().watch.say;
  if (countsRegions(puzzle)) return narrateRegions(search);
  const ofProgram = search.role === "mistaken" && narrateProgram(search);
  if (ofProgram) return ofProgram;
  const step = stepOf(search);
  if (step) return narrateStep(search, step);
  if (!asksRoute(puzzle) && (position !== beginning || summary.length === 0))
    return narrateSurvey(search);
  if (summary.length === 0)
    return `${puzzle.explainDeadEnd("lost_at_start")} ${puzzle.phraseNoWay(search.map)}`;
  if (position === beginning && search.snapshot.frontier.size > mostStartsNamed)
    return say.beginAll(search.snapshot.frontier.size, search.algorithm);
  if (position === beginning)
    return say.begin(
      statesTold(search).map((state) => stateWords(search, state)),
      search.snapshot.frontier.head[0]?.cost ?? 0,
      search.algorithm,
    );
  if (!summary.finished) return say.overBudget(summary.length);
  if (!way) return say.ranDry(search.algorithm, printedBy(search));

  const { cost } = puzzle.words;
  if (position === summary.length) return narrateResult(search, way.cost);
  const made = moveMade(search, {
    from: way.previous,
    to: way.state,
    move: way.lastMove,
    moveCost: way.lastCost,
  });
  return say.walked(made, cost(way.cost), position === summary.length + summary.routeMoves);
}

/** The line of the listing that has just run. */
export function lineOf(search: ShownSearch): LineName | undefined {
  const step = stepOf(search);
  if (step?.outcome === "pushed") return step.toCost > step.fromCost ? "paid" : "free";
  if (step?.refusal === "late" && !countsRegions(search.puzzle)) return "late";
  if (step) return step.outcome;
  if (search.position === beginning) return "begin";
  if (!search.summary.finished) return undefined;
  return search.summary.cost === null ? "dry" : "found";
}
