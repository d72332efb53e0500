import { cacheNames } from 'workbox-core';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CHECK, SKIP_WAITING, type PrecacheCount } from '../core/offline-messages.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const precache = new PrecacheController({ plugins: [{ cacheDidUpdate: reportProgress }] });
precache.precache(self.__WB_MANIFEST);
// A shared link may gain tracking parameters on its way.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

async function count(): Promise<PrecacheCount> {
  const cache = await caches.open(cacheNames.precache);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = [...precache.getURLsToCacheKeys().values()];
  return { cached: wanted.filter((key) => present.has(key)).length, total: wanted.length };
}

async function reportProgress(): Promise<void> {
  const progress = await count();
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) page.postMessage(progress);
}

/** Fetches the files that the browser has evicted, unless the server now holds another version. */
async function repair(event: ExtendableEvent): Promise<void> {
  await self.registration.update();
  if (!self.registration.installing && !self.registration.waiting) await precache.install(event);
}

async function check(event: ExtendableMessageEvent): Promise<void> {
  // The first visit is not controlled otherwise, and would lose its lazy chunks when offline.
  await self.clients.claim();
  const { cached, total } = await count();
  if (cached < total) await Promise.allSettled([repair(event)]);
  event.ports[0]?.postMessage(await count());
}

self.addEventListener('message', (event) => {
  const { type } = event.data as { type?: string };
  if (type === CHECK) event.waitUntil(check(event));
  if (type === SKIP_WAITING) event.waitUntil(self.skipWaiting());
});
