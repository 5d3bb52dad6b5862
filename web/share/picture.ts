// Boards side by side, as a picture. The page's own scenes draw it, on a canvas or as SVG.
import { paintCanvas } from "../board/canvas-pen.ts";
import type { Shown } from "../board/on-show.ts";
import type { Scene, View } from "../board/pen.ts";
import { drawRulers } from "../board/rulers.ts";
import { svgElements } from "../board/svg-pen.ts";
import { theme } from "../board/theme.ts";
import { gutter } from "../board/viewport.ts";
import { element, escapeMarkup } from "../platform/markup.ts";

interface Pane {
  /** In pixels. */
  x: number;
  y: number;
  width: number;
  height: number;
  view: View;
  scene: Scene;
}

export interface Picture {
  width: number;
  height: number;
  panes: Pane[];
}

const largestCell = 72;
const narrowestCaption = 480;
/** Under a wider board, the words grow with it. */
const widestCaption = 760;
const border = 14;

/** A board that is zoomed in, and in one piece, is taken as it is; another is fitted whole into `room` pixels. */
function viewOf({ map, look, viewport }: Shown, room: number): { view: View; lettering: number } {
  if (viewport && !viewport.isFitted.peek() && !viewport.arrangement.peek())
    return { view: viewport.view.peek(), lettering: viewport.lettering };
  const { margin } = look;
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

function paneAt(x: number, y: number, view: View, scene: Scene): Pane {
  const width = Math.round((view.right - view.left) * view.scale);
  return { x, y, width, height: Math.round((view.bottom - view.top) * view.scale), view, scene };
}

/** In rows of up to three. */
export function pictureOf(boards: readonly Shown[], room: number): Picture {
  const panes: Pane[] = [];
  const columns = boards.length === 4 ? 2 : Math.min(3, boards.length);
  const heightSoFar = () => Math.max(0, ...panes.map(({ y, height }) => y + height));
  let [left, top, width] = [0, 0, 0];
  for (const [index, board] of boards.entries()) {
    if (index % columns === 0) [left, top] = [0, heightSoFar()];
    const { map, look, overlay, caption } = board;
    const { view, lettering } = viewOf(board, room / columns);
    const pane = paneAt(left, top, view, (pen) => {
      board.scene(pen);
      overlay?.(pen);
      drawRulers(pen, map, look, lettering);
    });
    const across = Math.max(pane.width, caption ? narrowestCaption : 0);
    panes.push({ ...pane, x: left + Math.round((across - pane.width) / 2) });
    if (caption) {
      const scale = Math.max(1, across / widestCaption);
      const strip = { scale, left: 0, top: 0, right: across / scale, bottom: caption.height };
      panes.push(paneAt(left, top + pane.height, strip, (pen) => caption.draw(pen, strip.right)));
    }
    left += across;
    width = Math.max(width, left);
  }
  return { width, height: heightSoFar(), panes };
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
  for (const { x, y, view, scene } of panes) {
    paintCanvas(layer, view, scene, look);
    context.drawImage(layer, x * pixelRatio, y * pixelRatio);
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
        { x: pane.x, y: pane.y, width: pane.width, height: pane.height },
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
