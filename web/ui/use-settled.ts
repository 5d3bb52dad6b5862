import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** `value`, except that for up to `ms` an unsettled one gives way to the last that was settled. */
export function useSettled<T>(value: T, settled: boolean, ms: number): T {
  const last = useRef<T>();
  const [, expire] = useState({});
  if (settled) last.current = value;
  const held = last.current;
  useLayoutEffect(() => {
    if (settled) return;
    const timer = setTimeout(() => {
      last.current = undefined;
      expire({});
    }, ms);
    return () => clearTimeout(timer);
  }, [settled, held, ms]);
  return held ?? value;
}
