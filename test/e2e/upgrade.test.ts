import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { upgradePlay } from '../../src/platform/storage/formats/upgrade.ts';
import { keyOf } from '../../src/platform/storage/schema.ts';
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
  expect(fixture('backup')).toMatchObject({ children, joinings, settings });
  expect(byId(plays).map(upgradePlay)).toEqual(fixture('backup').plays.map(upgradePlay));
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
  const saved = await savedAgain();
  expect({ ...saved, plays: saved.plays.map(upgradePlay) }).toMatchObject({
    ...backup,
    version: 3,
    plays: backup.plays.map(upgradePlay),
  });

  await page.getByRole('tab', { name: 'Progress' }).tap();
  await button(page, 'Everything').tap();
  await expect(page.getByText(`Games played ${backup.plays.length}`)).toBeVisible();

  await page.getByRole('tab', { name: 'Backup' }).tap();
  await chooseBackup(page, 'test/fixtures/version-2/backup.json');
  await expect(page.getByRole('dialog')).toContainText('Already on this device.');
  await expect(page.getByRole('dialog')).not.toContainText('cannot read');
});

/** Runs in the page. Once the browser has taken so many writes, it holds their transaction open. */
function hangAfter([storeName, mode, puts]) {
  const { put } = IDBObjectStore.prototype;
  let count = 0;
  IDBObjectStore.prototype.put = function (...parts) {
    const request = put.apply(this, parts);
    if (this.name !== storeName || this.transaction.mode !== mode || ++count !== puts)
      return request;
    request.addEventListener('success', () => {
      console.log('half-way');
      for (;;);
    });
    return request;
  };
}

for (const [version, inUpgrade] of [
  [1, ['plays', 'versionchange', 150]],
  [2, ['device', 'versionchange', 1]],
])
  test(`version ${version} loses nothing to a browser that is killed half-way through each part of the upgrade`, async ({
    site,
  }, info) => {
    test.slow();
    const database = fixture('database', version);
    const { records } = database.stores.plays;
    const [, original] = records.find(([, { game }]) => game === 'odd-note');
    for (let copy = 0; copy < 300; copy++) {
      const play = { ...original, id: `copy-${copy}` };
      records.push([keyOf(play), play]);
    }
    const plays = byId(records.map(([, play]) => play));

    let browser;
    /** Ends on a page of the site that is not the app. */
    async function launch() {
      browser = await chromium.launchPersistentContext(info.outputPath('profile'), {
        ...chromiumOptions(),
        baseURL: site.url,
      });
      const [page] = browser.pages();
      await page.goto(`${site.url}icons/icon.svg`);
      return page;
    }
    async function killAt(page, moment) {
      await page.addInitScript(hangAfter, moment);
      const devtools = await browser.browser().newBrowserCDPSession();
      const halfWay = page.waitForEvent('console', (message) => message.text() === 'half-way');
      await page.goto(site.url, { waitUntil: 'commit' });
      await halfWay;
      const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
      const closed = browser.waitForEvent('close');
      const idsOf = (wanted) =>
        processInfo.filter(({ type }) => type === wanted).map(({ id }) => `${id}`);
      spawnSync('kill', ['-KILL', ...idsOf('browser'), ...idsOf('renderer')]);
      await closed;
      return launch();
    }

    let page = await launch();
    await page.evaluate(createDatabase, database);
    page = await killAt(page, inUpgrade);
    expect(byId(await stored(page, 'plays'))).toEqual(plays);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([
      { name: 'fanfare', version },
    ]);

    page = await killAt(page, ['plays', 'readwrite', 150]);
    const mixed = byId(await stored(page, 'plays'));
    expect(
      new Set(mixed.filter(({ id }) => id.startsWith('copy')).map((play) => play.version)),
    ).toEqual(new Set([3, undefined]));

    await page.goto('#/pitch-pairs');
    await expect(dialog(page, 'Paused')).toBeVisible();
    await expect(async () =>
      expect(byId(await stored(page, 'plays'))).toEqual(plays.map(upgradePlay)),
    ).toPass();
    await browser.close();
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
