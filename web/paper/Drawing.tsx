// The board's own scenes, in greys that survive a photocopier.
import type { GridMap } from "../../wasm/facade/types.ts";
import { inks, type Scene, type View } from "../board/pen.ts";
import { drawRulers } from "../board/rulers.ts";
import { svgElements } from "../board/svg-pen.ts";
import type { Theme } from "../board/theme.ts";

function greyOf(ink: string, wall: string): string {
  if (/page|surface|floor|soft/.test(ink)) return "#fff";
  return { wall, grid: "#777", space: "#e4e4e4", paid: "#666" }[ink] ?? "#000";
}

export function Drawing({
  view,
  scene,
  wall = "#999",
}: {
  view: View;
  scene: Scene;
  wall?: string;
}) {
  const colours = Object.fromEntries(inks.map((ink) => [ink, greyOf(ink, wall)]));
  const width = (view.right - view.left) * view.scale;
  const height = (view.bottom - view.top) * view.scale;
  return (
    <svg
      aria-hidden="true"
      width={width}
      height={height}
      // The pen escapes every text that it is given.
      dangerouslySetInnerHTML={{ __html: svgElements(view, scene, { colours } as Theme) }}
    />
  );
}

interface Props {
  map: GridMap;
  /** In pixels a cell, and in cells of scenery. */
  scale: number;
  margin?: number;
  wall?: string;
  /** A number line, whose cells show their own numbers. */
  isLine?: boolean;
  scene: Scene;
}

/** A whole map, with its row and column numbers. */
export function Grid({ map, scale, margin = 0, wall, isLine, scene }: Props) {
  const [right, bottom] = [map.cols + 13 / scale, map.rows + margin + 4 / scale];
  return (
    <Drawing
      view={{ scale, left: -32 / scale, top: -24 / scale - margin, right, bottom }}
      wall={wall}
      scene={(pen) => {
        scene(pen);
        if (!isLine) drawRulers(pen, map, { margin });
      }}
    />
  );
}
