// The first start after an update, with nothing warmed up beforehand.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays } from '../../src/core/days.ts';
import { Random } from '../../src/core/random.ts';
import { ANIMALS } from '../../src/core/records.ts';
import { localDay } from '../../src/platform/clock.ts';
import { store } from '../e2e/support/app.ts';
import { writeNextVersion } from '../e2e/support/next-version.ts';
import { giveHistory, openParents } from '../e2e/support/parents.ts';
import { profileOf } from '../support/archives.ts';
import { manyPlays, playedBy } from '../support/simulated-histories.ts';
import { median, PHONE, repeat, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';

const STARTS = 5;
const ROUTE = '#/copycat';
const PLAYS_OF_A_CLASSMATE = 500;

/** `startScreen()` gives the time of the first frame that has one. */
function addTimer() {
  const has = (root) =>
    root.querySelector('start-screen')?.hasUpdated ||
    [...root.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot && has(shadowRoot));
  window.startScreen = async () => {
    while (!has(document)) await new Promise(requestAnimationFrame);
    return performance.now();
  };
  window.launched = location.hash.length > 2 && window.startScreen();
}

/** Runs in the page. Leaves the summaries as a release with another format of them finds them. */
const outdateSummaries = (except) =>
  new Promise((resolve) => {
    indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
      const summaries = database.transaction('summaries', 'readwrite').objectStore('summaries');
      summaries.openCursor().onsuccess = ({ target: { result: cursor } }) => {
        if (cursor && cursor.key !== except) cursor.update({ ...cursor.value, format: 0 });
        cursor?.continue();
      };
      summaries.transaction.oncomplete = () => resolve();
      database.close();
    };
  });

async function deviceWith(browser, site, plays) {
  // Without a service worker, each launch runs whichever release the site then holds.
  const options = { ...PHONE, baseURL: site.url, serviceWorkers: 'block' };
  const page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(120_000);
  const child = await giveHistory(page, manyPlays(plays, addDays(localDay(), -1), new Random(1)));
  await runOnLoad(page, addTimer);
  await launch(page);
  return { page, child };
}

async function launch(page) {
  await page.goto('about:blank');
  await page.goto(ROUTE);
  return page.evaluate(() => window.launched);
}

/** The median of each measurement, taken in turn so that a busy moment falls on all. */
async function inTurn(...measurements) {
  const rounds = await repeat(STARTS, () =>
    repeat(measurements.length, (index) => measurements[index]()),
  );
  return measurements.map((_, index) => median(rounds.map((round) => round[index])));
}

const ratio = (measure, more, less, most): Row => ({
  measure: `${measure}, median of ${STARTS}`,
  target: `${most} times or less`,
  result: `${(more / less).toFixed(2)} times: ${Math.round(more)} ms against ${Math.round(less)} ms`,
  met: more / less <= most,
});

async function launches(browser, site, releases, plays) {
  const { page } = await deviceWith(browser, site, plays);
  const [usual, updated, reformatted] = await inTurn(
    () => launch(page),
    () => ((site.folder = releases.find((each) => each !== site.folder)), launch(page)),
    () => page.evaluate(outdateSummaries).then(() => launch(page)),
  );
  await page.context().close();
  const measure = `First start screen after an update, ${plays.toLocaleString('en')} plays, against any other`;
  return { row: ratio(measure, updated, usual, 1.2), reformatted };
}

async function behindClassTable(browser, site) {
  const { page, child } = await deviceWith(browser, site, 2000);
  const log = manyPlays(PLAYS_OF_A_CLASSMATE, addDays(localDay(), -1), new Random(2));
  for (const animal of ANIMALS.slice(1)) {
    await store(page, 'children', [profileOf(animal, { animal, createdAt: child.createdAt + 1 })]);
    await store(page, 'plays', playedBy(animal, log));
  }
  await launch(page);
  const after = (tab) => async () => {
    // The home screen has added up the log of the child who is playing.
    await page.evaluate(outdateSummaries, child.id);
    await page.goto('about:blank');
    await openParents(page, tab);
    await page.waitForTimeout(500);
    return page.evaluate(async (route) => {
      const began = performance.now();
      location.hash = route;
      return (await window.startScreen()) - began;
    }, ROUTE);
  };
  const [alone, behind] = await inTurn(after('Backup'), after('Class'));
  await page.context().close();
  const measure = 'A start screen while a class table adds up 39 logs, against without';
  return ratio(measure, behind, alone, 1.5);
}

export async function benchUpdate(browser, site): Promise<Row[]> {
  const next = mkdtempSync(join(tmpdir(), 'fanfare-next-'));
  const releases = [site.folder, next];
  writeNextVersion(...releases);
  const short = await launches(browser, site, releases, 2000);
  const long = await launches(browser, site, releases, 20_000);
  const behind = await behindClassTable(browser, site);
  rmSync(next, { recursive: true });
  const measure = 'The same when the summary’s format has changed, 20,000 plays against 2,000';
  return [short.row, long.row, ratio(measure, long.reformatted, short.reformatted, 10), behind];
}
