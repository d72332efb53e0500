// Lets a browser with static routes show the page while the worker is still starting.
import { cacheNames } from 'workbox-core';
import { savedPage } from './files.ts';

declare const self: ServiceWorkerGlobalScope;

/** A static route looks up the very address that was asked for, so it needs its own copy of the page. */
const LAUNCH = `${cacheNames.precache}-launch`;

export function addLaunchRoute(
  install: ExtendableEvent & { addRoutes?: (rule: object) => Promise<void> },
): void {
  const condition = {
    // With a query the copy would not be found, and a miss goes to the network.
    urlPattern: { pathname: './', search: '' },
    requestMode: 'navigate',
    runningStatus: 'not-running',
  };
  // Without the route a launch is only slower.
  install.addRoutes?.({ condition, source: { cacheName: LAUNCH } }).catch(() => null);
}

export const dropLaunchPage = (): Promise<boolean> => caches.delete(LAUNCH);

/** Only the active version may call this, as all versions share the one copy. */
export async function saveLaunchPage(): Promise<void> {
  const { scope } = self.registration;
  const cache = await caches.open(LAUNCH);
  const page = (await cache.match(scope)) ? undefined : await savedPage();
  if (page) await cache.put(scope, page);
}
