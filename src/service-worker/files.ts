import { cacheNames, copyResponse } from 'workbox-core';
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import type { PrecacheReport } from '../core/offline-messages.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const FETCH_TIMEOUT_MS = 60_000;
const FETCHES_AT_ONCE = 4;
/** Like the precache's own name, it holds the scope, so two copies on one origin stay apart. */
const RETIRED = `${cacheNames.precache}-retired`;

export const PAGE = new URL('index.html', self.location.href).href;

export const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);
const keys = precache.getURLsToCacheKeys();

/** The scripts without which a page cannot start. It names its font too, but can do without. */
async function filesNeededBy(page: Response): Promise<string[]> {
  const names = (await page.clone().text()).match(/\bassets\/[\w.-]+\.js\b/g) ?? [];
  return names.map((name) => new URL(name, PAGE).href);
}

/** A host may answer a missing file with its index.html, or by now hold another version's. */
async function isGenuine(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (url !== PAGE) {
    return url.endsWith('.html') || !response.headers.get('Content-Type')?.includes('text/html');
  }
  const needed = await filesNeededBy(response);
  return needed.length > 0 && needed.every((file) => keys.has(file));
}

async function fetchGenuine(url: string): Promise<Response> {
  const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  // The browser's own cache may hold a wrong answer from an earlier try.
  const response = await fetch(url, { cache: 'no-cache', signal });
  if (!(await isGenuine(url, response))) throw new Error(`The host did not send ${url}`);
  // A browser refuses to open a page from a response that was redirected.
  return response.redirected ? copyResponse(response) : response;
}

/** Fetches what the device lacks. Workbox's own download runs only once, and trusts any answer. */
export async function fetchMissing(report: (report: PrecacheReport) => unknown): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...keys].filter(([, key]) => !present.has(key));
  const total = keys.size;
  let cached = total - missing.length;
  if (cached < total) await report({ step: 'started', cached, total });

  const queue = missing.values();
  const lanes = Array.from({ length: FETCHES_AT_ONCE }, async () => {
    for (const [url, key] of queue) {
      await cache.put(key, await fetchGenuine(url));
      await report({ step: 'fetched', cached: ++cached, total });
    }
  });
  // A failure is passed on only when all have ended, so that no progress is reported after it.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}

/** The saved page, unless it or something that it needs to start has been evicted. */
export async function savedPage(): Promise<Response | undefined> {
  const page = await precache.matchPrecache(PAGE);
  if (!page) return undefined;
  const needed = await filesNeededBy(page);
  const found = await Promise.all(needed.map((file) => precache.matchPrecache(file)));
  return found.every(Boolean) ? page : undefined;
}

/** Keeps the last version's files until the next update, for a tab that is still running it. */
export async function retireOldFiles(): Promise<void> {
  await caches.delete(RETIRED);
  const cache = await caches.open(cacheNames.precache);
  const current = new Set(keys.values());
  for (const request of await cache.keys()) {
    if (current.has(request.url)) continue;
    const response = await cache.match(request);
    if (response) await (await caches.open(RETIRED)).put(request, response);
    await cache.delete(request);
  }
}

export const retiredFile = (request: Request): Promise<Response | undefined> =>
  caches.match(request, { cacheName: RETIRED, ignoreSearch: true, ignoreVary: true });
