import { launchChromium } from '../../scripts/chromium.ts';
import { GAMES } from '../support/games.ts';
import { button, startGame } from '../e2e/support/app.ts';
import { winByLooking } from '../e2e/support/cards.ts';
import { visit } from '../e2e/support/offline.ts';
import { giveHistory, openParents } from '../e2e/support/parents.ts';
import { consentToMicrophone } from '../e2e/support/singing.ts';
import { HISTORIES } from '../support/simulated-histories.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';

/** A game first shows an example, and then helps a child who has stopped, once. */
const HELPING_MS = 35_000;
/** Long enough for an entrance or a fanfare to end. */
const SETTLING_MS = 11_000;
const WATCHED_MS = 5000;
/** Most of the time goes in waiting, and a browser records one trace at a time. */
const BROWSERS = 4;
const FRAME_EVENTS = ['DrawFrame', 'FireAnimationFrame', 'UpdateLayoutTree'];

const starting = (route, then) => async (page) => {
  await startGame(page, route);
  await then?.(page);
};

const waiting = (route) => starting(route, (page) => page.waitForTimeout(HELPING_MS));

const SCREENS = {
  home: () => undefined,
  ...Object.fromEntries(
    GAMES.map((game) => [`${game.title()}, start`, (page) => page.goto(`#/${game.id}`)]),
  ),
  'Pitch Pairs, waiting': waiting('pitch-pairs'),
  'Odd Note, waiting': waiting('odd-note'),
  'Picture Pairs, waiting': waiting('picture-pairs?clock=off'),
  'Dance-Off, waiting': waiting('dance-off?mode=solo'),
  'Up or Down, waiting': waiting('up-or-down?step=two-500'),
  'Copycat, waiting': waiting('copycat'),
  'Tune Detective, waiting': waiting('tune-detective'),
  today: (page) => page.goto('#/today'),
  async band(page) {
    await page.goto('#/band');
    await button(page, 'Stop').tap();
  },
  paused: starting('garden-guard', (page) => button(page, 'Pause').tap()),
  result: starting('pitch-pairs?level=easy&pairs=2', winByLooking),
  async report(page) {
    await giveHistory(page, HISTORIES.improving());
    await openParents(page);
  },
};

/** The frames drawn and the timers fired on a screen that has been left alone, from a trace. */
async function watch(browser, site, open) {
  const page = await browser.newPage({ ...PHONE, baseURL: site.url });
  await visit(page);
  await consentToMicrophone(page);
  await open(page);
  await page.waitForTimeout(SETTLING_MS);
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'];
  await browser.startTracing(page, { categories });
  await page.waitForTimeout(WATCHED_MS);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const count = (event) => traceEvents.filter(({ name }) => name === event).length;
  return { frames: Math.max(...FRAME_EVENTS.map(count)), timers: count('TimerFire') };
}

export async function benchIdle(browser, site): Promise<Row[]> {
  const restless = [];
  const left = Object.entries(SCREENS).values();
  async function watchRest() {
    const own = await launchChromium();
    for (const [name, open] of left) {
      const { frames, timers } = await watch(own, site, open);
      if (frames + timers > 0) restless.push(`${name}: ${frames} frames, ${timers} timers`);
    }
    await own.close();
  }
  await Promise.all(Array.from({ length: BROWSERS }, watchRest));
  const busy = await watch(browser, site, starting('garden-guard'));
  return [
    {
      measure: `${Object.keys(SCREENS).length} screens where nothing happens`,
      target: 'no frames, no timers',
      result: `${restless.join('; ') || 'none'}; a running game: ${busy.frames} frames, ${busy.timers} timers`,
      met: restless.length === 0 && busy.frames > 0,
    },
  ];
}
