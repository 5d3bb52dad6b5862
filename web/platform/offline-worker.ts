// The service worker. It keeps the page, and each file beside it once that has been used.
import { clientsClaim } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";

interface Scope {
  /** The names of this release's files, which the build puts before this script. */
  parts: string[];
  registration: ServiceWorkerRegistration;
  skipWaiting(): void;
  addEventListener(
    type: string,
    listener: (event: { waitUntil(work: unknown): void }) => void,
  ): void;
}

const worker = self as unknown as Scope;
const { scope } = worker.registration;
const cacheName = `flipbeam ${scope}`;
const parts = worker.parts.map((name) => new URL(`parts/${name}`, scope).href);

// The network comes first, so that a new release arrives at the next visit.
registerRoute(
  ({ url }) => url.origin + url.pathname === scope,
  new NetworkFirst({
    cacheName,
    networkTimeoutSeconds: 4,
    plugins: [{ cacheKeyWillBeUsed: async () => scope }],
  }),
);
registerRoute(({ url }) => parts.includes(url.href), new CacheFirst({ cacheName }));

async function dropOlderParts(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const { url } of await cache.keys())
    if (url !== scope && !parts.includes(url)) await cache.delete(url);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderParts()));
clientsClaim();
