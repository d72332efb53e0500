import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { button, continueGame, dialog, expect, startGame, stored, test } from './support/app.ts';
import { card, cardNames, winByLooking } from './support/cards.ts';
import { writeNextVersion } from './support/next-version.ts';
import {
  cachedUrls,
  disconnect,
  evict,
  launch,
  notSaved,
  openEveryScreen,
  ready,
  returnToForeground,
  visit,
} from './support/offline.ts';
import { openParents } from './support/parents.ts';

// A tap waits for its target to stand still.
test.use({ reducedMotion: 'reduce' });

let next;
test.beforeAll(() => {
  next = mkdtempSync(join(tmpdir(), 'fanfare-next-'));
  writeNextVersion(process.env.FANFARE_DIST ?? 'dist', next);
});
test.afterAll(() => rmSync(next, { recursive: true }));

const GAME = 'picture-pairs?level=tiny&clock=off';

const scriptsOf = (folder) => readdirSync(join(folder, 'assets'));
const nextVersion = (page) => page.locator('body[data-version=next]');

async function expectUpdated(page) {
  await page.bringToFront();
  await expect(nextVersion(page)).toBeAttached();
  await expect(ready(page)).toBeVisible();
}

const isWaiting = (page) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting));

/** Puts the next version on the host, and lets a tab download it. */
async function release(site, page) {
  site.folder = next;
  await returnToForeground(page);
  await expect.poll(() => isWaiting(page)).toBe(true);
}

async function openTab(context, url = '') {
  const tab = await context.newPage();
  await visit(tab, url);
  return tab;
}

test('a new version waits for every tab to come home, and then nothing is lost', async ({
  page,
  context,
  site,
}) => {
  const previous = site.folder;
  const shared = scriptsOf(next).filter((file) => scriptsOf(previous).includes(file));
  expect(shared.filter((file) => file.endsWith('.js'))).toEqual([]);

  const home = await openTab(context);
  const parents = await context.newPage();
  await openParents(parents, 'Children');
  await startGame(page, GAME);
  await release(site, home);

  await page.bringToFront();
  await winByLooking(page);
  await button(page, 'Play again').tap();
  await card(page, 1).tap();
  await expect(card(page, 1)).toHaveAccessibleName(/open/);
  const table = await cardNames(page);
  const plays = await stored(page, 'plays');
  expect(plays).toMatchObject([{ outcome: 'won' }]);
  await button(page, 'Home').tap();

  await parents.bringToFront();
  await parents.getByRole('textbox', { name: 'Name' }).fill('Mina');
  expect(await isWaiting(parents)).toBe(true);
  await button(parents, 'Home').tap();
  for (const tab of [home, parents, page]) await expectUpdated(tab);

  await site.stop();
  await page.bringToFront();
  expect(await stored(page, 'plays')).toEqual(plays);
  await expect(button(page, 'Who is playing? Mina')).toBeVisible();
  await page.getByRole('link', { name: 'Picture Pairs' }).tap();
  await continueGame(page);
  expect(await cardNames(page)).toEqual(table);
  await home.bringToFront();
  await openEveryScreen(home);
});

test('closing the tab that is in a game lets the update in, and later ones follow', async ({
  page,
  context,
  site,
}) => {
  const first = site.folder;
  const home = await openTab(context);
  await startGame(page, GAME);
  await release(site, home);
  await page.close();
  await expectUpdated(home);

  site.folder = first;
  await returnToForeground(home);
  await expect(nextVersion(home)).not.toBeAttached();
  await expect(ready(home)).toBeVisible();
});

test('an offline launch opens the newest version', async ({ page, site }) => {
  await visit(page);
  const reconnect = disconnect(site);
  await launch(page);

  reconnect();
  site.folder = next;
  await returnToForeground(page);
  await expectUpdated(page);
  disconnect(site);
  await launch(page, '#/');
  await expect(nextVersion(page)).toBeAttached();
  await launch(page, '?from=a-friend');
  await expect(nextVersion(page)).toBeAttached();
});

test('an update waits until no tab is loading its recordings', async ({ page, context, site }) => {
  await page.addInitScript(() => {
    const { query } = LockManager.prototype;
    const { postMessage } = ServiceWorker.prototype;
    window.steps = [];
    LockManager.prototype.query = function () {
      window.steps.push('look');
      return query.call(this);
    };
    ServiceWorker.prototype.postMessage = function (message) {
      if (message.type === 'SKIP_WAITING') window.steps.push('order');
      postMessage.call(this, message);
    };
  });
  await visit(page);
  const loading = await context.newPage();
  await loading.addInitScript(() => {
    const { fetch } = window;
    const allowed = new Promise((resolve) => (window.allowRecordings = resolve));
    window.fetch = (...request) => allowed.then(() => fetch(...request));
  });
  await visit(loading);
  await page.bringToFront();
  await release(site, page);

  await page.evaluate(() => (window.steps = []));
  await page.waitForFunction(() => window.steps.length >= 4);
  expect(await page.evaluate(() => window.steps)).not.toContain('order');
  await loading.evaluate(() => window.allowRecordings());
  for (const tab of [page, loading]) await expectUpdated(tab);
});

test('an update lets the requests of a tab that has just come home die down', async ({
  page,
  site,
}) => {
  await visit(page);
  await startGame(page, GAME);
  await release(site, page);
  await page.evaluate(() => {
    const { postMessage } = ServiceWorker.prototype;
    let lastRequestAt;
    ServiceWorker.prototype.postMessage = function (message) {
      if (message.type === 'CHECK') lastRequestAt = performance.now();
      else sessionStorage.quietMs = performance.now() - lastRequestAt;
      postMessage.call(this, message);
    };
  });
  await button(page, 'Home').tap();
  await expectUpdated(page);
  expect(await page.evaluate(() => Number(sessionStorage.quietMs))).toBeGreaterThan(900);
});

test('a tab that enters a game just as the update is applied plays on, on its old files', async ({
  page,
  context,
  site,
}) => {
  // The order to take over is held back on its way, as on a slow device.
  await page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
      const send = () => postMessage.call(this, message);
      if (message.type === 'SKIP_WAITING') window.deliver = send;
      else send();
    };
  });
  await visit(page);
  await release(site, page);
  await page.waitForFunction(() => window.deliver);
  await startGame(page, GAME);
  await page.evaluate(() => window.deliver());
  await expect.poll(() => isWaiting(page)).toBe(false);
  await expectUpdated(await openTab(context));
  await site.stop();

  await page.bringToFront();
  await winByLooking(page);
  await expect(dialog(page, 'You won')).toBeVisible();
  await openParents(page);
  await expect(page.getByText('Games played 1')).toBeVisible();
  await expect(nextVersion(page)).not.toBeAttached();
  await button(page, 'Home').tap();
  await expectUpdated(page);
});

test('an update waits for a result that could not be kept anywhere yet', async ({ page, site }) => {
  await visit(page);
  await startGame(page, GAME);
  await release(site, page);
  await continueGame(page);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.mend = () => (IDBDatabase.prototype.transaction = transaction);
    IDBDatabase.prototype.transaction = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await winByLooking(page);
  await dialog(page, 'You won').getByRole('button', { name: 'Home' }).tap();
  await expect(page.getByRole('alert')).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.locks.query()).held)).toHaveLength(1);

  await page.evaluate(() => window.mend());
  await expectUpdated(page);
  expect(await stored(page, 'plays')).toMatchObject([{ outcome: 'won' }]);
});

test('a half-uploaded version is not installed, and the old one stays ready', async ({
  page,
  site,
}) => {
  await visit(page);
  const oldPage = readFileSync(join(site.folder, 'index.html'));
  site.folder = next;
  let failures = 0;
  site.intercept = (file, response) =>
    file === '/index.html' && ++failures && response.end(oldPage);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(outcome).toBe('redundant');
  await expect(ready(page)).toBeVisible();

  // Workbox stops following after a tab's second download.
  await returnToForeground(page);
  await expect.poll(() => failures).toBeGreaterThan(1);
  site.intercept = () => false;
  await expect(async () => {
    await returnToForeground(page);
    await expect(nextVersion(page)).toBeAttached({ timeout: 4000 });
  }).toPass();
  await expectUpdated(page);
});

test('a version that lost files while it waited takes over only when it has them again', async ({
  page,
  site,
}) => {
  await visit(page);
  await startGame(page, GAME);
  await release(site, page);
  const lost = scriptsOf(next).find((file) => file.startsWith('player-'));
  await evict(page, new RegExp(lost));
  const asked = new Promise((resolve) => {
    site.intercept = (file, response) => {
      if (file.includes(lost)) resolve();
      return Boolean(response.destroy());
    };
  });
  await button(page, 'Home').tap();
  await asked;
  await startGame(page, 'pitch-pairs');
  expect(await isWaiting(page)).toBe(true);

  site.intercept = () => false;
  await button(page, 'Home').tap();
  await expectUpdated(page);
});

for (const [what, pattern, open] of [
  ['index.html', /index\.html/, visit],
  ['the first script', /assets\/index-.*js/, visit],
  ['the worker stopped, the first script', /assets\/index-.*js/, launch],
]) {
  test(`with ${what} evicted and the host on a new version, the app opens on that`, async ({
    page,
    site,
  }) => {
    await visit(page);
    // Away from the app, which would repair the loss at once.
    await page.goto('icons/icon.svg');
    site.folder = next;
    await evict(page, pattern);
    await open(page);
    await expectUpdated(page);
    disconnect(site);
    await expectUpdated(await openTab(page.context()));
  });
}

test('a first visit during a release ends on the new version, though a game failed to load', async ({
  page,
  site,
}) => {
  site.intercept = (file) => {
    if (/sw\.js|assets\/(?!index-).*\.js/.test(file)) site.folder = next;
    return false;
  };
  await page.goto(`#/${GAME}`);
  await expect(page.getByRole('alert')).toContainText('This page could not be loaded');
  await page.evaluate(() => (location.hash = '#/'));
  await expectUpdated(page);
  await startGame(page, GAME);
  await expect(card(page, 1)).toBeVisible();
});

test('two copies on one origin are saved, updated and repaired apart', async ({
  page,
  context,
  site,
}) => {
  // One inside the other is the harder case: the outer worker sees the inner copy's first visit.
  let innerFolder = site.folder;
  site.intercept = (file, response) => {
    if (!file.startsWith('/beta/')) return false;
    response.req.url = file.slice('/beta'.length);
    sirv(innerFolder, { dev: true })(response.req, response);
    return true;
  };
  await visit(page);
  const outerFiles = await cachedUrls(page);
  await startGame(page, GAME);
  const inner = await openTab(context, 'beta/');
  innerFolder = next;
  await returnToForeground(inner);
  await expectUpdated(inner);
  expect(await cachedUrls(page)).toEqual(expect.arrayContaining(outerFiles));

  await page.bringToFront();
  await button(page, 'Home').tap();
  disconnect(site);
  await evict(inner, /beta\/notes/);
  await returnToForeground(inner);
  await expect(notSaved(inner)).toBeVisible();
  await expect(ready(page)).toBeVisible();
  await expect(nextVersion(page)).not.toBeAttached();
});
