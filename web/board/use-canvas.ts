import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintCanvas } from "./canvas-pen.ts";
import type { Scene, View } from "./pen.ts";
import { theme } from "./theme.ts";

/** Repaints at the next frame after the scene, the view or the theme changes. */
export function useCanvas(
  view: View | ((canvas: HTMLCanvasElement) => View),
  scene: Scene,
): RefObject<HTMLCanvasElement> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const due = useRef<(element: HTMLCanvasElement) => void>();
  useLayoutEffect(() => {
    // A frame already asked for is kept: asking anew each time would starve an animation.
    if (!due.current) {
      requestAnimationFrame(() => {
        const paint = due.current;
        due.current = undefined;
        if (canvas.current) paint?.(canvas.current);
      });
    }
    due.current = (element) =>
      paintCanvas(element, typeof view === "function" ? view(element) : view, scene);
  }, [view, scene, theme.value]);
  return canvas;
}
