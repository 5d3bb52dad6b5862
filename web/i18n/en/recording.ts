// What a program's recording shows. Pieces of the program come marked by `code`.
import type { Cause } from "../../../wasm/facade/program-search.ts";
import { count, number } from "../../../wasm/messages/en/index.ts";
import type { Size } from "../../model/grid-map.ts";

export const recording = {
  yours: "Your",
  yourVisits: "The cells that yours visits",
  best: "A best route",
  distances: "The true distances",
  array: "Array",
  layer: "Layer",
  toCause: "Back to the cause",
  clickACell: "Click a cell to see which line wrote it.",
  cut: "The program goes on, but only this much was recorded.",
  tooLarge: (side: number) => `Arrays are drawn only on maps of up to ${side} × ${side}.`,
  unrecorded: "This program could not be recorded, so its arrays are not drawn.",
  standIn: ({ rows, cols }: Size) =>
    `The failing map is too large to draw, so this is a run on a ${rows} × ${cols} one.`,
  play: "Play",
  pause: "Pause",
  previousVisit: "Previous visit",
  nextVisit: "Visit",
  previousLine: "Previous line",
  nextLine: "Line",
  steps: "The steps of your program",
  visitOf: (visit: number, all: number) => `Visit ${number(visit)} of ${number(all)}`,
  onLine: (line: number) => `Line ${line}`,
  is: (name: string, value: string) => `${name} is ${value}`,
  comesOut: (test: string, isTrue: boolean) => `${test} is ${isTrue}`,
  because: (outcome: string, reasons: string[]) =>
    reasons.length > 0 ? `${outcome}, because ${reasons.join(" and ")}` : outcome,
  writes: (line: number, assignment: string) => `Line ${line} writes ${assignment}.`,
  adds: (line: number, key: string, name: string) => `Line ${line} puts ${key} into ${name}.`,
  erases: (line: number, key: string, name: string) => `Line ${line} takes ${key} out of ${name}.`,
  unchangedSince: (cell: string, name: string, line: number) =>
    `${cell} is as it was when line ${line} made ${name}.`,
  unwritten: (name: string, cell: string) => `No line writes ${cell} in ${name}.`,
  refusedFrom: (from: string, line: number, test: string) =>
    `The search tries it from ${from}, but on line ${line} ${test}.`,
  neverTried: (cell: string) => `The search never tries ${cell}.`,
};

/** A `Cause`, with its parts in words. */
export interface Facts extends Pick<Cause, "found" | "wanted"> {
  line: number;
  from: string;
  to: string;
  /** It concerns a cell that is being visited, and not a move. */
  isVisit: boolean;
  offset: string;
  test: string;
  /** Of the variable, or "". */
  name: string;
  declaredOn: number;
  markedOn: number | undefined;
  markedFrom: string | undefined;
  markedFor: string | undefined;
  /** What the judge adds to a cost. */
  adds: number;
  foundState: string;
  wantedState: string;
  /** What needs the move: a best route, or the search as a whole. */
  isForRoute: boolean;
  obstacle: "wall" | "edge" | undefined;
}

/** A headline, and the sentences under it. */
export type Causes = Record<Cause["kind"], (facts: Facts) => (string | false | undefined)[]>;

const needer = ({ isForRoute }: Facts) => (isForRoute ? "a best route" : "the region");

const refusal = ({ isVisit, from, to, test }: Facts) =>
  isVisit
    ? `It gets to ${to} and goes no further: ${test}.`
    : `From ${from} it tries ${to}, but ${test}.`;

const marking = ({ markedOn, markedFrom }: Facts) =>
  `Line ${markedOn} wrote that${markedFrom ? ` when it came from ${markedFrom}` : ""}`;

export const causes: Causes = {
  sharedRows: (at) => [
    `Line ${at.declaredOn} puts one and the same list in several places of ${at.name}.`,
    `So when line ${at.line} writes one cell, the others change with it.`,
  ],
  misread: (at) => [
    `${at.name} does not hold the map as it was given.`,
    `It has the same value for the wall at ${at.from} and for the open cell at ${at.to}. Look at how the input is read.`,
  ],
  refused: (at) => [
    at.isVisit
      ? `Line ${at.line} drops a cell that ${needer(at)} needs.`
      : `Line ${at.line} refuses a step that ${needer(at)} needs.`,
    refusal(at),
    at.markedOn !== undefined && `${marking(at)}.`,
  ],
  otherState: (at) => [
    `Line ${at.line} takes two different states of ${at.to} for the same one.`,
    refusal(at),
    `${marking(at)}, in the state “${at.foundState}”. A best route comes in the state “${at.wantedState}”.`,
  ],
  dearer: (at) => [
    `A worse route gets to ${at.to} first, and line ${at.line} keeps the better one out.`,
    refusal(at),
    `${marking(at)}, by a route that costs ${at.found + at.adds}. This one costs ${at.wanted + at.adds}.`,
  ],
  otherCell: (at) => [
    `Line ${at.line} takes ${at.to} for another cell, ${at.markedFor}.`,
    refusal(at),
    `Line ${at.markedOn} wrote that for ${at.markedFor}, so both cells have one place in ${at.name}.`,
  ],
  untried: (at) => [
    `The move by ${at.offset} is never tried.`,
    `It is needed to go from ${at.from} to ${at.to}.`,
    at.name
      ? `Look at ${at.name} on line ${at.declaredOn}, and at the loop over it.`
      : "Look at where the directions are listed.",
  ],
  missed: (at) => [
    `It does not go from ${at.from} to ${at.to}, as ${needer(at)} needs.`,
    at.isForRoute && `Up to ${at.from}, its route is a best one.`,
  ],
  waiting: (at) => [
    `It never goes on from ${at.from}, as ${needer(at)} needs.`,
    `Line ${at.line} gets there${at.isForRoute ? " by a best route" : ""}, but that entry is never visited.`,
  ],
  illegal: (at) => [
    `It goes from ${at.from} to ${at.to}, which the rules do not allow.`,
    !at.obstacle && `On its route, no move from ${at.from} ends there.`,
    at.obstacle &&
      `${at.to} is ${at.obstacle === "wall" ? "a wall that this route may not enter" : "off the map"}.`,
    `Line ${at.line} takes that step.`,
  ],
  miscounted: (at) => [
    `Line ${at.line} counts ${at.found} for a step that costs ${at.wanted}.`,
    `That is the step from ${at.from} to ${at.to}, and the first cost in ${at.name} that goes wrong.`,
  ],
  reached: () => [
    "Its search finds a best route, but what it prints is not the answer.",
    "Look at where the count begins, and at what is printed.",
  ],
  noRoute: () => [
    "There is no route, and its search finds none.",
    "Look at what it prints when the goal is never reached.",
  ],
  unstarted: (at) => [
    `No search begins at ${at.to}, and none reaches it.`,
    "Look at how the starting cells are found.",
  ],
  covered: () => [
    "Its search reaches every cell as it should, but what it prints is not the answer.",
    "Look at what it counts, and at what is printed.",
  ],
  repeats: (at) => [
    `It visits ${at.to} at least ${count(at.found, "time")}, though that cell has only ${count(at.wanted, "state")}.`,
    `Line ${at.line} begins each visit. A right search marks a state, and never visits it again.`,
  ],
  neverPops: (at) => [
    `Line ${at.line} visits ${at.to} again and again.`,
    "Nothing is ever popped, so the same entry stays at the front.",
  ],
};
