import { readFileSync } from 'node:fs';
import { button, dialog, expect, startGame, test } from './support/app.ts';
import { card } from './support/cards.ts';
import {
  cachedUrls,
  disconnect,
  evict,
  notSaved,
  openEveryScreen,
  ready,
  returnToForeground,
  visit,
} from './support/offline.ts';

const announceConnection = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** Piano is among the last files to be fetched. */
async function expectToPlayOffline(page, site) {
  disconnect(site);
  await page.goto('about:blank');
  await startGame(page, 'pitch-pairs?instrument=piano');
  await expect(card(page, 1)).toBeVisible();
}

// A tap waits for its target to stand still.
test.use({ reducedMotion: 'reduce' });

test('every screen works offline straight after the first visit, from precached files alone', async ({
  page,
  site,
}) => {
  const asked = new Set();
  page.on('request', (request) => asked.add(request.url().split('#')[0]));
  await visit(page, 'index.html');
  const precached = await cachedUrls(page);
  await site.stop();

  await openEveryScreen(page);
  await button(page, 'Credits').tap();
  await expect(dialog(page, 'Credits')).toBeVisible();
  for (const name of ['Notices', 'Libraries']) {
    const saved = page.waitForEvent('download');
    await page.getByRole('link', { name }).tap();
    expect(await (await saved).failure()).toBeNull();
  }
  expect([...asked].filter((url) => !precached.includes(url))).toEqual([]);

  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.getByRole('link', { name: 'Notices' }).tap();
  await expect(dialog(page, 'Credits').getByRole('alert')).toContainText('could not be loaded');
});

test('a first download that is cut off goes on by itself, and fetches nothing twice', async ({
  page,
  site,
}) => {
  await page.clock.install();
  site.intercept = (file, response) => {
    if (!file.includes('piano-60')) return false;
    response.writeHead(200, { 'Content-Length': 5000 }).write('ID3', () => response.destroy());
    return true;
  };
  await page.goto('');
  await expect(notSaved(page)).toBeVisible();
  await expect(ready(page)).toBeHidden();
  const saved = await cachedUrls(page);

  const fetched = [];
  site.intercept = (file) => void fetched.push(new URL(`.${file}`, site.url).href);
  await page.clock.fastForward('01:00');
  await expect(ready(page)).toBeVisible();
  expect(fetched.filter((url) => saved.includes(url))).toEqual([]);
  await expectToPlayOffline(page, site);
});

test('an evicted cache is noticed in the foreground, offline too, and repaired online', async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  await visit(page);
  await visit(other);
  const reconnect = disconnect(site);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await returnToForeground(page);
  for (const tab of [page, other]) {
    await expect(notSaved(tab)).toBeVisible();
    await expect(ready(tab)).toBeHidden();
  }

  reconnect();
  await announceConnection(page);
  for (const tab of [page, other]) await expect(ready(tab)).toBeVisible();
  await expectToPlayOffline(page, site);
});

test('the app does not claim to be ready while a repair is under way', async ({ page, site }) => {
  await visit(page);
  await evict(page, /piano-60/);
  site.intercept = (file) => file.includes('piano-60');
  await returnToForeground(page);
  await expect(page.getByRole('progressbar', { name: 'Saving for offline play' })).toBeVisible();
  await expect(ready(page)).toBeHidden();
});

test('an evicted index.html is fetched again, also from a host that redirects it', async ({
  page,
  site,
}) => {
  await visit(page);
  await evict(page, /index\.html/);
  site.intercept = (file, response) =>
    file === '/index.html' && Boolean(response.writeHead(308, { Location: './' }).end());
  await visit(page, '?from=a-friend');
  await expectToPlayOffline(page, site);
});

test('a worker that was evicted with its files is installed again', async ({ page, site }) => {
  await visit(page);
  const reconnect = disconnect(site);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
  await evict(page, /./);
  await returnToForeground(page);
  await expect(page.getByRole('alert')).toContainText(/offline play/i);

  reconnect();
  await announceConnection(page);
  await expect(ready(page)).toBeVisible();
  await expectToPlayOffline(page, site);
});

test('a game that failed to load opens once its files are back', async ({ page, site }) => {
  await visit(page);
  const reconnect = disconnect(site);
  await evict(page, /assets\/(game|player)-/);
  await page.getByRole('link', { name: 'Pitch Pairs' }).tap();
  await expect(page.getByRole('alert')).toContainText('This page could not be loaded');
  await button(page, 'Home').tap();
  await expect(notSaved(page)).toBeVisible();

  reconnect();
  await Promise.all([page.waitForEvent('load'), announceConnection(page)]);
  await page.getByRole('link', { name: 'Pitch Pairs' }).tap();
  await expect(button(page, 'Play')).toBeEnabled();
});

test('a question that the worker never got is asked again', async ({ page }) => {
  await visit(page);
  await page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = () => (ServiceWorker.prototype.postMessage = postMessage);
  });
  await page.reload();
  await expect(ready(page)).toBeVisible();
});

test('index.html, sent in place of a missing file, is not taken for that file', async ({
  page,
  site,
}) => {
  site.intercept = (file, response) => {
    if (!file.includes('assets/player-')) return false;
    response.writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=31536000' });
    return Boolean(response.end(readFileSync(`${site.folder}/index.html`)));
  };
  await page.goto('');
  await expect(notSaved(page)).toBeVisible();

  site.intercept = () => false;
  await button(page, 'Try again').tap();
  await expect(ready(page)).toBeVisible();
  await expectToPlayOffline(page, site);
});

test('with its font evicted and no connection, the app still opens', async ({ page, site }) => {
  await visit(page);
  disconnect(site);
  await evict(page, /\.woff2/);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Who is playing/ })).toBeVisible();
});
