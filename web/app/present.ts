import { batch } from "@preact/signals";
import type { Session } from "./session.ts";

/** Where full screen is refused, as on an iPhone, the layout alone has to do. */
export function startPresenting(session: Session): void {
  batch(() => {
    if (session.mode.peek() !== "debug" || !session.params.peek().mistake) session.setMode("watch");
    session.presenting.value = true;
  });
  document.documentElement.requestFullscreen?.().catch(() => undefined);
  document.onfullscreenchange = () => {
    if (!document.fullscreenElement) session.presenting.value = false;
  };
}

export function stopPresenting(session: Session): void {
  session.presenting.value = false;
  if (document.fullscreenElement) void document.exitFullscreen();
}
