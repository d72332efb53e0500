import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Random } from '../../src/core/random.ts';
import { addDays } from '../../src/core/days.ts';
import { localDay } from '../../src/platform/clock.ts';
import { manyPlays } from '../support/simulated-histories.ts';
import { serve } from '../support/static-server.ts';
import { giveHistory } from '../e2e/support/parents.ts';
import { GAMES } from '../support/games.ts';
import { visit } from '../e2e/support/offline.ts';
import { median, PHONE, repeat, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';

const RUNS = 5;
/** The browser rounds the time of a paint to 4 ms, so a steady median takes many. */
const LAUNCHES = 45;
const PLAYS = 20_000;
/** A quick child looks at the home screen for this long. */
const CHOOSING_MS = 1000;
const SLOW_NETWORK = { latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
/** 10 kB once gzipped, with its heading at the very end. */
const BARE_PAGE = `<!doctype html><!--${randomBytes(9850).toString('base64')}--><h1>Hello</h1>`;

/** Runs in the page, and adds `paintedWith`: the time of the first frame that passes a check. */
function watchFrames() {
  window.paintedWith = (check) =>
    new Promise((resolve) => {
      const look = () =>
        check() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  window.homeIsLive = window.paintedWith(() => document.querySelector('home-screen .child'));
}

const firstPaint = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        new PerformanceObserver((paints) => {
          const [paint] = paints.getEntriesByName('first-contentful-paint');
          if (paint) resolve(paint.startTime);
        }).observe({ type: 'paint', buffered: true });
      }),
  );

/** Sends text gzipped, as a static host does. */
const compressing = (site) => (file, response) => {
  if (!/(\/|\.html|\.js)$/.test(file)) return false;
  const body =
    file === '/bare.html'
      ? BARE_PAGE
      : readFileSync(join(site.folder, file === '/' ? 'index.html' : file));
  const type = file.endsWith('.js') ? 'text/javascript' : 'text/html';
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' });
  return Boolean(response.end(gzipSync(body)));
};

async function visitSlowly(browser, url, measure) {
  const page = await browser.newPage(PHONE);
  await runOnLoad(page, watchFrames);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_NETWORK });
  await page.goto(url);
  const measured = await measure(page);
  await page.close();
  return measured;
}

/** The first paint holds the tiles, which are links from then on. An end-to-end test shows that. */
export async function benchFirstVisit(browser, site): Promise<Row[]> {
  site.intercept = compressing(site);
  const runs = await repeat(RUNS, async () => ({
    bare: await visitSlowly(browser, `${site.url}bare.html`, firstPaint),
    ...(await visitSlowly(browser, site.url, async (page) => ({
      tiles: await firstPaint(page),
      live: await page.evaluate(() => window.homeIsLive),
    }))),
  }));
  const [bare, tiles, live] = ['bare', 'tiles', 'live'].map((name) =>
    Math.round(median(runs.map((run) => run[name]))),
  );
  return [
    {
      measure: 'First visit on a slow network, to tiles that take a tap',
      target: '1.5 times a bare 10 kB page',
      result: `${(tiles / bare).toFixed(2)} times: ${tiles} ms, bare ${bare} ms`,
      met: tiles <= 1.5 * bare,
    },
    {
      measure: 'The same, until the script has taken over',
      target: '2.5 times a bare 10 kB page',
      result: `${(live / bare).toFixed(2)} times: ${live} ms`,
      met: live <= 2.5 * bare,
    },
  ];
}

/** Runs in the page: from the click on a tile until Play can be pressed. */
async function openGame(tile) {
  const began = performance.now();
  tile.click();
  const inside = (root, tag) => root?.querySelector(tag)?.shadowRoot;
  const startScreen = () => ['lazy-page', 'game-host', 'start-screen'].reduce(inside, document);
  return (await window.paintedWith(() => startScreen()?.querySelector('.go:enabled'))) - began;
}

const BARE_FILES = {
  '/': ['text/html', BARE_PAGE],
  '/sw.js': [
    'text/javascript',
    `oninstall = (event) => event.waitUntil(caches.open('bare').then((cache) => cache.add('./')));
    onfetch = (event) => event.respondWith(caches.match('./'));`,
  ],
};

/** The least that can open offline: one page, which a service worker answers from its cache. */
async function installBarePage(page) {
  const site = await serve();
  site.intercept = (file, response) => {
    const [type, body] = BARE_FILES[file] ?? [];
    return type && response.setHeader('content-type', type).end(body);
  };
  await page.goto(site.url);
  await page.evaluate(
    `navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)`,
  );
  await site.stop();
  return site.url;
}

/** Every launch is a new tab with the service worker stopped, and the server is gone. */
export async function benchLaunch(browser, site): Promise<Row[]> {
  const context = await browser.newContext({ ...PHONE, baseURL: site.url });
  const installer = await context.newPage();
  await visit(installer);
  const bareUrl = await installBarePage(installer);
  const devtools = await context.newCDPSession(installer);
  await devtools.send('ServiceWorker.enable');
  await installer.goto('about:blank');
  await site.stop();
  await runOnLoad(context, watchFrames);

  async function launch(url, measure) {
    await devtools.send('ServiceWorker.stopAllWorkers');
    const page = await context.newPage();
    // A new tab's process is busy starting for a moment.
    await page.waitForTimeout(500);
    await page.goto(url, { waitUntil: 'commit' });
    const measured = await measure(page);
    await page.close();
    return measured;
  }

  const openings = [];
  // A toy has no start screen, and a microphone game no tile at first.
  for (const { id } of GAMES.filter((game) => game.id !== 'xylophone' && !game.needsMicrophone)) {
    const open = async (page) => {
      await page.evaluate(() => window.homeIsLive);
      await page.waitForTimeout(CHOOSING_MS);
      return page.locator(`[href='#/${id}']`).evaluate(openGame);
    };
    openings.push(Math.round(median(await repeat(3, () => launch(site.url, open)))));
  }

  await giveHistory(installer, manyPlays(PLAYS, addDays(localDay(), -1), new Random(1)));
  await installer.reload();
  await installer.locator('.stars').first().waitFor();
  await installer.goto('about:blank');
  const runs = await repeat(LAUNCHES, async () => ({
    bare: await launch(bareUrl, firstPaint),
    live: await launch(site.url, (page) => page.evaluate(() => window.homeIsLive)),
  }));
  const [bare, live] = ['bare', 'live'].map((name) =>
    Math.round(median(runs.map((run) => run[name]))),
  );
  await context.close();

  const plays = `${PLAYS.toLocaleString('en')} plays`;
  return [
    {
      measure: `Offline launch to the live home screen, with ${plays}`,
      target: '2 times a bare page from a service worker',
      result: `${(live / bare).toFixed(2)} times: ${live} ms, bare ${bare} ms`,
      met: live <= 2 * bare,
    },
    {
      measure: 'Tile to a ready start screen, for a new child',
      target: '400 ms',
      result: `${Math.min(...openings)} to ${Math.max(...openings)} ms`,
      met: Math.max(...openings) <= 400,
    },
  ];
}
