import { Random } from '../../src/core/random.ts';
import { addDays } from '../../src/core/days.ts';
import { localDay } from '../../src/platform/clock.ts';
import { giveHistory } from '../e2e/support/parents.ts';
import { manyPlays } from '../support/simulated-histories.ts';
import { median, PHONE, repeat, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';

const RUNS = 7;
const PLAYS = 20_000;
const MOST_TIMES = 1.2;
/** A quick child looks at the home screen for this long. */
const CHOOSING_MS = 1500;

/** Adds `timeToday`, which taps Today, then Start as soon as it can, and waits for the game to run. */
function watchToday() {
  const inside = (...names) =>
    names.reduce(
      (element, name) => (element?.shadowRoot ?? element)?.querySelector(name),
      document,
    );
  const until = (find) =>
    new Promise((resolve) => {
      const watch = setInterval(() => find() && (clearInterval(watch), resolve(find())), 1);
    });
  window.timeToday = async () => {
    const began = performance.now();
    inside('[href="#/today"]').click();
    (await until(() => inside('lazy-page', 'today-screen', '.go:enabled'))).click();
    await until(() => inside('lazy-page', 'today-screen', 'game-host', 'play-screen'));
    return performance.now() - began;
  };
}

/** Each run is a fresh launch, with nothing read yet and no game in hand. */
async function launcher(browser, site, plays) {
  const page = await browser.newPage({ ...PHONE, baseURL: site.url });
  await runOnLoad(page, watchToday);
  await giveHistory(page, plays);
  await page.getByText('Ready to play offline').waitFor();
  return async () => {
    await page.goto('about:blank');
    await page.goto('#/');
    await page.getByText('Ready to play offline').waitFor();
    if (plays.length > 0) await page.locator('.stars').first().waitFor();
    await page.waitForTimeout(CHOOSING_MS);
    const ms = await page.evaluate(() => window.timeToday());
    await page.goto('about:blank');
    await page.goto('#/');
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
            database
              .transaction('savedGames', 'readwrite')
              .objectStore('savedGames')
              .clear().onsuccess = resolve;
            database.close();
          };
        }),
    );
    return ms;
  };
}

export async function benchToday(browser, site): Promise<Row[]> {
  const history = manyPlays(PLAYS, addDays(localDay(), -1), new Random(1));
  const [asNew, asOld] = [
    await launcher(browser, site, []),
    await launcher(browser, site, history),
  ];
  const times = await repeat(RUNS, async () => [await asNew(), await asOld()]);
  await Promise.all(browser.contexts().map((context) => context.close()));
  const [newMs, oldMs] = [0, 1].map((child) => median(times.map((pair) => pair[child])));
  return [
    {
      measure: `Today's tap to its first game running, with ${PLAYS.toLocaleString('en')} plays, median of ${RUNS}`,
      target: `${MOST_TIMES} times a new child's`,
      result: `${(oldMs / newMs).toFixed(2)} times: ${Math.round(oldMs)} ms against ${Math.round(newMs)} ms`,
      met: oldMs <= MOST_TIMES * newMs,
    },
  ];
}
