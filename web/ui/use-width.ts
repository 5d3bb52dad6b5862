import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The size of an element's text, as a multiple of the page's usual. */
export function letteringOf(element: Element): number {
  const sizeOf = (of: Element) => Number.parseFloat(getComputedStyle(of).fontSize);
  return sizeOf(element) / sizeOf(document.body) || 1;
}

/** An element's width in pixels, as if its text had the usual size. */
export function useWidth<Target extends HTMLElement>(): [RefObject<Target>, number] {
  const element = useRef<Target>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const target = element.current as Target;
    const measure = () => setWidth(target.clientWidth / letteringOf(target));
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, width];
}
