import type { Size } from "../model/grid-map.ts";
import { type Attributes, element, escapeMarkup, short } from "../platform/markup.ts";
import type { Palette, Pen, Pose, Raster, Scene, Style, TextStyle, View } from "./pen.ts";
import { sample } from "./raster.ts";
import type { Theme } from "./theme.ts";

/** Works in pixels, since editors treat text of under a unit badly. */
class SvgPen implements Pen {
  readonly parts: string[] = [];
  private alpha = 1;

  constructor(
    readonly view: View,
    private readonly theme: Theme,
  ) {}

  rect(x: number, y: number, width: number, height: number, style: Style, radius = 0): void {
    const { scale } = this.view;
    this.add("rect", {
      x: this.x(x),
      y: this.y(y),
      width: Math.max(1, width * scale),
      height: Math.max(1, height * scale),
      rx: radius * scale || undefined,
      ...this.paint(style, scale),
    });
  }

  lines(polylines: Iterable<readonly number[]>, style: Style): void {
    const runs = Array.from(polylines, (points) =>
      points.map((value, at) => short(at % 2 === 0 ? this.x(value) : this.y(value))).join(" "),
    ).filter(Boolean);
    if (runs.length > 0)
      this.add("path", { d: `M${runs.join("M")}`, ...this.paint(style, this.view.scale) });
  }

  shape(d: string, x: number, y: number, pose: Pose, style: Style): void {
    const zoom = short((pose.size * this.view.scale) / 24);
    const transform = [
      `translate(${short(this.x(x))} ${short(this.y(y))})`,
      `rotate(${(pose.turns ?? 0) * 90})`,
      `scale(${zoom} ${pose.upsideDown ? -zoom : zoom})`,
      "translate(-12 -12)",
    ].join(" ");
    this.add("path", { d, transform, ...this.paint(style, 1) });
  }

  text(text: string, x: number, y: number, { fill, size, bold, mono, align }: TextStyle): void {
    const pixels = size * this.view.scale;
    const attributes = {
      x: this.x(x),
      // By hand, because slide programs ignore dominant-baseline.
      y: this.y(y) + pixels * 0.36,
      "font-size": pixels,
      ...(mono && { "font-family": this.theme.mono, "xml:space": "preserve" }),
      "font-weight": bold ? 700 : undefined,
      "text-anchor": { left: "start", center: "middle", right: "end" }[align ?? "center"],
      ...this.paint({ fill }, 1),
    };
    this.add("text", attributes, escapeMarkup(text));
  }

  cells(size: Size, palette: Palette, raster: Raster, alphas?: readonly number[]): void {
    const shown = sample(this.view, size, raster);
    if (!shown) return;
    const { values, width, stride, top, left, endRow, endCol } = shown;
    const paths = palette.map(() => "");
    for (let at = 0, run = 1; at < values.length; at += run) {
      const value = values[at] ?? 0;
      for (run = 1; (at + run) % width > 0 && values[at + run] === value; ) run++;
      const [col, row] = [left + (at % width) * stride, top + Math.floor(at / width) * stride];
      const [across, down] = [Math.min(run * stride, endCol - col), Math.min(stride, endRow - row)];
      if (palette[value]) paths[value] += `M${col} ${row}h${across}v${down}h${-across}z`;
    }
    const transform = `translate(${short(this.x(0))} ${short(this.y(0))}) scale(${this.view.scale})`;
    for (const [index, d] of paths.entries()) {
      const paint = this.paint({ fill: palette[index], alpha: alphas?.[index] }, 1);
      if (d) this.add("path", { d, transform, "shape-rendering": "crispEdges", ...paint });
    }
  }

  faded(alpha: number, scene: () => void): void {
    const before = this.alpha;
    this.alpha *= alpha;
    scene();
    this.alpha = before;
  }

  private x(x: number): number {
    return (x - this.view.left) * this.view.scale;
  }

  private y(y: number): number {
    return (y - this.view.top) * this.view.scale;
  }

  private add(name: string, attributes: Attributes, inside?: string): void {
    this.parts.push(element(name, attributes, inside));
  }

  private paint({ fill, stroke, width = 0, dash, alpha = 1 }: Style, unit: number): Attributes {
    return {
      fill: fill ? this.theme.colours[fill] : "none",
      opacity: this.alpha * alpha < 1 ? this.alpha * alpha : undefined,
      ...(stroke && {
        stroke: this.theme.colours[stroke],
        "stroke-width": width * unit,
        "stroke-linejoin": "round",
        "stroke-linecap": dash ? undefined : "round",
        "stroke-dasharray": dash ? `${short(dash * unit)} ${short(dash * unit * 0.7)}` : undefined,
      }),
    };
  }
}

/** The scene as SVG elements, with the view's corner at 0,0. */
export function svgElements(view: View, scene: Scene, theme: Theme): string {
  const pen = new SvgPen(view, theme);
  scene(pen);
  return pen.parts.join("\n");
}
