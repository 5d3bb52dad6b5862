import { directionOf, endOf } from "../../wasm/facade/route.ts";
import type { Cell, DeadEnd, GridMap } from "../../wasm/facade/types.ts";
import type { LegendItem } from "../board/BoardFooter.tsx";
import { drawSign, kindAt } from "../board/kinds.ts";
import { drawArrowhead, drawRouteLine } from "../board/marks.ts";
import { type Ink, isVisible, type Pen, type Scene } from "../board/pen.ts";
import { drawRoute } from "../board/route.ts";
import { drawEnds, drawTerrain } from "../board/terrain.ts";
import { t } from "../i18n/index.ts";
import { endAt, isWall, sameCell } from "../model/grid-map.ts";
import type { Answer } from "../solver/answer.ts";
import {
  closedScene,
  hazardInk,
  keepsOwnColours,
  labelCells,
  labelDeadlines,
  regionInk,
  tintCells,
} from "./cell-scenes.ts";
import type { Puzzle } from "./puzzle.ts";

function drawExits(pen: Pen, { exits }: DeadEnd): void {
  if (pen.view.scale < 8) return;
  for (const word of exits) {
    const { row, col } = endOf(word);
    if (!isVisible(pen.view, row, col)) continue;
    const outwards = directionOf(word) === "up" ? -1 : 1;
    const [x, y] = [col + 0.5, row + 0.5];
    pen.lines([[x, y - outwards * 0.2, x, y + outwards * 0.5]], {
      stroke: "free",
      width: 0.06,
      dash: 0.12,
    });
    drawArrowhead(pen, x, y + outwards * 0.7, directionOf(word), "star");
  }
}

/** The map with its answer, which is pale for as long as it is out of date. */
export function answerScene(
  map: GridMap,
  puzzle: Puzzle,
  { current, map: solvedMap, solved, route }: Answer,
): Scene {
  // Where the ends look alike in judge text, the core says which of them is the start.
  const swapped = solvedMap && solved && !sameCell(solvedMap.start, solved.start);
  const { cells, deadlines, deadEnd, cost } = solved ?? {};
  // With no way, a hazard is shown as far as it ever gets.
  const closed = deadlines && closedScene(map, puzzle, deadlines, cost ?? 2 ** 30);
  const tint: Scene = (pen) => {
    if (current && deadEnd) pen.cells(map, [undefined, "free-soft"], { bits: deadEnd.reached });
    closed?.(pen);
    if (cells) tintCells(pen, map, puzzle, cells);
  };
  // What is written in the cells needs their middles.
  const isWritten = cells && (puzzle.numbers || !puzzle.kinds.some(({ role }) => role === "start"));
  const look = isWritten ? { ...puzzle.look, aside: true } : puzzle.look;
  return (pen) => {
    drawTerrain(pen, map, look, tint);
    pen.faded(current ? 1 : 0.35, () => {
      if (cells) labelCells(pen, map, puzzle, cells);
      if (deadlines) labelDeadlines(pen, map, puzzle, deadlines);
      if (route) drawRoute(pen, map, puzzle.look, route);
      if (deadEnd) drawExits(pen, deadEnd);
    });
    if (swapped) drawEnds(pen, map, puzzle.look, map.goal, map.start);
    else drawEnds(pen, map, puzzle.look);
  };
}

export function answerLegend(puzzle: Puzzle, deadEnd: boolean): LegendItem[] {
  const look = puzzle.look;
  const words = puzzle.words.legend;
  const square =
    (fill: Ink, alpha = 1, stroke = fill): Scene =>
    (pen) =>
      pen.rect(0.15, 0.15, 0.7, 0.7, { fill, stroke, alpha, width: 0.04 }, 0.12);
  const { asks } = puzzle.judges[0].answer;
  const isRoute = asks === "route";
  const standing = look.kinds.filter(({ role }) => ["start", "hazard", "ball"].includes(role));
  const marksStart = asks !== "regions" && !standing.some(({ role }) => role === "start");
  const cellInk = asks === "regions" ? regionInk(1) : isRoute ? hazardInk(puzzle) : "heat-4";
  const items: (LegendItem | false)[] = [
    marksStart && { label: words.start, draw: (pen) => look.drawStart(pen, 0.5, 0.5) },
    isRoute &&
      puzzle.exit !== "keys" && { label: words.goal, draw: (pen) => look.drawGoal(pen, 0.5, 0.5) },
    ...standing.map((kind) => ({
      label: puzzle.words.kind(kind),
      draw: (pen: Pen) => drawSign(pen, 0.5, 0.5, kind, 1.2),
    })),
    puzzle.hasWalls && {
      label: words.wall ?? t().board.wall,
      draw: square(...(look.wallInk ?? ["wall", 1])),
    },
    look.scenerySwatch !== undefined && { label: words.scenery ?? "", draw: look.scenerySwatch },
    asks === "regions" &&
      !!puzzle.numbers && { label: t().board.water, draw: square("free", 0.34) },
    !keepsOwnColours(puzzle) && { label: words.cells ?? "", draw: square(cellInk, 0.4) },
    isRoute && deadEnd && { label: t().board.reached, draw: square("free-soft", 1, "free") },
    isRoute &&
      !deadEnd && {
        label: t().board.route,
        draw: (pen) => drawRouteLine(pen, [[0.15, 0.5, 0.85, 0.5]]),
      },
    isRoute && !deadEnd && { label: words.paid, draw: look.paidSwatch },
  ];
  return items.filter((item): item is LegendItem => item && item.label !== "");
}

export function describeCell(map: GridMap, puzzle: Puzzle, cell: Cell): string {
  const end = endAt(map, cell);
  const kind = kindAt(map, puzzle.look, cell);
  const { legend } = puzzle.words;
  const number = map.numbers[cell.row * map.cols + cell.col];
  const ground = kind ? puzzle.words.kind(kind) : (number ?? t().board.open);
  const content = isWall(map, cell) ? (legend.wall ?? t().board.wall) : end ? legend[end] : ground;
  return `${puzzle.nameCell(map, cell)}: ${content}`;
}
