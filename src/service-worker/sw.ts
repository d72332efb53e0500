import { registerRoute } from 'workbox-routing';
import {
  CHECK,
  SAVE_LANGUAGE,
  SKIP_WAITING,
  type PrecacheReport,
} from '../platform/offline/messages.ts';
import {
  dropLanguagesBut,
  fetchMissing,
  keys,
  PAGE,
  retireOldFiles,
  savedFile,
  savedPage,
  saveLanguage,
} from './files.ts';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;

registerRoute(
  // A shared link may gain tracking parameters on its way.
  ({ url }) => [scope, PAGE].includes(url.origin + url.pathname),
  async ({ request }) => (await savedPage().catch(() => undefined)) ?? fetch(request),
);
registerRoute(
  // Another copy of the app may lie inside this scope, and its page is left to the browser.
  ({ url, request }) =>
    request.mode === 'navigate' ? keys.has(url.href) : url.href.startsWith(scope),
  async ({ url, request }) => (await savedFile(url).catch(() => undefined)) ?? fetch(request),
);

async function tellTabs(report: PrecacheReport): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  for (const tab of tabs) tab.postMessage(report);
}

async function check(language?: string): Promise<void> {
  try {
    // A first visit is not controlled otherwise, and would lose its lazy chunks when offline.
    await self.clients.claim();
    await fetchMissing(tellTabs, language);
    if (language) await dropLanguagesBut(language);
    await tellTabs({ step: 'whole', files: [...keys.keys()] });
  } catch {
    await tellTabs({ step: 'failed' });
  }
}

/** A version that lost files while it waited must not replace one that works. */
async function takeOver(): Promise<void> {
  await fetchMissing(() => undefined);
  await self.skipWaiting();
}

/** Checks take turns, so that two tabs fetch nothing twice and the last report is the true one. */
let checks = Promise.resolve();

self.addEventListener('install', (event) => event.waitUntil(fetchMissing(tellTabs)));
self.addEventListener('activate', (event) =>
  event.waitUntil(retireOldFiles().finally(() => self.clients.claim())),
);
self.addEventListener('message', (event) => {
  const { type, language } = event.data as { type?: string; language?: string };
  const inTurn = (work: () => Promise<void>): void => event.waitUntil((checks = checks.then(work)));
  if (type === CHECK) inTurn(() => check(language));
  if (type === SAVE_LANGUAGE)
    inTurn(async () => event.ports[0]?.postMessage(await saveLanguage(language)));
  if (type === SKIP_WAITING) event.waitUntil(takeOver());
});
