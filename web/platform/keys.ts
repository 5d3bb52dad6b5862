import { useEffect, useRef } from "preact/hooks";

/** Such as "w", "mod+z" or "shift+arrowleft". `mod` is Ctrl or ⌘. */
export function chordOf(event: KeyboardEvent): string {
  // Under a Korean IME the Z key reports "ㅋ" or "Process", and only its position tells.
  const isPlain = /^[ -~]+$/.test(event.key) && event.key !== "Process";
  const key = (isPlain ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
  const shiftMadeIt = key.length === 1 && !/[a-z ]/.test(key);
  return [
    (event.ctrlKey || event.metaKey) && "mod",
    event.altKey && "alt",
    event.shiftKey && !shiftMadeIt && "shift",
    key === " " ? "space" : key,
  ]
    .filter(Boolean)
    .join("+");
}

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, select, input:not([type=range], [type=checkbox])")
  );
}

/** Page-wide keys. They stay out of the way of fields, dialogs, and a focused control's own keys. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.isComposing || isTextField(event.target)) return;
      if (document.querySelector("dialog[open]")) return;
      const chord = chordOf(event);
      const onControl =
        event.target instanceof Element &&
        event.target.matches("button, a, summary, [type=checkbox]");
      const action = latest.current[chord];
      if (!action || (onControl && (chord === "space" || chord === "enter"))) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
