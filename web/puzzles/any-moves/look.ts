import type { PuzzleInfo } from "../../../wasm/facade/types.ts";
import type { Look } from "../../board/look.ts";
import { drawArrowhead, drawToken } from "../../board/marks.ts";
import type { Ink, Pen } from "../../board/pen.ts";
import { centre } from "../../board/polyline.ts";
import { contains } from "../../model/grid-map.ts";
import { headingOf, turnsOf } from "../defaults/traits.ts";
import { arrows } from "./parts.ts";

function drawFacing(pen: Pen, [x, y]: [number, number], facing: unknown, ink: Ink): void {
  const { row, col } = headingOf(`${facing}`);
  if (row === 0 && col === 0) return;
  const reach = 0.46 / Math.hypot(row, col);
  drawArrowhead(pen, x + col * reach, y + row * reach, turnsOf(`${facing}`), ink);
}

/** With four facings or more, an arrowhead shows which. An axis gets none. */
export function facingLook({
  facings,
  parameters,
  numberedFacings,
  judges,
}: PuzzleInfo): Partial<Look> {
  if (facings.length < 4) return {};
  return {
    facings: facings.map((name) => ({ arrow: arrows[name] ?? "", half: "upper" })),
    drawTraveller(pen, x, y, facing, size) {
      drawToken(pen, x, y, facing, size);
      drawFacing(pen, [x, y], facings[facing], "text");
    },
    drawOverTerrain(pen, map) {
      for (const end of ["start", "goal"] as const) {
        const name = `${end}_facing`;
        const given = map.parameters[parameters.findIndex((one) => one.name === name)];
        const fixed = judges[0].rules?.find(({ key }) => key === `ends.${name}`)?.value;
        const facing = given ? numberedFacings[given - 1] : fixed;
        if (contains(map, map[end]))
          drawFacing(pen, centre(map[end]), facing, end === "goal" ? "goal" : "muted");
      }
    },
  };
}
