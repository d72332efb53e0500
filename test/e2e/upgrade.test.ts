import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { createDatabase } from '../support/old-database.js';
import { button, continueGame, dialog, expect, stored, test } from './support/app.ts';
import { chooseBackup, downloadOf, openParents } from './support/parents.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const fixture = (name, version = 1) =>
  JSON.parse(readFileSync(`test/fixtures/version-${version}/${name}.json`));
const byId = (records) => records.toSorted((a, b) => a.id.localeCompare(b.id));

async function giveDatabase(page, site, database = fixture('database')) {
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(createDatabase, database);
}

test('a database of format version 1 opens whole, with every game in hand', async ({
  page,
  site,
}) => {
  await giveDatabase(page, site);
  const savedGames = fixture('database').stores.savedGames.records.map(([, { game }]) => game);
  expect(savedGames).toHaveLength(5);
  for (const game of savedGames) {
    await page.goto(`${site.url}#/${game}`);
    await expect(dialog(page, 'Paused'), game).toBeVisible();
    await continueGame(page);
    await expect(button(page, 'Pause')).toBeVisible();
  }
  await openParents(page, 'Backup');
  const { children, joinings, settings, plays, setAside } = JSON.parse(
    readFileSync(await downloadOf(page, button(page, 'Save backup'))),
  );
  expect(fixture('backup')).toMatchObject({ children, joinings, settings, plays: byId(plays) });
  expect(setAside).toEqual([]);
});

test('a database of format version 2 opens whole, and so does its backup', async ({
  page,
  site,
}) => {
  const { savedAt, ...backup } = fixture('backup', 2);
  const savedAgain = async () => {
    await openParents(page, 'Backup');
    return JSON.parse(readFileSync(await downloadOf(page, button(page, 'Save backup'))));
  };
  await page.clock.setFixedTime(savedAt);
  await giveDatabase(page, site, fixture('database', 2));
  for (const route of ['up-or-down', 'copycat', 'sing-along', 'pitch-pairs', 'today']) {
    await page.goto(`${site.url}#/${route}`);
    if (route === 'today') await button(page, 'Start').tap();
    await expect(dialog(page, 'Paused'), route).toBeVisible();
    await page.goto('#/');
  }
  expect(await savedAgain()).toMatchObject(backup);

  await page.getByRole('tab', { name: 'Progress' }).tap();
  await button(page, 'Everything').tap();
  await expect(page.getByText(`Games played ${backup.plays.length}`)).toBeVisible();

  await page.getByRole('tab', { name: 'Backup' }).tap();
  await chooseBackup(page, 'test/fixtures/version-2/backup.json');
  await expect(page.getByRole('dialog')).toContainText('Already on this device.');
  await expect(page.getByRole('dialog')).not.toContainText('cannot read');
});

test('a browser that is killed half-way through the upgrade loses nothing', async ({
  site,
}, info) => {
  const launch = () =>
    chromium.launchPersistentContext(info.outputPath('profile'), {
      ...chromiumOptions(),
      baseURL: site.url,
    });
  const database = fixture('database');
  const { records } = database.stores.plays;
  const [, original] = records[2];
  for (let copy = 0; copy < 600; copy++) records.push([null, { ...original, id: `copy-${copy}` }]);
  const plays = byId(records.map(([, play]) => play));

  const killed = await launch();
  const [page] = killed.pages();
  await giveDatabase(page, site, database);
  // Once the browser has taken half of the plays, the page holds the upgrade open until it is killed.
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let count = 0;
    IDBObjectStore.prototype.put = function (...parts) {
      const request = put.apply(this, parts);
      if (++count !== 300) return request;
      request.addEventListener('success', () => {
        console.log(this.transaction.mode);
        for (;;);
      });
      return request;
    };
  });
  const devtools = await killed.browser().newBrowserCDPSession();
  const halfWay = page.waitForEvent('console', (message) => message.text() === 'versionchange');
  await page.goto(site.url, { waitUntil: 'commit' });
  await halfWay;
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = killed.waitForEvent('close');
  const idsOf = (wanted) =>
    processInfo.filter(({ type }) => type === wanted).map(({ id }) => `${id}`);
  spawnSync('kill', ['-KILL', ...idsOf('browser'), ...idsOf('renderer')]);
  await closed;

  const reopened = await launch();
  const [next] = reopened.pages();
  await next.goto(`${site.url}icons/icon.svg`);
  // Only version 1 has this store.
  expect(await stored(next, 'bests')).toEqual(
    database.stores.bests.records.map(([, best]) => best),
  );
  await next.goto('#/pitch-pairs');
  await expect(dialog(next, 'Paused')).toBeVisible();
  expect(byId(await stored(next, 'plays'))).toEqual(plays);
  await reopened.close();
});

test('behind a blocked upgrade it says what to close, and then goes on', async ({
  page,
  context,
  site,
}) => {
  const old = await context.newPage();
  await giveDatabase(old, site);
  await old.evaluate(
    () =>
      new Promise(
        (resolve) =>
          (indexedDB.open('fanfare').onsuccess = ({ target }) =>
            resolve(void (window.held = target.result))),
      ),
  );
  await page.goto('#/pitch-pairs');
  await expect(page.getByRole('alert')).toContainText('open in another tab or window');
  await old.close();
  await expect(dialog(page, 'Paused')).toBeVisible();
});
