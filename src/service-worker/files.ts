import { cacheNames, copyResponse } from 'workbox-core';
import { languageOfFile } from '../platform/language/languages.ts';
import type { PrecacheReport } from '../platform/offline/messages.ts';

declare const self: Omit<ServiceWorkerGlobalScope, '__WB_MANIFEST'> & {
  __WB_MANIFEST: { url: string; integrity: string }[];
};

const FETCH_TIMEOUT_MS = 60_000;
const FETCHES_AT_ONCE = 4;
/** Like the precache's own name, it holds the scope, so two copies on one origin stay apart. */
const RETIRED = `${cacheNames.precache}-retired`;

const FOLDER = new URL('.', self.location.href).href;
export const PAGE = `${FOLDER}index.html`;

/** By address. Every start of the worker builds these, which workbox-precaching does far more slowly. */
const hashes = new Map(self.__WB_MANIFEST.map(({ url, integrity }) => [FOLDER + url, integrity]));
// A file is kept under its hash, so no copy that was saved without that check is ever taken for it.
export const keys: ReadonlyMap<string, string> = new Map(
  [...hashes].map(([url, hash]) => [url, `${url}?__WB_REVISION__=${encodeURIComponent(hash)}`]),
);

async function precached(url: string): Promise<Response | undefined> {
  const key = keys.get(url);
  return key ? caches.match(key, { cacheName: cacheNames.precache }) : undefined;
}

/** The scripts without which a page cannot start. It names its font too, but can do without. */
async function filesNeededBy(page: Response): Promise<string[]> {
  const names = (await page.clone().text()).match(/\bassets\/[\w.-]+\.js\b/g) ?? [];
  return names.map((name) => new URL(name, PAGE).href);
}

/** The host may by now hold another version's page. */
async function isThisVersion(page: Response): Promise<boolean> {
  const needed = await filesNeededBy(page);
  return needed.length > 0 && needed.every((file) => keys.has(file));
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url, {
    // Many hosts add to the page, so that one file is known by the scripts that it names.
    integrity: url === PAGE ? '' : hashes.get(url),
    // The browser's own cache may hold a wrong answer from an earlier try.
    cache: 'reload',
    signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
  });
  if (!response.ok || (url === PAGE && !(await isThisVersion(response)))) {
    throw new Error(`The host did not send ${url}`);
  }
  // A browser refuses to open a page from a response that was redirected, so this saves a copy.
  return copyResponse(response, (init) => {
    const headers = new Headers(init.headers);
    // With `Vary`, the cache would answer only a request with the same headers as this one.
    headers.delete('Vary');
    return { ...init, headers };
  });
}

/** This version's translations, but for those of these languages. */
const translationsBut = (languages: readonly unknown[]): string[] =>
  [...keys.values()].filter((key) => {
    const language = languageOfFile(key);
    return language && !languages.includes(language);
  });

/** Returns whether the language is now on the device. */
export async function saveLanguage(language: string | undefined): Promise<boolean> {
  const [url, key] = [...keys].find(([url]) => languageOfFile(url) === language) ?? [];
  if (!url || !key) return true;
  try {
    const cache = await caches.open(cacheNames.precache);
    if (!(await cache.match(key))) await cache.put(key, await download(url));
    return true;
  } catch {
    return false;
  }
}

export async function dropLanguagesBut(language: string): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  await Promise.all(translationsBut([language]).map((key) => cache.delete(key)));
}

/**
 * Fetches what the device lacks. Workbox's own download runs only once, and trusts any answer.
 * Of the translations it wants only `language`, and any that an earlier version has on the device.
 */
export async function fetchMissing(
  report: (report: PrecacheReport) => unknown,
  language?: string,
): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const unwanted = translationsBut(language ? [language] : [...present].map(languageOfFile));
  const missing = [...keys].filter(([, key]) => !present.has(key) && !unwanted.includes(key));
  const total = keys.size - unwanted.length;
  let cached = total - missing.length;
  if (cached < total) await report({ step: 'started', cached, total });

  const queue = missing.values();
  const lanes = Array.from({ length: FETCHES_AT_ONCE }, async () => {
    for (const [url, key] of queue) {
      await cache.put(key, await download(url));
      await report({ step: 'fetched', cached: ++cached, total });
    }
  });
  // A failure is passed on only when all have ended, so that no progress is reported after it.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}

/** The saved page, unless it or its script has been evicted. */
export async function savedPage(): Promise<Response | undefined> {
  const script = [...keys.keys()].find((url) => /\/assets\/index-[\w-]+\.js$/.test(url)) ?? '';
  const [page, found] = await Promise.all([PAGE, script].map(precached));
  return found && page;
}

/** Keeps the last version's files until the next update, for a tab that is still running it. */
export async function retireOldFiles(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(`${cacheNames.precache}-`)) await caches.delete(name);
  const cache = await caches.open(cacheNames.precache);
  const current = new Set(keys.values());
  for (const request of await cache.keys()) {
    if (current.has(request.url)) continue;
    const response = await cache.match(request);
    if (response) await (await caches.open(RETIRED)).put(request, response);
    await cache.delete(request);
  }
}

/** This version's file, or else the last version's. */
export async function savedFile({ origin, pathname }: URL): Promise<Response | undefined> {
  const url = origin + pathname;
  if (keys.has(url)) return precached(url);
  return caches.match(url, { cacheName: RETIRED, ignoreSearch: true, ignoreVary: true });
}
