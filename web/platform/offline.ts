// Has offline-worker.ts keep the page, for a visit with no network.
import { loadedFiles } from "./parts.ts";

/** A file that is opened from a disk, or a host with no `offline.js`, simply goes without. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const scope = location.origin + location.pathname;
  // Whatever was fetched before the worker took charge has not passed through it.
  const keepLoaded = () =>
    serviceWorker.controller?.postMessage({
      type: "CACHE_URLS",
      payload: { urlsToCache: [scope, ...loadedFiles] },
    });
  serviceWorker.addEventListener("controllerchange", keepLoaded);
  await serviceWorker.register("offline.js", { scope });
}
