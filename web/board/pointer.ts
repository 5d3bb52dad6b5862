import type { Cell } from "../../wasm/facade/types.ts";
import { contains, type Size, sameCell } from "../model/grid-map.ts";
import type { Point } from "./arrangement.ts";
import type { Gesture, Interaction, Press } from "./interaction.ts";
import { directionAlong } from "./polyline.ts";
import type { Viewport } from "./viewport.ts";

export interface BoardParts {
  viewport: Viewport;
  size(): Size;
  interaction(): Interaction;
}

/** The least width of a marker, in pixels. A finger may miss it by half as much again. */
const markerWidth = 18;
/** A press that strays this far is a drag, and one that strays less is a tap. */
const shortestDrag = 20;

const between = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

/** One pointer works the mode's tool; two pan and zoom, and take back what the first began. */
export class PointerInput {
  private readonly pointers = new Map<number, Point>();
  private gesture: Gesture | undefined;
  /** Where a press began. The gesture stays put until the pointer is well out of that cell. */
  private pressed: { cell: Cell; at: Point } | undefined;
  /** A stroke keeps to this cell's floor. A handle may be carried to any. */
  private strokeFrom: Cell | undefined;
  private followedAt = 0;
  private hurried = false;
  private tap: { press: Press; at: Point } | undefined;
  private swipeFrom: Point | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly board: BoardParts,
    private readonly onHover: (place: Point | undefined) => void,
  ) {}

  listen(signal: AbortSignal): void {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => void,
    ) => this.element.addEventListener(type, handle, { signal, passive: false });
    on("pointerdown", (event) => this.down(event));
    on("pointermove", (event) => this.move(event));
    on("pointerrawupdate", (event) => this.hurry(event as PointerEvent));
    on("pointerup", (event) => this.up(event));
    on("pointercancel", (event) => this.up(event));
    on("pointerleave", (event) => event.pointerType !== "touch" && this.onHover(undefined));
    on("wheel", (event) => this.wheel(event));
    on("contextmenu", (event) => event.preventDefault());
    on("keydown", (event) => event.key === "Escape" && this.abandon());
    signal.addEventListener("abort", () => this.abandon());
  }

  private pointOf(event: MouseEvent): Point {
    const box = this.element.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  /** The place under the pointer, or the centre of the nearest handle whose marker covers it. */
  private aim(event: PointerEvent): Point {
    const { viewport } = this.board;
    const place = viewport.placeAt(this.pointOf(event));
    const { scale } = viewport.view.peek();
    if (scale >= markerWidth) return place;
    const reach = ((event.pointerType === "touch" ? 0.75 : 0.5) * markerWidth) / scale;
    const distance = (point: Point) => between(point, place);
    const [nearest] = (this.board.interaction().handles ?? [])
      .map(({ row, col }) => ({ x: col + 0.5, y: row + 0.5 }))
      .sort((a, b) => distance(a) - distance(b));
    return nearest && distance(nearest) <= reach ? nearest : place;
  }

  private abandon(): void {
    this.gesture?.cancel();
    this.gesture = undefined;
    this.tap = undefined;
    this.swipeFrom = undefined;
  }

  private down(event: PointerEvent): void {
    const { viewport } = this.board;
    const at = this.pointOf(event);
    this.element.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);
    this.abandon();
    const place = this.aim(event);
    const cell = { row: Math.floor(place.y), col: Math.floor(place.x) };
    this.pressed = { cell: viewport.cellAt(at), at };
    const pans = this.pointers.size > 1 || event.button === 1 || event.shiftKey;
    if (!pans && viewport.isFitted.peek()) this.swipeFrom = at;
    if (pans || !contains(this.board.size(), cell)) return;

    const press = { cell, place, secondary: event.button === 2 };
    const { begin, handles } = this.board.interaction();
    this.strokeFrom = handles?.some((handle) => sameCell(handle, cell)) ? undefined : cell;
    this.gesture = begin?.(press);
    if (!this.gesture) this.tap = { press, at };
  }

  private move(event: PointerEvent): void {
    const { viewport } = this.board;
    const at = this.pointOf(event);
    const before = this.pointers.get(event.pointerId);
    this.hurried = false;
    if (event.pointerType !== "touch")
      this.onHover(this.gesture ? viewport.placeAt(at) : this.aim(event));
    if (!before) return;
    if (this.tap && between(this.tap.at, at) < shortestDrag) return;
    this.tap = undefined;
    this.pointers.set(event.pointerId, at);

    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (this.gesture) {
      this.follow(event);
    } else if (other) {
      const spread = (point: Point) => Math.max(1, between(point, other));
      viewport.pan((at.x - before.x) / 2, (at.y - before.y) / 2);
      viewport.zoom(spread(at) / spread(before), {
        x: (at.x + other.x) / 2,
        y: (at.y + other.y) / 2,
      });
    } else if (!viewport.isFitted.peek()) {
      viewport.pan(at.x - before.x, at.y - before.y);
    }
  }

  private follow(event: PointerEvent): void {
    // A fast curve arrives as one event with its points inside. Plain HTTP lacks them.
    const parts = (event.getCoalescedEvents?.() ?? []).filter(
      ({ timeStamp }) => timeStamp > this.followedAt,
    );
    this.followedAt = event.timeStamp;
    const { viewport } = this.board;
    // A tap near the edge of a cell may slip into the next.
    const slip = Math.min(shortestDrag, viewport.view.peek().scale / 2);
    for (const part of [...parts, event]) {
      const at = this.pointOf(part);
      const cell = viewport.cellAt(at, this.strokeFrom);
      const { pressed } = this;
      if (pressed && (sameCell(cell, pressed.cell) || between(pressed.at, at) < slip)) continue;
      this.pressed = undefined;
      this.gesture?.move(cell);
    }
  }

  /**
   * `pointermove` waits for the next frame, and its answer then misses that frame. So the first
   * move after each is taken as it happens, where the browser offers that.
   */
  private hurry(event: PointerEvent): void {
    if (this.hurried || !this.gesture || !this.pointers.has(event.pointerId)) return;
    this.hurried = true;
    this.follow(event);
  }

  private up(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) return;
    this.gesture?.end();
    if (!this.gesture && event.type === "pointerup") this.release(this.pointOf(event));
    this.gesture = undefined;
    this.tap = undefined;
  }

  private release(at: Point): void {
    const interaction = this.board.interaction();
    const from = this.swipeFrom;
    if (from && between(from, at) >= shortestDrag)
      interaction.swipe?.(directionAlong(at.x - from.x, at.y - from.y));
    else if (this.tap) interaction.tap?.(this.tap.press);
  }

  private wheel(event: WheelEvent): void {
    // Where this page scrolls, or one round it may, a plain wheel is left to that. A pinch
    // arrives with Ctrl.
    const pinch = event.ctrlKey || event.metaKey;
    const scrolls = window !== parent || document.documentElement.scrollHeight > innerHeight + 1;
    if (!pinch && scrolls) return;
    event.preventDefault();
    const { viewport } = this.board;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    if (!pinch && Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      if (!viewport.isFitted.peek()) viewport.pan(-event.deltaX * unit, 0);
    } else {
      const amount = Math.max(-120, Math.min(120, event.deltaY * unit * (pinch ? 4 : 1)));
      viewport.zoom(Math.exp(-amount / 400), this.pointOf(event));
    }
  }
}
