// A whole class on a slow phone: whether the page keeps answering, and how much memory it takes.
import { execFileSync } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { mkdtemp, writeFile as save } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { ANIMALS } from '../../src/core/records.ts';
import { localDay } from '../../src/platform/clock.ts';
import { linesOf, writeFile } from '../../src/platform/storage/backup/file.ts';
import { button } from '../e2e/support/app.ts';
import { openParents } from '../e2e/support/parents.ts';
import { EMPTY, profileOf } from '../support/archives.ts';
import { version2Link } from '../support/shared-reports.ts';
import { playedBy } from '../support/simulated-histories.ts';
import { PHONE, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';
import { addWatchers, historyOf, ratioRow, slowDown } from './waiting.ts';

/** For each of 40 children. This many make a file of about 84 MB. */
const PLAYS_EACH = Number(process.env.PLAYS ?? 2200);
const LONGEST_TASK_MS = 200;

/** Runs in every page. Tasks under 50 ms are not reported. */
function watchTasks() {
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries())
      window.longest = Math.max(window.longest, duration);
  }).observe({ type: 'longtask' });
}

/** Waits, in the page, for a line or a button with these words, and presses it. */
const press = (page, words) =>
  page.evaluate(async (start) => {
    const search = (root) =>
      [...root.querySelectorAll('button:enabled, p')].find(({ textContent }) =>
        new RegExp(start).test(textContent.trim()),
      ) ??
      [...root.querySelectorAll('*')].reduce(
        (found, { shadowRoot }) => found ?? (shadowRoot && search(shadowRoot)),
        null,
      );
    while (!search(document)) await new Promise((resolve) => setTimeout(resolve, 200));
    search(document).click();
  }, words);

const untilTableHas = (page, selector) =>
  page.evaluate(
    (part) => window.drawn(() => window.find('class-tab')?.shadowRoot.querySelector(part)),
    selector,
  );

async function showClass(page) {
  const began = await page.evaluate(() => (window.find('#tab-class').click(), performance.now()));
  return (await untilTableHas(page, 'tr:nth-child(40)')) - began;
}

async function longestTaskIn(page, what, work): Promise<Row> {
  await page.evaluate(() => (window.longest = 0));
  const began = performance.now();
  await work();
  const seconds = (performance.now() - began) / 1000;
  await page.waitForTimeout(300);
  const ms = await page.evaluate(() => window.longest);
  return {
    measure: `Longest task in ${what}`,
    target: `${LONGEST_TASK_MS} ms or less`,
    result: `${ms || 'Under 50'} ms, of ${seconds.toFixed(0)} s`,
    met: ms <= LONGEST_TASK_MS,
  };
}

/** Gives a function that stops watching, and tells the most that the pages' processes grew, in MB. */
async function watchMemory(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const megabytes = () =>
    String(execFileSync('ps', ['-o', 'rss=', '-p', ids.join()]))
      .split('\n')
      .reduce((sum, kibibytes) => sum + (Number(kibibytes) * 1024) / 1e6, 0);
  const samples = [megabytes()];
  const timer = setInterval(() => samples.push(megabytes()), 250);
  return () => (clearInterval(timer), Math.max(...samples) - samples[0]);
}

async function openSlowly(page, tab) {
  page.setDefaultTimeout(600_000);
  for (const script of [addWatchers, watchTasks]) await runOnLoad(page, script);
  await openParents(page, tab);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  await slowDown(page);
}

async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

async function pasteReports(page, site): Promise<Row> {
  const chat = ANIMALS.map((name, key) => {
    const link = version2Link({ address: site.url, key, name, day: localDay() });
    return `A parent of ${name}: ${link}`;
  });
  await page.evaluate(() =>
    window.find('keep-report').shadowRoot.querySelector('textarea').focus(),
  );
  return longestTaskIn(page, 'pasting and keeping their 40 reports', async () => {
    await paste(page, chat.join('\n'));
    await press(page, '^Add to the table');
    await page.evaluate(() => window.drawn(() => window.find('fieldset:nth-of-type(40)')));
    await press(page, '^Keep$');
    await untilTableHas(page, 'tr:nth-child(40) .name small');
  });
}

async function pasteNames(browser, site): Promise<Row> {
  const page = await browser.newPage({ ...PHONE, baseURL: site.url });
  await openSlowly(page, 'Children');
  await button(page, 'Add a class').click();
  await page.locator('textarea').focus();
  const names = ANIMALS.map((animal) => `Pupil ${animal}`).join('\n');
  const row = await longestTaskIn(page, 'pasting and adding 40 names', async () => {
    await paste(page, names);
    await press(page, '^Add 40 children');
    await page.waitForTimeout(2000);
  });
  await page.close();
  return row;
}

export async function benchRestore(browser, site): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), 'fanfare-restore-'));
  const path = join(folder, 'backup.json');
  const plays = historyOf(PLAYS_EACH);
  const children = ANIMALS.map((animal) => profileOf(animal, { animal, name: animal }));
  // No two logs begin alike, so that nothing worked out for one child serves the next.
  const batches = children.map(({ id }, index) => linesOf(playedBy(id, plays.slice(index))));
  await save(path, writeFile({ ...EMPTY, children }, batches, Date.now()).stream());
  const fileMegabytes = statSync(path).size / 1e6;

  // A profile on disk, because a private window keeps its database in memory.
  const options = { ...chromiumOptions(), ...PHONE, baseURL: site.url };
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), options);
  const [page] = context.pages();
  await openSlowly(page, 'Backup');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Restore backup').click(),
  ]);
  const memoryAdded = await watchMemory(context.browser());
  const restoring = await longestTaskIn(page, 'restoring 40 children', async () => {
    await chooser.setFiles(path);
    await press(page, '^Restore$');
    await press(page, '^Restored\\.');
  });
  const megabytes = memoryAdded();
  const download = (words) => () =>
    Promise.all([page.waitForEvent('download'), press(page, words)]);
  const saving = await longestTaskIn(page, 'saving their backup', download('^Save backup'));
  const rebuilding = await longestTaskIn(page, 'adding up their logs for the class table', () =>
    showClass(page),
  );

  await page.goto('about:blank');
  await page.goto('#/');
  const { report } = await page.evaluate(() => window.live.then(window.openReport));
  const exporting = await longestTaskIn(page, 'saving a child’s CSV', download('CSV$'));
  const table = await showClass(page);
  const pasting = await pasteReports(page, site);
  await context.close();
  rmSync(folder, { recursive: true });
  return [
    ...[restoring, saving, rebuilding, exporting, pasting, await pasteNames(browser, site)],
    {
      measure: `Memory added to the page by restoring ${fileMegabytes.toFixed(0)} MB`,
      target: '2 times the file or less',
      result: `${(megabytes / fileMegabytes).toFixed(2)} times: ${megabytes.toFixed(0)} MB`,
      met: megabytes <= 2 * fileMegabytes,
    },
    ratioRow('The table of 40 children, against one report', table, report, 3),
  ];
}
