// Boards side by side, as a picture. The page's own scenes draw it, on a canvas or as SVG.
import { paintCanvas } from "../board/canvas-pen.ts";
import type { Shown } from "../board/on-show.ts";
import type { Scene, View } from "../board/pen.ts";
import { drawRulers } from "../board/rulers.ts";
import { svgElements } from "../board/svg-pen.ts";
import { theme } from "../board/theme.ts";
import { gutter } from "../board/viewport.ts";
import { element, escapeMarkup } from "../platform/markup.ts";
import { looks } from "../puzzles/registry.ts";

interface Pane {
  /** In pixels. */
  x: number;
  width: number;
  view: View;
  scene: Scene;
}

export interface Picture {
  width: number;
  height: number;
  panes: Pane[];
}

const largestCell = 72;
const border = 14;

/** A board that is zoomed in is taken as it is; another is fitted whole into `room` pixels. */
function frame({ map, viewport }: Shown, room: number): { view: View; lettering: number } {
  if (viewport && !viewport.isFitted.peek())
    return { view: viewport.view.peek(), lettering: viewport.lettering };
  const { margin } = looks[map.puzzle];
  const exact = Math.min(room / map.cols, (room * 0.8) / (map.rows + 2 * margin), largestCell);
  const scale = exact >= 1 ? Math.floor(exact) : exact;
  const lettering = Math.max(1, scale / 48);
  const view = {
    scale,
    left: -Math.ceil(gutter.left * lettering + 1) / scale,
    top: -Math.ceil(gutter.top * lettering + border / 2 + margin * scale) / scale,
    right: map.cols + border / scale,
    bottom: map.rows + margin + border / scale,
  };
  return { view, lettering };
}

export function pictureOf(boards: readonly Shown[], room: number): Picture {
  const picture: Picture = { width: 0, height: 0, panes: [] };
  for (const board of boards) {
    const { map, overlay } = board;
    const { view, lettering } = frame(board, room / boards.length);
    const width = Math.round((view.right - view.left) * view.scale);
    const scene: Scene = (pen) => {
      board.scene(pen);
      overlay?.(pen);
      drawRulers(pen, map, looks[map.puzzle].margin, lettering);
    };
    picture.panes.push({ x: picture.width, width, view, scene });
    picture.width += width;
    picture.height = Math.max(picture.height, Math.round((view.bottom - view.top) * view.scale));
  }
  return picture;
}

export function paintPicture(
  { width, height, panes }: Picture,
  pixelRatio: number,
  canvas = document.createElement("canvas"),
): CanvasRenderingContext2D {
  const look = { ...theme.peek(), pixelRatio };
  Object.assign(canvas, { width: width * pixelRatio, height: height * pixelRatio });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = look.colours.page;
  context.fillRect(0, 0, canvas.width, canvas.height);
  const layer = document.createElement("canvas");
  for (const { x, view, scene } of panes) {
    paintCanvas(layer, view, scene, look);
    context.drawImage(layer, x * pixelRatio, 0);
  }
  return context;
}

export function pictureAsSvg({ width, height, panes }: Picture, title: string): string {
  const look = theme.peek();
  const parts = [
    element("title", {}, escapeMarkup(title)),
    element("rect", { width, height, fill: look.colours.page }),
    ...panes.map((pane) =>
      element(
        "svg",
        { x: pane.x, width: pane.width, height },
        svgElements(pane.view, pane.scene, look),
      ),
    ),
  ];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": look.font,
  };
  return element("svg", attributes, parts.join("\n"));
}
