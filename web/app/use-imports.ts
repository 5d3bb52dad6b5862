import { useLayoutEffect } from "preact/hooks";
import { isTextField } from "../platform/keys.ts";
import type { Session } from "./session.ts";

/** A map or a link can be pasted or dropped anywhere on the page. */
export function useImports(session: Session): void {
  useLayoutEffect(() => {
    function receive(event: Event, data: DataTransfer | null): void {
      if (session.frame.peek() === "embed") return;
      const file = data?.files[0];
      const text = data?.getData("text/plain");
      // A spreadsheet copies its cells as text and as a picture of them.
      const isFile = file && !(text && file.type.startsWith("image/"));
      if (!isFile && (!text || isTextField(event.target))) return;
      event.preventDefault();
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      void (isFile ? session.openFile(file) : session.openPasted(text ?? ""));
    }

    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [session]);
}
