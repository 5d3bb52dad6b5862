import { signal } from "@preact/signals";
import type { Cell } from "../../wasm/facade/types.ts";
import { nearestCell } from "../model/grid-map.ts";
import { chordOf } from "../platform/keys.ts";
import type { Gesture, Press } from "./interaction.ts";
import type { BoardParts } from "./pointer.ts";

const steps: Record<string, readonly [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** A cursor on the board: arrows move it, Space presses, and Shift with arrows drags. */
export class KeyboardInput {
  readonly cursor = signal<Cell | undefined>(undefined);
  private last: Cell = { row: 0, col: 0 };
  private gesture: Gesture | undefined;
  private dragging = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly board: BoardParts,
  ) {}

  listen(signal: AbortSignal): void {
    const { element } = this;
    const hide = () => {
      this.finish("end");
      this.cursor.value = undefined;
    };
    element.addEventListener("keydown", (event) => this.down(event), { signal });
    element.addEventListener(
      "keyup",
      (event) => event.key === "Shift" && this.dragging && this.finish("end"),
      { signal },
    );
    element.addEventListener(
      "focus",
      () => element.matches(":focus-visible") && this.show(this.last),
      { signal },
    );
    element.addEventListener("blur", hide, { signal });
    element.addEventListener("pointerdown", hide, { signal });
    signal.addEventListener("abort", () => this.finish("cancel"));
  }

  private show(wanted: Cell): Cell {
    this.last = nearestCell(this.board.size(), wanted);
    this.cursor.value = this.last;
    return this.last;
  }

  private press(): Press {
    const cell = this.show(this.last);
    return { cell, place: { x: cell.col + 0.5, y: cell.row + 0.75 }, secondary: false };
  }

  private finish(how: "end" | "cancel"): void {
    this.gesture?.[how]();
    this.gesture = undefined;
    this.dragging = false;
  }

  private down(event: KeyboardEvent): void {
    if (this.board.interaction().sharesKeys && !this.cursor.peek()) return;
    const step = steps[event.key];
    const chord = chordOf(event);
    if (step && !event.altKey) this.move(step, event);
    else if (chord === "space" || chord === "enter") this.activate();
    else if (chord === "escape" && this.gesture) this.finish("cancel");
    else return;
    event.preventDefault();
  }

  private move([down, across]: readonly [number, number], event: KeyboardEvent): void {
    if (event.shiftKey && !this.gesture) {
      this.gesture = this.board.interaction().begin?.(this.press());
      this.dragging = true;
    }
    const length = event.ctrlKey || event.metaKey ? 10 : 1;
    const cell = this.show({
      row: this.last.row + down * length,
      col: this.last.col + across * length,
    });
    this.board.viewport.reveal(cell);
    this.gesture?.move(cell);
  }

  private activate(): void {
    if (!this.gesture) {
      const interaction = this.board.interaction();
      this.gesture = interaction.begin?.(this.press());
      if (!this.gesture) interaction.tap?.(this.press());
      if (this.gesture?.spans) return;
    }
    this.finish("end");
  }
}
