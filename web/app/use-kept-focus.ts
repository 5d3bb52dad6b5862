import { useEffect } from "preact/hooks";

/** When the control in use leaves the page, the keyboard goes on from the main part, not from nowhere. */
export function useKeptFocus(): void {
  useEffect(() => {
    let focused: EventTarget | null = null;
    const listening = new AbortController();
    const remember = ({ target }: Event) => {
      focused = target;
    };
    addEventListener("focusin", remember, { signal: listening.signal });
    const observer = new MutationObserver(() => {
      const gone = focused instanceof Node && !focused.isConnected;
      const main =
        gone && document.activeElement === document.body && document.querySelector("main");
      if (!main || !document.hasFocus()) return;
      main.tabIndex = -1;
      main.focus({ preventScroll: true });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
}
