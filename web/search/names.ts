// What states, costs and positions are called, in short and in words.

import type { Layer, Step, Waiting } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import { placeIn } from "../model/grid-map.ts";
import { beginning } from "../model/playback.ts";
import type { ShownSearch } from "./watcher.ts";

/** Which of the puzzle's facings a layer has. */
export const facingOf = ({ puzzle, summary }: ShownSearch, layer: number): number =>
  Math.max(0, puzzle.facings.indexOf(summary.layers[layer]?.facing ?? ""));

/** What marks a layer on a chip: an arrow, then its other components, as ↓, [1] or [ac]. */
export function layerTag(search: ShownSearch, layer: number): string {
  const { layers } = search.summary;
  const { cols } = search.map;
  // The last layer has the most of everything, so what it lacks never varies.
  const held = Object.entries((layers[layer] as Layer).held)
    .map(([name, value]) => {
      if (name === "ball")
        return `${Math.floor(Number(value) / cols) + 1},${(Number(value) % cols) + 1}`;
      if (name === "straight") return `×${value}`;
      return layers.at(-1)?.held[name] ? value : "";
    })
    .join("");
  const arrow = search.puzzle.look.facings[facingOf(search, layer)]?.arrow ?? "";
  return held ? `${arrow}[${held}]` : arrow;
}

/** Such as "1 wall broken". Empty where a cell has one state. */
export function layerWords(
  { puzzle, summary: { layers }, map }: ShownSearch,
  layer: number,
): string {
  return layers.length > 1 ? puzzle.words.layer(layers[layer] as Layer, map.cols) : "";
}

const placeOf = ({ map, puzzle, states }: ShownSearch, state: number) =>
  placeIn(map, puzzle, states.placeOf(state));

/** Such as 4,2↓, or on the second floor 2:4,2. */
export function stateName(search: ShownSearch, state: number): string {
  const { layer } = search.states.placeOf(state);
  const { row, col, floor, number } = placeOf(search, state);
  if (number !== undefined) return `${number}`;
  // Without a space, 497,474 would read as one number.
  return `${floor === undefined ? "" : `${floor + 1}:`}${row + 1},${search.map.cols > 99 ? " " : ""}${col + 1}${layerTag(search, layer)}`;
}

/** Such as "row 4, column 2". */
export const cellWords = (search: ShownSearch, state: number): string =>
  t().watch.place(placeOf(search, state), "");

/** Such as "row 4, column 2 (on the floor)". */
export function stateWords(search: ShownSearch, state: number): string {
  const { layer } = search.states.placeOf(state);
  return t().watch.place(placeOf(search, state), layerWords(search, layer));
}

/** In A*, such as 5+7. */
export const costLabel = (
  { algorithm }: ShownSearch,
  { cost, estimate }: Pick<Waiting, "cost" | "estimate">,
): string => (algorithm === "astar" ? `${cost}+${estimate}` : String(cost));

/** The step on show, unless this is the beginning or the search is over. */
export function stepOf({ snapshot, position, summary }: ShownSearch): Step | undefined {
  return position < summary.length ? snapshot.expansion.at(-1) : undefined;
}

/** The cost being expanded, with any estimate. What waits has the same, or more. */
export function levelOf({ snapshot: { expansion, frontier } }: ShownSearch): number {
  const [pop] = expansion;
  return pop ? pop.fromCost + pop.fromEstimate : frontier.least;
}

/** Whether its algorithm is right on every map of the puzzle. */
export const isSure = ({ puzzle, algorithm }: ShownSearch): boolean =>
  puzzle.rightAlgorithms.includes(algorithm);

export function phrasePosition(position: number, length: number, routeMoves: number): string {
  const words = t().watch;
  if (position === beginning) return words.beforeStart;
  if (position < length) return words.stepOf(position, length - 1);
  return position === length ? words.result : words.moveOf(position - length, routeMoves);
}

export function titleOf({ role, algorithm }: ShownSearch): string {
  return role === "mistaken" || role === "mended"
    ? t().debug.sides[role]
    : t().watch.algorithms[algorithm].short;
}
