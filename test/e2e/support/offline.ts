import { readdirSync } from 'node:fs';
import { languageOfFile } from '../../../src/platform/language/languages.ts';
import { expect, setHidden } from './app.ts';
import { passGate } from './parents.ts';

export const ready = (page) => page.getByText('Ready to play offline');
export const notSaved = (page) =>
  page.getByRole('alert').filter({ hasText: 'could not be saved for offline play' });

export async function visit(page, url = '') {
  await page.goto(url);
  await ready(page).waitFor();
}

/** Opens the app with its worker stopped, as after a night. */
export async function launch(page, url = '') {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await page.goto('about:blank');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.detach();
  await visit(page, url);
}

export async function returnToForeground(page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

/** Drops every request, the service worker's too. Returns the function that reconnects. */
export function disconnect(site) {
  site.intercept = (_file, response) => Boolean(response.destroy());
  return () => (site.intercept = () => false);
}

/** The files that must be on the device. */
export const builtFiles = (site, language = 'en') =>
  readdirSync(site.folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.includes('.') && !/^(sw\.js|screenshots\/|icons\/.*-512)/.test(file))
    .filter((file) => language === 'all' || (languageOfFile(file) ?? language) === language);

/** The addresses of the files in all of the origin's caches. */
export const cachedUrls = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url.split('?')[0]);
  });

/** Deletes the cached files whose addresses match. */
export async function evict(page, pattern) {
  const deleted = await page.evaluate(async (matching) => {
    let count = 0;
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        if (matching.test(request.url) && (await cache.delete(request))) count++;
      }
    }
    return count;
  }, pattern);
  expect(deleted).toBeGreaterThan(0);
}

const goHome = (page) => page.evaluate(() => (location.hash = '#/'));

/** From the home screen, starts every game and opens every tab of the parents' area. */
export async function openEveryScreen(page) {
  const tiles = page.getByRole('main').getByRole('link');
  await expect(tiles.nth(4)).toBeVisible();
  for (const tile of await tiles.all()) {
    const isBand = (await tile.getAttribute('href')) === '#/band';
    await tile.tap();
    // A game in progress opens paused, and a toy needs no start.
    const start = page.getByRole('button', { name: /^(Play|Start|Continue)$/ });
    const running = page.getByRole('button', { name: isBand ? /^Stop$/ : /^Pause$/ });
    await expect(start.or(running).first()).toBeVisible();
    if (await start.isVisible()) await start.tap();
    await expect(running).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await goHome(page);
  }

  await page.getByRole('link', { name: 'Parents' }).tap();
  await passGate(page);
  await expect(page.getByRole('tab').nth(3)).toBeVisible();
  for (const tab of await page.getByRole('tab').all()) {
    await tab.tap();
    await expect(page.getByRole('tabpanel').getByRole('heading').first()).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await goHome(page);
}
