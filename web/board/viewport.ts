import { computed, signal } from "@preact/signals";
import type { Cell } from "../../wasm/facade/types.ts";
import { clamp } from "../model/grid-map.ts";
import { arrange, type Extent, type Point, scaleOf } from "./arrangement.ts";
import type { View } from "./pen.ts";

/** Pixels kept for the row and column numbers, at the usual size of lettering. */
export const gutter = { left: 32, top: 22 };
const largestFit = 96;
const largestScale = 160;

interface Screen {
  width: number;
  height: number;
  /** The size of text, as a multiple of the usual. */
  lettering: number;
  rulers: boolean;
}

interface Camera {
  scale: number;
  left: number;
  top: number;
}

/** Which part of the map is on screen. It fits the whole map until the user zooms or pans. */
export class Viewport {
  private readonly screen = signal<Screen>({ width: 0, height: 0, lettering: 1, rulers: true });
  private readonly extent = signal<Extent>({ rows: 1, cols: 1, margin: 0 });
  private readonly chosen = signal<Camera | undefined>(undefined);

  /** The pixels that the rulers leave for the map. */
  private readonly room = computed(() => {
    const { lettering, rulers, ...screen } = this.screen.value;
    const [left, top] = rulers ? [gutter.left * lettering, gutter.top * lettering] : [8, 8];
    const width = Math.max(1, screen.width - left - 8);
    const height = Math.max(1, screen.height - top - 8);
    return { left, top, width, height };
  });

  /** Set where the map is shown in pieces. The view is then of those, and not of the map. */
  readonly arrangement = computed(() =>
    arrange(this.extent.value, this.room.value.width, this.room.value.height),
  );

  private readonly shownExtent = computed(() => this.arrangement.value ?? this.extent.value);

  private readonly fitted = computed((): Camera => {
    const extent = this.shownExtent.value;
    const { rows, cols } = extent;
    const { left, top, width, height } = this.room.value;
    const exact = Math.min(scaleOf(extent, width, height), largestFit * this.lettering);
    const scale = exact >= 12 ? Math.floor(exact) : exact;
    return {
      scale,
      left: -Math.round(left + (width - cols * scale) / 2) / scale,
      top: -Math.round(top + (height - rows * scale) / 2) / scale,
    };
  });

  readonly isFitted = computed(() => this.chosen.value === undefined);

  readonly view = computed((): View => {
    const camera = this.chosen.value ?? this.fitted.value;
    const { width, height } = this.screen.value;
    return {
      ...camera,
      right: camera.left + width / camera.scale,
      bottom: camera.top + height / camera.scale,
    };
  });

  get lettering(): number {
    return this.screen.value.lettering;
  }

  get rulers(): boolean {
    return this.screen.value.rulers;
  }

  setScreen(width: number, height: number, lettering = 1, rulers = true): void {
    const old = this.screen.peek();
    if (
      old.width !== width ||
      old.height !== height ||
      old.lettering !== lettering ||
      old.rulers !== rulers
    )
      this.screen.value = { width, height, lettering, rulers };
  }

  setExtent(extent: Extent): void {
    const old = this.extent.peek();
    const fields = ["rows", "cols", "margin", "floors", "isLine"] as const;
    if (fields.every((name) => old[name] === extent[name])) return;
    this.extent.value = extent;
    this.fit();
  }

  fit(): void {
    this.chosen.value = undefined;
  }

  /** The place under a point of the screen, in cells and fractions of one. */
  placeAt(point: Point): Point {
    const place = this.arrangement.peek()?.nearest(this.inView(point));
    if (!place) return this.inView(point);
    return place.distance < 1e-3 ? place : { x: -Infinity, y: -Infinity };
  }

  /** Of a map in pieces it is the nearest cell, and with `beside` one of that cell's piece. */
  cellAt(point: Point, beside?: Cell): Cell {
    const arrangement = this.arrangement.peek();
    const among = beside && arrangement && [arrangement.pieceOf({ x: beside.col, y: beside.row })];
    const { x, y } = arrangement?.nearest(this.inView(point), among) ?? this.inView(point);
    return { row: Math.floor(y), col: Math.floor(x) };
  }

  /** Where a cell of the map is in the view. */
  shownCell({ row, col }: Cell): Cell {
    const { dx = 0, dy = 0 } = this.arrangement.value?.pieceOf({ x: col, y: row }) ?? {};
    return { row: row + dy, col: col + dx };
  }

  /** Keeps what is under `around` where it is. Zooming all the way out fits the map. */
  zoom(factor: number, around: Point = this.centre()): void {
    const scale = Math.min(this.view.peek().scale * factor, largestScale * this.lettering);
    const { x, y } = this.inView(around);
    if (scale <= this.fitted.peek().scale * 1.001) this.fit();
    else this.look({ scale, left: x - around.x / scale, top: y - around.y / scale });
  }

  pan(dx: number, dy: number): void {
    const { scale, left, top } = this.view.peek();
    this.look({ scale, left: left - dx / scale, top: top - dy / scale });
  }

  /** Brings a cell on screen, at no less than `minScale` pixels a cell. */
  reveal(cell: Cell, minScale = 0): void {
    const { row, col } = this.shownCell(cell);
    const view = this.view.peek();
    const inside =
      col >= view.left + gutter.left / view.scale - 0.1 &&
      row >= view.top + gutter.top / view.scale - 0.1 &&
      col + 1 <= view.right &&
      row + 1 <= view.bottom;
    if (inside && view.scale >= minScale) return;
    const scale = Math.max(view.scale, minScale);
    const { x, y } = this.centre();
    const { rows, cols } = this.shownExtent.peek();
    // Centred, but near an edge the room goes to the map and not to what lies beyond it.
    const edge = (gutter.left * this.lettering + 16) / scale;
    const along = (at: number, half: number, cells: number) =>
      Math.max(-edge, Math.min(at + 0.5 - half, cells + edge - 2 * half));
    this.look({ scale, left: along(col, x / scale, cols), top: along(row, y / scale, rows) });
  }

  private inView({ x, y }: Point): Point {
    const { scale, left, top } = this.view.peek();
    return { x: left + x / scale, y: top + y / scale };
  }

  private centre(): Point {
    return { x: this.screen.peek().width / 2, y: this.screen.peek().height / 2 };
  }

  /** Some of the map always stays in the middle of the screen, so it cannot be panned away. */
  private look({ scale, left, top }: Camera): void {
    const { rows, cols } = this.shownExtent.peek();
    const { x, y } = this.centre();
    this.chosen.value = {
      scale,
      left: clamp(left, -x / scale, cols - x / scale),
      top: clamp(top, -y / scale, rows - y / scale),
    };
  }
}
