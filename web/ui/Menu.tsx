import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useShortcuts } from "../platform/keys.ts";
import { Button, type ButtonProps } from "./Button.tsx";

/** A button that shows more buttons. Using one, Esc, or turning elsewhere puts them away. */
export function Menu({ children, ...opener }: ButtonProps & { children: ComponentChildren }) {
  const open = useSignal(false);
  const menu = useRef<HTMLDivElement>(null);
  const show = (on: boolean) => {
    open.value = on;
  };
  // The opener takes the focus first, so that a dialog has somewhere to give it back to.
  const finish = () => {
    menu.current?.querySelector("button")?.focus();
    show(false);
  };
  useShortcuts({ escape: open.value ? finish : undefined }, true);
  useEffect(() => {
    const listening = new AbortController();
    function leave(event: Event): void {
      const target = event.target as Element;
      if (!open.peek() || menu.current?.contains(target)) return;
      show(false);
      // A tap that only puts the menu away must not draw.
      if (target.closest(".board")) event.stopPropagation();
    }
    for (const type of ["pointerdown", "focusin"])
      addEventListener(type, leave, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (open.value) menu.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [open.value]);
  return (
    <div ref={menu} class="menu">
      <Button {...opener} expanded={open.value} onClick={() => show(!open.value)} />
      <div
        class="menu-items"
        hidden={!open.value}
        onClickCapture={({ target }) => (target as Element).closest("button") && finish()}
      >
        {children}
      </div>
    </div>
  );
}
