// A program at one step, with its verdict and its arrays, as a picture or a film.
import type { Pen } from "../board/pen.ts";
import { piecesOf } from "../i18n/code.ts";
import { t } from "../i18n/index.ts";
import { clamp } from "../model/grid-map.ts";
import type { Marks } from "../modes/debug/check/editor-marks.ts";
import {
  arrayContents,
  arrayOnShow,
  queueText,
  routeContents,
  signsOn,
} from "../modes/debug/check/recording/contents.ts";
import { explainCause, testNote } from "../modes/debug/check/recording/explain.ts";
import { ArrayHistory } from "../modes/debug/check/recording/history.ts";
import type { Replay } from "../modes/debug/check/recording/replay.ts";
import { marksFor } from "../modes/debug/check/recording/use-replay.ts";
import { describeFinding, needsRoute } from "../modes/debug/finding/describe.ts";
import type { Finding } from "../modes/debug/finding/finding.ts";
import type { FindingOnShow } from "../modes/debug/finding/on-show.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { wrapped } from "../search/caption.ts";
import { codePanel } from "./code-scene.ts";
import { type Film, mostFrames } from "./films.ts";
import type { Picture } from "./picture.ts";
import { drawTable, heads, type Table } from "./table-scene.ts";

export interface Subject extends FindingOnShow {
  puzzle: Puzzle;
  /** The one that the user chose. */
  array?: string;
}

const margin = 16;
/** In pixels, for the tables. A larger map takes more. */
const room = 480;
const mostTables = 4;

/** The array on show, by layer, and then the others that the search writes. */
function tablesOf({ finding, puzzle, array }: Subject, replay: Replay, position: number): Table[] {
  const words = t().check.recording;
  const chosen = arrayOnShow(replay, array);
  const isWritten = (variable: number) =>
    replay.events.some(
      (one, at) => at > replay.searchBegins && one.kind === "write" && one.variable === variable,
    );
  const others = replay.arrays.filter((axes) => axes !== chosen && isWritten(axes.variable));
  const own = (chosen ? [chosen, ...others] : []).flatMap((axes) => {
    const history = new ArrayHistory(replay, axes);
    const { layers } = history;
    return (layers.length > mostTables ? [history.layerAt(position)] : layers).map((layer) => ({
      label: `${replay.nameOf(axes.variable)}${layer && ` [${layer}]`}`,
      contents: arrayContents(replay, position, history, layer),
    }));
  });
  const visits = {
    label: words.yourVisits,
    contents: arrayContents(replay, position, undefined, ""),
  };
  const isRoute = puzzle.judgeOf(replay.map).answer.asks === "route";
  const route = {
    label: isRoute ? words.best : words.distances,
    contents: routeContents(replay, isRoute),
  };
  const hasRoute = needsRoute(finding) && replay.search.route.length > 0;
  return [...(chosen ? own.slice(0, mostTables) : [visits]), ...(hasRoute ? [route] : [])];
}

function tablePanel(subject: Subject, replay: Replay, position: number) {
  const { map, layout } = replay;
  const tables = tablesOf(subject, replay, position);
  const side = clamp(
    Math.floor(room / Math.max(map.cols, map.rows * Math.min(2, tables.length))),
    22,
    48,
  );
  const grid = {
    layout,
    side,
    signAt: signsOn(map, subject.puzzle, subject.finding.recorded?.signs ?? ""),
  };
  const [across, down] = [
    heads.left + Math.max(map.cols * side, 150),
    heads.top + map.rows * side + margin,
  ];
  const columns = clamp(Math.floor((1.4 * room) / across), 1, tables.length > 2 ? 2 : 1);
  return {
    width: columns * across,
    height: Math.ceil(tables.length / columns) * down - margin,
    draw(pen: Pen, x: number, y: number) {
      for (const [at, table] of tables.entries())
        drawTable(
          pen,
          x + (at % columns) * across,
          y + Math.floor(at / columns) * down,
          grid,
          table,
        );
    },
  };
}

/** The verdict and the cause, a line of text at a time. */
function headingOf(finding: Finding, puzzle: Puzzle, replay: Replay | undefined, width: number) {
  const { verdict, onMap } = describeFinding(finding, puzzle);
  const cause = replay?.search.cause && explainCause(replay, replay.search.cause, puzzle);
  const plain = (...texts: (string | false | undefined)[]) =>
    texts.filter(Boolean).join(" ").replaceAll("*", "");
  const paragraphs = [
    { text: plain(verdict?.headline), size: 20, bold: true },
    { text: plain(...(verdict?.sentences ?? []), onMap), size: 15 },
    { text: cause?.headline, size: 17, bold: true },
    { text: cause?.detail, size: 15 },
  ];
  return paragraphs.flatMap(({ text, ...style }) =>
    // Bold letters are wider.
    (text
      ? wrapped(piecesOf(text).join(""), style.size, style.bold ? width * 0.85 : width)
      : []
    ).map((line) => ({ line, ...style })),
  );
}

function pictureAt(subject: Subject, position: number, marks: Marks): Picture {
  const { finding, puzzle, shown } = subject;
  const replay = shown?.replay;
  const { line } = marks;
  const note = line && new Map(marks.notes).get(line);
  const notes = replay
    ? [line && note ? t().check.onLine(line, note) : "", queueText(replay, position)]
    : [];
  const code = codePanel(finding.program.source, marks, notes);
  const tables = replay && tablePanel(subject, replay, position);
  const width = code.width + (tables?.width ?? 0) + 2 * margin;
  const heading = headingOf(finding, puzzle, replay, width - 2 * margin);
  const pitch = 25;
  const top = margin + heading.length * pitch + 8;
  const height = Math.ceil(top + Math.max(code.height, tables?.height ?? 0) + margin);
  function scene(pen: Pen): void {
    for (const [at, { line: text, ...style }] of heading.entries())
      pen.text(text, margin, margin + (at + 0.4) * pitch, {
        fill: "text",
        align: "left",
        ...style,
      });
    code.draw(pen, margin, top);
    tables?.draw(pen, margin + code.width, top);
  }
  const view = { scale: 1, left: 0, top: 0, right: width, bottom: height };
  return { width, height, panes: [{ x: 0, y: 0, width, height, view, scene }] };
}

export const findingPicture = (subject: Subject): Picture =>
  pictureAt(subject, subject.shown?.position ?? 0, marksFor(subject.finding.result, subject.shown));

/** From the start of the search to the cause, or else to the end. By line if that is short, or else by visit. */
export function findingFilm(subject: Subject): Film | undefined {
  const replay = subject.shown?.replay;
  if (!replay) return undefined;
  const { cause } = replay.search;
  const end = replay.positionOf(cause?.event ?? replay.last);
  const begin = replay.searchBegins < end ? replay.searchBegins : 0;
  const within = (events: number[]) => events.filter((event) => event >= begin && event < end);
  const lines = within(replay.lines);
  const isByLine = lines.length < mostFrames || within(replay.strides).length < 3;
  const stops = [
    ...(isByLine ? lines : within(replay.strides).map((event) => replay.positionOf(event))),
    end,
  ];
  const frames = clamp(stops.length, 2, mostFrames);
  return {
    frames,
    frameMs: clamp(30_000 / frames, 250, 700),
    async pictureAt(frame) {
      const position = stops[Math.round((frame * (stops.length - 1)) / (frames - 1))] ?? end;
      const notes = [...replay.notesAt(position, (test) => testNote(replay, test))];
      const faults = position === end && cause?.line ? [cause.line] : [];
      return pictureAt(subject, position, { line: replay.lineAt(position), faults, notes });
    },
  };
}
