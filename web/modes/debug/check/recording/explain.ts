// Puts what a recording shows into words.
import type { Cause } from "../../../../../wasm/facade/program-search.ts";
import { isUpdate } from "../../../../../wasm/facade/recording.ts";
import type { Cell } from "../../../../../wasm/facade/types.ts";
import { code } from "../../../../i18n/code.ts";
import { t } from "../../../../i18n/index.ts";
import { isWall, sameCell } from "../../../../model/grid-map.ts";
import type { Puzzle } from "../../../../puzzles/puzzle.ts";
import type { ArrayHistory } from "./history.ts";
import type { Replay } from "./replay.ts";
import type { Steps, TestEvent } from "./steps.ts";
import { elementText, textOf } from "./values.ts";

/** Such as "`0 < ny` is false, because `ny` is 0". */
function testWords(replay: Replay, event: number): string {
  const test = replay.events[event];
  if (test?.kind !== "test") return "";
  const words = t().check.recording;
  const { text = "" } = replay.recording.expressions[test.expression] ?? {};
  const reasons = replay.reasonsFor(test).map(([name, value]) => words.is(code(name), code(value)));
  const isOwnReason =
    test.operands.length === 0 && (text.endsWith("]") || typeof test.value === "number");
  return isOwnReason && reasons[0]
    ? reasons[0]
    : words.because(words.comesOut(code(text), test.isTrue), reasons);
}

/** Such as "ny = 0 → false". */
export function testNote(replay: Steps, test: TestEvent): string {
  const { text = "" } = replay.recording.expressions[test.expression] ?? {};
  const values = replay.reasonsFor(test).map(([name, value]) => `${name} = ${value}`);
  if (test.operands.length === 0 && text.endsWith("]") && values[0]) return values[0];
  return `${values.join(", ")} → ${test.isTrue}`.trim();
}

export function explainCause(
  replay: Replay,
  cause: Cause,
  puzzle: Puzzle,
): { headline: string; detail: string } {
  const { search, recording, map } = replay;
  const { adds, answer } = puzzle.judgeOf(map);
  const layer = (index: number) => {
    const found = search.layers[index];
    return cause.kind === "otherState" && found ? puzzle.words.layer(found, map.cols) : "";
  };
  const marking = replay.stepsAt(cause.marker);
  const cameFrom = marking.trying && marking.visit;
  const isOnMap =
    cause.to.row >= 0 && cause.to.col >= 0 && cause.to.row < map.rows && cause.to.col < map.cols;
  const [headline, ...detail] = t().check.causes[cause.kind]({
    line: replay.lineAt(replay.positionOf(cause.event)) ?? 0,
    from: replay.layout.cellText(cause.from),
    to: replay.layout.cellText(cause.to),
    isVisit: sameCell(cause.from, cause.to),
    offset: replay.layout.offsetText(cause.from, cause.to),
    test: testWords(replay, cause.event),
    name: cause.variable < 0 ? "" : code(replay.nameOf(cause.variable)),
    declaredOn: recording.variables[cause.variable]?.line ?? 0,
    markedOn: replay.lineAt(cause.marker),
    markedFrom: cameFrom && replay.layout.cellText(cameFrom.cell),
    markedFor: marking.trying && replay.layout.cellText(marking.trying.cell),
    isForRoute: answer.asks !== "regions",
    found: cause.found,
    wanted: cause.wanted,
    adds,
    foundState: layer(cause.found),
    wantedState: layer(cause.wanted),
    obstacle: isOnMap ? (isWall(map, cause.to) ? "wall" : undefined) : "edge",
  });
  return { headline: headline || "", detail: detail.filter(Boolean).join(" ") };
}

/** Why the search never wrote a cell, and the event that shows it. */
function whyUnwritten(replay: Replay, cell: Cell): { sentence?: string; event?: number } {
  const words = t().check.recording;
  const { steps } = replay.search;
  const there = steps.filter((step) => sameCell(step.cell, cell));
  const refused = there.findLast(({ refusal }) => refusal >= 0);
  const from = steps[refused?.parent ?? -1];
  if (refused && from) {
    const line = replay.lineAt(refused.refusal) ?? 0;
    const sentence = words.refusedFrom(
      replay.layout.cellText(from.cell),
      line,
      testWords(replay, refused.refusal),
    );
    return { sentence, event: refused.refusal };
  }
  const isSeenWhole = steps.length > 0 && !replay.recording.isCut;
  return {
    sentence:
      there.length === 0 && isSeenWhole
        ? words.neverTried(replay.layout.cellText(cell))
        : undefined,
  };
}

/** Which line last wrote a cell, or why none did. */
export function explainCell(
  replay: Replay,
  history: ArrayHistory,
  at: { cell: Cell; layer: string; position: number },
): { sentence: string; event?: number } {
  const words = t().check.recording;
  const writes = history.writesTo(at.cell, at.layer);
  const inSearch = writes.filter(({ isInSearch }) => isInSearch);
  const write =
    inSearch.findLast(({ event }) => event <= at.position) ?? inSearch[0] ?? writes.at(-1);
  const name = replay.nameOf(history.axes.variable);
  const { searchBegins } = replay;
  const isSearched = replay.events.some(
    (event, index) =>
      index > searchBegins &&
      isUpdate(event) &&
      event.variable === history.axes.variable &&
      event.kind === "write",
  );
  const why = isSearched && inSearch.length === 0 ? whyUnwritten(replay, at.cell) : {};
  const cell = replay.layout.cellText(at.cell);
  let what = words.unwritten(code(name), cell);
  if (write) {
    const { kind, key, value, statement, variable } = write.update;
    const isSeenFirst =
      kind === "set" && !replay.recording.statements[statement]?.sets.includes(variable);
    const line =
      (isSeenFirst ? replay.recording.variables[variable]?.line : replay.lineAt(write.event)) ?? 0;
    if (kind === "set") what = words.unchangedSince(cell, code(name), line);
    else if (kind === "erase") what = words.erases(line, code(textOf(key[0] ?? null)), code(name));
    else if (typeof key[0] === "number")
      what = words.writes(line, code(`${elementText(name, key)} = ${textOf(value)}`));
    else what = words.adds(line, code(textOf(key[0] ?? null)), code(name));
  }
  return {
    sentence: [what, why.sentence].filter(Boolean).join(" "),
    event: why.event ?? write?.event,
  };
}
