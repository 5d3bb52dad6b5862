// What the tables of a recording hold, on the screen and in a picture.
import type { Axes } from "../../../../../wasm/facade/program-search.ts";
import type { Value } from "../../../../../wasm/facade/recording.ts";
import type { Cell, GridMap } from "../../../../../wasm/facade/types.ts";
import { isWall, sameCell } from "../../../../model/grid-map.ts";
import type { Puzzle } from "../../../../puzzles/puzzle.ts";
import type { CellContent } from "./CellTable.tsx";
import type { ArrayHistory } from "./history.ts";
import type { Replay } from "./replay.ts";
import { textOf } from "./values.ts";

export type Contents = (cell: Cell) => CellContent;

/** What goes in each cell's corner, such as a key's letter. */
export function signsOn(
  map: GridMap,
  { look: { kinds }, fixedEnds, judgeOf }: Puzzle,
  signs: string,
): (cell: Cell) => string {
  const isRoute = judgeOf(map).answer.asks === "route";
  const rows = signs.split("\n");
  return (cell) => {
    const isEnd = sameCell(cell, map.start) || sameCell(cell, map.goal);
    const kind = kinds[map.kinds[cell.row * map.cols + cell.col] ?? -1];
    const isMarked =
      kind && !kind.unmarked && (kind.role !== "ground" || kind.arrow || kinds.length > 2);
    const sign = rows[cell.row]?.[cell.col] ?? "";
    const role =
      isEnd && !fixedEnds && isRoute ? (sameCell(cell, map.start) ? "start" : "goal") : kind?.role;
    // A digit would be taken for a value.
    if (role === "start" || role === "goal")
      return /[A-Z@]/.test(sign) ? sign : { start: "S", goal: "G" }[role];
    if (isWall(map, cell) || !isMarked) return "";
    return kind.arrow ? { left: "←", right: "→", up: "↑", down: "↓" }[kind.arrow] : sign;
  };
}

/** The one that the user chose, or else the one that the cause is about. */
export function arrayOnShow(
  { arrays, search: { cause } }: Replay,
  chosen?: string,
): Axes | undefined {
  const named = (wanted?: number) => arrays.find(({ variable }) => variable === wanted);
  return (
    named(Number(chosen)) ?? named(cause?.kind === "refused" ? -1 : cause?.variable) ?? arrays[0]
  );
}

/** Programs write "not yet reached" as some huge number, which would not fit. */
const huge = 1e6;

function cellText(value: Value | undefined): string {
  if (typeof value === "boolean") return value ? "✓" : "·";
  if (typeof value === "number" && Math.abs(value) >= huge)
    return value.toExponential(0).replace("+", "");
  return value === undefined
    ? ""
    : textOf(value)
        .replace(/^inf(inity)?$/i, "∞")
        .replace(/^undefined$/, "–");
}

/** With no array, only the cells that it visits are marked. */
export function arrayContents(
  replay: Replay,
  position: number,
  history: ArrayHistory | undefined,
  layer: string,
): Contents {
  const valueAt = history?.valuesAt(position, layer);
  const { visit, trying } = replay.stepsAt(position);
  const { cause } = replay.search;
  const isAtCause = cause && replay.positionOf(cause.event) === position;
  const isReached = (cell: Cell) =>
    history
      ? history
          .writesTo(cell, layer)
          .some(({ event, isInSearch }) => isInSearch && event <= position)
      : replay.visits.some((one) => one.event <= position && sameCell(one.cell, cell));
  return (cell) => {
    const isWrong =
      isAtCause && !/^(reached|noRoute|sharedRows)$/.test(cause.kind) && sameCell(cause.to, cell);
    return {
      text: cellText(valueAt?.(cell)),
      marks: [
        isReached(cell) && "reached",
        visit && sameCell(visit.cell, cell) && "visiting",
        trying && sameCell(trying.cell, cell) && "trying",
        isWrong && "wrong",
      ],
    };
  };
}

/** Whether a move in a straight line passes over the cell. */
function passes(from: Cell, to: Cell, cell: Cell): boolean {
  const distance = (one: Cell, other: Cell) =>
    Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
  return (
    (from.row === to.row || from.col === to.col) &&
    distance(from, cell) + distance(cell, to) === distance(from, to)
  );
}

/** A best route, or else the true distances. */
export function routeContents({ search: { route } }: Replay, isRoute: boolean): Contents {
  return (cell) => {
    const counts = route.flatMap((one) => (sameCell(one.cell, cell) ? one.count : []));
    const isPassed = route.some(
      (one, at) =>
        sameCell(one.cell, cell) ||
        (isRoute && passes(route[at - 1]?.cell ?? one.cell, one.cell, cell)),
    );
    return {
      text: [...new Set(counts)].join(", "),
      marks: [isPassed && "on-route"],
    };
  };
}

const entriesShown = 8;

export function queueText(replay: Replay, position: number): string {
  const { queue } = replay.search;
  const entries = replay.valuesAt(position).get(queue);
  if (!Array.isArray(entries)) return "";
  const more = entries.length > entriesShown ? " …" : "";
  return `${replay.nameOf(queue)} = [${entries.slice(0, entriesShown).map(textOf).join(", ")}${more}]`;
}
