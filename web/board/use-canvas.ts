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
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      const element = canvas.current;
      if (element) paintCanvas(element, typeof view === "function" ? view(element) : view, scene);
    });
    return () => cancelAnimationFrame(frame);
  }, [view, scene, theme.value]);
  return canvas;
}
