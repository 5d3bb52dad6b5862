import type { GridMap, PuzzleInfo } from "../../../wasm/facade/types.ts";
import { screenPen, shownLine } from "../../board/arranged-pen.ts";
import type { Leg, Look } from "../../board/look.ts";
import { drawArrowhead } from "../../board/marks.ts";
import { atLeast, type Pen } from "../../board/pen.ts";
import { centre } from "../../board/polyline.ts";

/** Forwards it arches above the line, and backwards below it. */
function drawHop(mapPen: Pen, { from, to, action, cost }: Leg): void {
  const pen = screenPen(mapPen);
  const [x = 0, y = 0, toX = 0, toY = 0] = shownLine(mapPen, [from, to].flatMap(centre));
  const [dx, dy] = [toX - x, toY - y];
  const length = Math.hypot(dx, dy) || 1;
  const rise = Math.min(0.7 + length / 6, mapPen.arranged ? 0.8 : 1.8) * (dy === 0 ? 1 : 0.4);
  const at = (share: number): [number, number] => {
    const lift = (4 * share * (1 - share) * rise) / length;
    return [x + dx * share + dy * lift, y + dy * share - dx * lift];
  };
  const stroke = cost === 0 ? "free" : "goal";
  const points = Array.from({ length: 17 }, (_, step) => at(step / 16));
  pen.lines([points.flat()], { stroke, width: atLeast(pen, 2, 0.06) });
  if (pen.view.scale < 12) return;
  const [topX, topY] = at(0.5);
  drawArrowhead(pen, topX, topY, Math.atan2(dy, dx) / (Math.PI / 2), stroke);
  const size = atLeast(pen, 11, 0.34);
  const [outX, outY] = [(dy / length) * size, (-dx / length) * size];
  pen.text(action.name, topX + outX, topY + outY, { fill: stroke, size, bold: true });
}

/** Under the walls, so that only the open cells of the edge show it. */
function tintEdge(pen: Pen, { rows, cols, floors }: GridMap): void {
  const style = { fill: "goal", alpha: 0.16 } as const;
  const height = rows / floors;
  for (let top = 0; top < rows; top += height) {
    for (const row of new Set([top, top + height - 1])) pen.rect(0, row, cols, 1, style);
    for (const col of new Set([0, cols - 1]))
      if (height > 2) pen.rect(col, top + 1, 1, height - 2, style);
  }
}

/** What each idea that the puzzle has adds to the usual look. */
export function ideaLook({ line, exit }: PuzzleInfo): Partial<Look> {
  if (line)
    return {
      firstNumber: line.first,
      margin: 2,
      // They only fill out the last row.
      wallInk: ["page", 1],
      drawRoute(pen, legs) {
        for (const leg of legs) drawHop(pen, leg);
      },
    };
  if (exit !== "edge" && exit !== "off_edge") return {};
  return {
    drawScenery: tintEdge,
    drawGoal: (pen, x, y) => pen.rect(x - 0.35, y - 0.35, 0.7, 0.7, { fill: "goal", alpha: 0.25 }),
  };
}
