import { useSignal } from "@preact/signals";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell, GridMap } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import { contains, sameCell } from "../model/grid-map.ts";
import { letteringOf } from "../ui/use-width.ts";
import { arrangedScene } from "./arranged-pen.ts";
import { arrange, type Point } from "./arrangement.ts";
import type { Interaction } from "./interaction.ts";
import { KeyboardInput } from "./keyboard.ts";
import type { Look } from "./look.ts";
import { outlineCell } from "./marks.ts";
import { boardsOnShow, type Caption, type Content } from "./on-show.ts";
import type { Scene } from "./pen.ts";
import { PointerInput } from "./pointer.ts";
import { drawRulers, labelFloors } from "./rulers.ts";
import { useCanvas } from "./use-canvas.ts";
import type { Viewport } from "./viewport.ts";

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

/** Its width over its height, as a phone would show it. */
export function aspectOf({ rows, cols, floors }: GridMap, { margin, firstNumber }: Look): number {
  const extent = { rows, cols, margin, floors, isLine: firstNumber !== undefined };
  const shown = arrange(extent, 320, 380) ?? extent;
  return shown.cols / (shown.rows + 2 * shown.margin);
}

export function Board(props: Props) {
  const { map, viewport, scene, overlay, interaction } = props;
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const hovered = useSignal<Cell | undefined>(undefined);
  const [keyboard, setKeyboard] = useState<KeyboardInput>();
  const { rows, cols, floors } = map;
  const { margin, firstNumber } = props.look;

  const isLine = firstNumber !== undefined;

  useLayoutEffect(
    () => viewport.setExtent({ rows, cols, margin, floors, isLine }),
    [viewport, rows, cols, margin, floors, isLine],
  );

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
  const arrangement = viewport.arrangement.value;
  const still = useCanvas(
    view,
    useMemo(() => arrangedScene(scene, arrangement), [scene, arrangement]),
  );
  const moving = useCanvas(
    view,
    useCallback<Scene>(
      (pen) => {
        if (overlay) arrangedScene(overlay, arrangement)(pen);
        if (marked) outlineCell(pen, viewport.shownCell(marked), cursor ? "free" : "text");
        if (arrangement && floors > 1) labelFloors(pen, arrangement, rulers, viewport.lettering);
        else if (rulers)
          drawRulers(pen, { rows, cols, floors }, { margin, firstNumber }, viewport.lettering);
      },
      [overlay, marked, cursor, rows, cols, floors, margin, firstNumber, rulers, arrangement, t()],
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
        "--aspect": aspectOf(map, props.look),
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
