import { useSignal } from "@preact/signals";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, GridMap } from "../../wasm/facade/types.ts";
import { contains, sameCell } from "../model/grid-map.ts";
import { letteringOf } from "../ui/use-width.ts";
import type { Interaction } from "./interaction.ts";
import { KeyboardInput } from "./keyboard.ts";
import type { Look } from "./look.ts";
import { outlineCell } from "./marks.ts";
import { boardsOnShow, type Caption, type Content } from "./on-show.ts";
import type { Scene } from "./pen.ts";
import { PointerInput } from "./pointer.ts";
import { drawRulers } from "./rulers.ts";
import { useCanvas } from "./use-canvas.ts";
import type { Point, Viewport } from "./viewport.ts";

interface Props {
  map: GridMap;
  look: Look;
  viewport: Viewport;
  /** Repainted when it is another function, so keep it the same while nothing changes. */
  scene: Scene;
  /** For what changes with every move of the pointer. */
  overlay?: Scene;
  /** For pictures of the board. */
  caption?: Caption;
  content?: Content;
  interaction: Interaction;
  label: string;
  /** What a screen reader says of the cell under the keyboard's cursor. */
  describe(cell: Cell): string;
}

/** A style sheet takes them away with `--rulers: none`. */
const hasRulers = (board: Element) => !getComputedStyle(board).getPropertyValue("--rulers");

export function Board(props: Props) {
  const { map, viewport, scene, overlay, interaction } = props;
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const hovered = useSignal<Cell | undefined>(undefined);
  const [keyboard, setKeyboard] = useState<KeyboardInput>();
  const { rows, cols, floors } = map;
  const { margin, firstNumber } = props.look;

  useLayoutEffect(() => viewport.setExtent({ rows, cols, margin }), [viewport, rows, cols, margin]);

  useLayoutEffect(() => {
    const board = element.current as HTMLElement;
    const parts = {
      viewport,
      size: () => latest.current.map,
      interaction: () => latest.current.interaction,
    };
    function hover(place: Point | undefined): void {
      const cell = place && { row: Math.floor(place.y), col: Math.floor(place.x) };
      const inside = cell && contains(parts.size(), cell) ? cell : undefined;
      if (!inside || !hovered.value || !sameCell(inside, hovered.value)) hovered.value = inside;
      parts.interaction().hover?.(inside && place);
    }
    const listening = new AbortController();
    const keys = new KeyboardInput(board, parts);
    keys.listen(listening.signal);
    setKeyboard(keys);
    new PointerInput(board, parts, hover).listen(listening.signal);

    // It has no size while a worksheet is printed in its place.
    const measure = () =>
      board.clientWidth > 0 &&
      viewport.setScreen(
        board.clientWidth,
        board.clientHeight,
        letteringOf(board),
        hasRulers(board),
      );
    const observer = new ResizeObserver(measure);
    observer.observe(board);
    measure();
    boardsOnShow.add(latest);
    return () => {
      boardsOnShow.delete(latest);
      listening.abort();
      observer.disconnect();
    };
  }, [viewport, hovered]);

  const view = viewport.view.value;
  const { rulers } = viewport;
  const cursor = keyboard?.cursor.value;
  // The cursor points, as the pointer does.
  useLayoutEffect(() => {
    if (!cursor) return;
    interaction.hover?.({ x: cursor.col + 0.5, y: cursor.row + 0.75 });
    return () => latest.current.interaction.hover?.(undefined);
  }, [cursor]);
  const marked = cursor ?? hovered.value;
  const still = useCanvas(view, scene);
  const moving = useCanvas(
    view,
    useCallback<Scene>(
      (pen) => {
        overlay?.(pen);
        if (marked) outlineCell(pen, marked, cursor ? "free" : "text");
        if (rulers)
          drawRulers(pen, { rows, cols, floors }, { margin, firstNumber }, viewport.lettering);
      },
      [overlay, marked, cursor, rows, cols, floors, margin, firstNumber, rulers],
    ),
  );

  return (
    <div
      ref={element}
      class="board"
      data-testid="board"
      data-view={`${view.scale} ${view.left} ${view.top}`}
      role="application"
      aria-label={props.label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys of its own
      tabIndex={0}
      style={{
        cursor: hovered.value
          ? interaction.cursorAt(hovered.value)
          : viewport.isFitted.value
            ? "default"
            : "grab",
        // A finger that has nothing to draw or to pan scrolls the page.
        touchAction:
          interaction.begin || interaction.swipe || !viewport.isFitted.value ? "none" : "pan-y",
        "--aspect": cols / (rows + 2 * margin),
      }}
    >
      <canvas ref={still} />
      <canvas ref={moving} />
      <p class="visually-hidden" aria-live="polite">
        {cursor && props.describe(cursor)}
      </p>
    </div>
  );
}
