// How long each screen takes offline, on a slow phone, and whether a long log makes it longer.
// Every time is taken in a new tab, with the service worker stopped and the server gone.
import { visit } from '../e2e/support/offline.ts';
import { giveHistory } from '../e2e/support/parents.ts';
import { serve } from '../support/static-server.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';
import { BARE_PAGE, historyOf, launcherBeside, mediansOf, ratioRow } from './waiting.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** A quick child looks at the home screen for this long. */
const CHOOSING_MS = 500;
/** By route. These two games have the longest logs, and the most to work out from them. */
const SCREENS = {
  copycat: ['Copycat’s start screen', 'ladder-map'],
  'pitch-pairs': ['Pitch Pairs’ start screen', 'ladder-map'],
  today: ['Today', '.go:enabled'],
  band: ['The band', 'band-stage'],
};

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

async function deviceWith(browser, site, plays) {
  const context = await browser.newContext({ ...PHONE, baseURL: site.url });
  context.setDefaultTimeout(120_000);
  const installer = await context.newPage();
  await visit(installer);
  await giveHistory(installer, historyOf(plays));
  // This adds up the log, as the app would have done play by play.
  await installer.reload();
  await installer.locator('.stars').first().waitFor();
  const bareUrl = await installBarePage(installer);
  const launch = await launcherBeside(installer);
  return {
    context,
    bare: () => launch(bareUrl, async () => ({ live: await window.live })),
    open: (route) => () => launch(site.url, fromHome, [route, SCREENS[route]?.[1], CHOOSING_MS]),
  };
}

/** Runs in the page. Home is whole once it has the child's stars, and knows how Today stands. */
async function fromHome([route, selector, choosingMs]) {
  const live = await window.live;
  const home = await window.drawn(() => window.find('.stars') && window.find('home-screen').lesson);
  await new Promise((resolve) => setTimeout(resolve, choosingMs));
  if (route === 'parents') return { live, home, ...(await window.openReport()) };
  const began = performance.now();
  location.hash = `#/${route}`;
  return { live, home, opening: (await window.drawn(() => window.find(selector))) - began };
}

export async function benchScreens(browser, site): Promise<Row[]> {
  const devices = [];
  for (const plays of [200, 2000, 20_000]) devices.push(await deviceWith(browser, site, plays));
  const [short, middling, long] = devices;
  await site.stop();

  const against = (what, more, less, most) =>
    ratioRow(`${what} with 20,000 plays, against 200`, more, less, most);
  const [bare, few, some, many] = await mediansOf(2 * ROUNDS - 1, [
    long.bare,
    ...devices.map(({ open }) => open('parents')),
  ]);
  const rows = [
    ratioRow('Launch to the live home screen, against a bare page', many.live, bare.live, 2),
    against('Home, whole,', many.home, few.home, 1.3),
  ];
  for (const [route, [name]] of Object.entries(SCREENS)) {
    const [less, more] = await mediansOf(ROUNDS, [short.open(route), long.open(route)]);
    rows.push(against(name, more.opening, less.opening, 1.3));
  }
  for (const { context } of [short, middling, long]) await context.close();
  return [
    ...rows,
    against('The report’s first screenful', many.overview, few.overview, 1.5),
    ratioRow('Its lower sections with 20,000, against 2,000', many.sections, some.sections, 2),
  ];
}
