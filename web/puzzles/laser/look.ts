import type { Leg, Look } from "../../board/look.ts";
import { type Badge, drawGoalDiamond, drawRouteLine, drawStartDisc } from "../../board/marks.ts";
import { atLeast, type Pen } from "../../board/pen.ts";

function drawMirror(pen: Pen, x: number, y: number, slant: string): void {
  const reach = atLeast(pen, 2, 0.27);
  const rise = slant === "/" ? reach : -reach;
  pen.lines([[x - reach, y + rise, x + reach, y - rise]], {
    stroke: "paid",
    width: atLeast(pen, 1.5, 0.12),
  });
}

/** The slant that turns a beam so. */
const slantOf = ({ before, direction }: Leg) =>
  [before, direction].filter((way) => way === "right" || way === "up").length === 1 ? "\\" : "/";

export function drawBeam(pen: Pen, legs: readonly Leg[], badge: Badge): void {
  drawRouteLine(
    pen,
    legs.map(({ from, to }) => [from.col + 0.5, from.row + 0.5, to.col + 0.5, to.row + 0.5]),
  );
  for (const leg of legs) {
    const { from, direction, before, cost, total } = leg;
    if (cost === 0) continue;
    const [x, y] = [from.col + 0.5, from.row + 0.5];
    drawMirror(pen, x, y, slantOf(leg));
    // The number goes behind the mirror, where the beam is not.
    const right = before === "right" || direction === "left";
    const below = before === "down" || direction === "up";
    if (pen.view.scale >= 28)
      badge(pen, total, x + (right ? 0.26 : -0.26), y + (below ? 0.26 : -0.26));
  }
}

export const mirrorSwatch = (pen: Pen): void => drawMirror(pen, 0.5, 0.5, "/");

export const look: Partial<Look> = {
  drawStart: (pen, x, y, size) => drawStartDisc(pen, "C", x, y, size),
  drawGoal: (pen, x, y, size) => drawGoalDiamond(pen, "C", x, y, size),
  drawPiece: drawMirror,
  drawRoute: drawBeam,
  paidSwatch: mirrorSwatch,
};
