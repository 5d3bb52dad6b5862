import type { Size } from "../model/grid-map.ts";
import type { Palette, Pen, Pose, Raster, Scene, Style, TextStyle, View } from "./pen.ts";
import { sample } from "./raster.ts";
import { type Theme, theme } from "./theme.ts";

const paths = new Map<string, Path2D>();

/** The last few sizes of image, each with a canvas to scale it from. Making them is slow. */
const scratches: { image: ImageData; canvas: HTMLCanvasElement }[] = [];

function scratchOf(width: number, height: number) {
  const known = scratches.find(({ image }) => image.width === width && image.height === height);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const made = { image: new ImageData(width, height), canvas };
  scratches.unshift(made);
  scratches.length = Math.min(scratches.length, 3);
  return made;
}

/** As ImageData holds it on a little-endian machine. The minifier may have shortened it to #rgb. */
export function pixelOf(colour: string): number {
  const hex = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  const rgb = Number.parseInt(hex.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** Works in device pixels, so that edges land on them and stay sharp. */
class CanvasPen implements Pen {
  private readonly unit: number;
  private alpha = 1;
  private font = "";

  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly view: View,
    private readonly theme: Theme,
  ) {
    this.unit = view.scale * theme.pixelRatio;
    context.lineJoin = "round";
  }

  rect(x: number, y: number, width: number, height: number, style: Style, radius = 0): void {
    const left = Math.round(this.x(x));
    const top = Math.round(this.y(y));
    const across = Math.max(1, Math.round(this.x(x + width)) - left);
    const down = Math.max(1, Math.round(this.y(y + height)) - top);
    const path = new Path2D();
    if (radius > 0) path.roundRect(left, top, across, down, radius * this.unit);
    else path.rect(left, top, across, down);
    this.paint(path, style, this.unit);
  }

  lines(polylines: Iterable<readonly number[]>, style: Style): void {
    const path = new Path2D();
    for (const points of polylines) {
      for (let at = 0; at < points.length; at += 2) {
        path[at === 0 ? "moveTo" : "lineTo"](this.x(points[at] ?? 0), this.y(points[at + 1] ?? 0));
      }
    }
    this.paint(path, style, this.unit);
  }

  shape(data: string, x: number, y: number, pose: Pose, style: Style): void {
    const { context } = this;
    const path = paths.get(data) ?? new Path2D(data);
    paths.set(data, path);
    const zoom = (pose.size * this.unit) / 24;
    context.translate(this.x(x), this.y(y));
    context.rotate(((pose.turns ?? 0) * Math.PI) / 2);
    context.scale(zoom, pose.upsideDown ? -zoom : zoom);
    context.translate(-12, -12);
    this.paint(path, style, 1);
    context.resetTransform();
  }

  text(text: string, x: number, y: number, { fill, size, bold, mono, align }: TextStyle): void {
    const { context } = this;
    const pixels = Math.round(size * this.unit * 2) / 2;
    context.globalAlpha = this.alpha;
    const font = `${bold ? 700 : 400} ${pixels}px ${mono ? this.theme.mono : this.theme.font}`;
    // Setting it is slow, even to what it was.
    if (font !== this.font) context.font = font;
    this.font = font;
    context.textAlign = align ?? "center";
    context.fillStyle = this.theme.colours[fill];
    // The same baseline as in an SVG.
    context.fillText(text, this.x(x), this.y(y) + pixels * 0.36);
  }

  cells(size: Size, palette: Palette, raster: Raster, alphas?: readonly number[]): void {
    const shown = sample(this.view, size, raster);
    if (!shown) return;
    const { values, width, height, stride, top, left, endRow, endCol } = shown;
    const { image, canvas } = scratchOf(width, height);
    const pixels = new Int32Array(image.data.buffer);
    const colours = Int32Array.from(palette, (ink, index) =>
      ink
        ? (pixelOf(this.theme.colours[ink]) & 0xffffff) | (((alphas?.[index] ?? 1) * 255) << 24)
        : 0,
    );
    for (let at = 0; at < values.length; at++) pixels[at] = colours[values[at] ?? 0] ?? 0;

    canvas.getContext("2d")?.putImageData(image, 0, 0);
    const [x, y] = [Math.round(this.x(left)), Math.round(this.y(top))];
    this.context.globalAlpha = this.alpha;
    this.context.imageSmoothingEnabled = this.unit * stride < 3;
    this.context.drawImage(
      canvas,
      0,
      0,
      (endCol - left) / stride,
      (endRow - top) / stride,
      x,
      y,
      Math.max(1, Math.round(this.x(endCol)) - x),
      Math.max(1, Math.round(this.y(endRow)) - y),
    );
  }

  faded(alpha: number, scene: () => void): void {
    const before = this.alpha;
    this.alpha *= alpha;
    scene();
    this.alpha = before;
  }

  private x(x: number): number {
    return (x - this.view.left) * this.unit;
  }

  private y(y: number): number {
    return (y - this.view.top) * this.unit;
  }

  private paint(
    path: Path2D,
    { fill, stroke, width = 0, dash, alpha = 1 }: Style,
    unit: number,
  ): void {
    const { context } = this;
    context.globalAlpha = this.alpha * alpha;
    if (fill) {
      context.fillStyle = this.theme.colours[fill];
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = this.theme.colours[stroke];
      context.lineWidth = width * unit;
      context.lineCap = dash ? "butt" : "round";
      context.setLineDash(dash ? [dash * unit, dash * unit * 0.7] : []);
      context.stroke(path);
    }
  }
}

/** Sizes the canvas to the view, never to the map, and draws the scene afresh. */
export function paintCanvas(
  canvas: HTMLCanvasElement,
  view: View,
  scene: Scene,
  look = theme.peek(),
): void {
  const width = Math.round((view.right - view.left) * view.scale * look.pixelRatio);
  const height = Math.round((view.bottom - view.top) * view.scale * look.pixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.clearRect(0, 0, width, height);
  scene(new CanvasPen(context, view, look));
}
