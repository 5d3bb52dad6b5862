import { useLayoutEffect, useState } from "preact/hooks";

/** Runs from 0 to 1 whenever `key` changes; stays at 1 with no time, or under reduced motion. */
export function useProgress(key: unknown, ms: number): number {
  const [state, setState] = useState({ key, progress: 1 });
  const still = ms <= 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
  useLayoutEffect(() => {
    if (still) {
      setState({ key, progress: 1 });
      return;
    }
    const began = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const progress = Math.min(1, (performance.now() - began) / ms);
      setState({ key, progress });
      if (progress < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [key]);
  if (still) return 1;
  return state.key === key ? state.progress : 0;
}
