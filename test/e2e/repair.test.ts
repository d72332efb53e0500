import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { button, dialog, expect, startGame, test } from './support/app.ts';
import { card } from './support/cards.ts';
import {
  builtFiles,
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
  expect(precached.toSorted()).toEqual(
    builtFiles(site)
      .map((file) => site.url + file)
      .sort(),
  );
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
  // The host stalls first, or a check left over from the visit could finish the repair.
  site.intercept = (file) => file.includes('piano-60');
  await evict(page, /piano-60/);
  await returnToForeground(page);
  await expect(page.getByRole('progressbar', { name: 'Saving for offline play' })).toBeVisible();
  await expect(ready(page)).toBeHidden();
});

test('an evicted index.html is fetched again, also from a host that redirects it', async ({
  page,
  site,
}) => {
  await visit(page);
  site.intercept = (file, response) =>
    file === '/index.html' && Boolean(response.writeHead(308, { Location: './' }).end());
  await evict(page, /index\.html/);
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

test('a wrong answer is not taken for the file', async ({ page, site }) => {
  const read = (file) => readFileSync(`${site.folder}/${file}`);
  const KEEP = { 'Cache-Control': 'max-age=31536000' };
  const faults = [
    // From a download manager, a host that has no such file, and a proxy that cuts it short.
    ['trumpet-60', 204, KEEP, ''],
    ['assets/player-', 200, { ...KEEP, 'Content-Type': 'text/html' }, read('index.html')],
    ['piano-60', 200, KEEP, read('notes/piano-60.mp3').subarray(0, 999)],
  ];
  site.intercept = (file, response) => {
    const [, status, headers, body] = faults.find(([name]) => file.includes(name)) ?? [];
    return status && response.writeHead(status, headers).end(body);
  };
  await page.goto('');
  await expect(notSaved(page)).toBeVisible();
  // Each failure ends one of four parallel downloads, so the last of them has met all three.
  const saved = await cachedUrls(page);
  expect(builtFiles(site).filter((file) => !saved.includes(site.url + file))).toHaveLength(3);
  expect(saved.filter((url) => faults.some(([name]) => url.includes(name)))).toEqual([]);

  site.intercept = () => false;
  await button(page, 'Try again').tap();
  await expect(ready(page)).toBeVisible();
  await expectToPlayOffline(page, site);
});

test('an empty note that version 1 saved is replaced', async ({ page, site }) => {
  const file = 'notes/piano-60.mp3';
  const revision = createHash('md5')
    .update(readFileSync(`${site.folder}/${file}`))
    .digest('hex');
  await page.goto('icons/icon.svg');
  await page.evaluate(
    async ([name, key]) => (await caches.open(name)).put(key, new Response(null, { status: 204 })),
    [`workbox-precache-v2-${site.url}`, `${site.url}${file}?__WB_REVISION__=${revision}`],
  );
  await visit(page);
  expect(await page.evaluate(() => caches.keys())).toContain(`workbox-precache-v2-${site.url}`);
  await expectToPlayOffline(page, site);
});

test('a host may add to the page, and vary its answers', async ({ page, site }) => {
  site.intercept = (file, response) => {
    response.setHeader('Vary', file.endsWith('.mp3') ? '*' : 'Accept, Origin');
    if (!['/', '/index.html'].includes(file)) return false;
    const stamped = `${readFileSync(`${site.folder}/index.html`)}<!-- ${performance.now()} -->`;
    return response.writeHead(200, { 'Content-Type': 'text/html' }).end(stamped);
  };
  await visit(page);
  await expectToPlayOffline(page, site);
  // A picture is asked for with an Accept header of its own.
  const picture = new URL('animals/panda.svg', site.url).href;
  await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), picture);
});

test('with its font evicted and no connection, the app still opens', async ({ page, site }) => {
  await visit(page);
  disconnect(site);
  await evict(page, /\.woff2/);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Who is playing/ })).toBeVisible();
});
