import { readFileSync } from 'node:fs';
import { HISTORIES } from '../support/simulated-histories.ts';
import { button, dialog, expect, stored, test } from './support/app.ts';
import {
  chooseBackup,
  downloadOf,
  giveHistory,
  openParents,
  restoreBackup,
} from './support/parents.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const FIXTURES = 'test/fixtures/version-1';
const BACKUP = readFileSync(`${FIXTURES}/backup.json`);
const tab = (page, name) => page.getByRole('tab', { name });
const everything = (page) =>
  Promise.all(['children', 'settings', 'plays', 'bests'].map((name) => stored(page, name)));

test('a backup moves a family to a new device, and restoring it twice adds nothing', async ({
  page,
  browser,
  site,
}) => {
  const plays = HISTORIES.guessing();
  await giveHistory(page, plays);
  await openParents(page, 'Children');
  await page.getByRole('textbox', { name: 'Name' }).fill('Zoë 李');
  await page.getByRole('textbox', { name: 'New PIN' }).fill('24681357');
  await button(page, 'Set PIN').tap();
  await tab(page, 'Progress').tap();
  await button(page, 'Keep a copy').tap();
  await expect(page.getByText(`Games in no backup: ${plays.length}`)).toBeVisible();
  const file = readFileSync(await downloadOf(page, button(page, 'Save backup')));
  expect(String(file)).not.toContain('"24681357"');
  await expect(page.getByText(/Last backup: \w+ \d+, \d{4}/)).toBeVisible();
  await expect(page.getByText('Games in no backup')).toBeHidden();

  const newPhone = await browser.newContext({ baseURL: site.url });
  const other = await newPhone.newPage();
  await openParents(other, 'Backup');
  await chooseBackup(other, file);
  await expect(
    other.getByRole('dialog').getByText(`New on this device. ${plays.length} games to add.`),
  ).toBeVisible();
  await expectAccessible(other);
  expect(await stored(other, 'plays')).toEqual([]);
  await button(other, 'Restore').click();
  await expect(other.getByText(`Restored. Games added: ${plays.length}.`)).toBeVisible();
  await restoreBackup(other, file);
  await expect(other.getByText('Restored. Games added: 0.')).toBeVisible();
  expect(await everything(other)).toEqual(await everything(page));
  await tab(other, 'Progress').click();
  await button(other, 'Everything').click();
  await expect(other.getByText(`Games played ${plays.length}`)).toBeVisible();
  await newPhone.close();
});

test('a bad file, or storage that fails midway, changes nothing', async ({ page }) => {
  await openParents(page, 'Backup');
  const before = await everything(page);
  await chooseBackup(page, BACKUP.subarray(0, 5000));
  await expect(page.getByRole('alert')).toContainText('its end is cut off');
  await chooseBackup(page, Buffer.from('{"hello":1}'));
  await expect(page.getByRole('alert')).toContainText('not a Fanfare backup');

  await page.evaluate((lastId) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record, ...rest) {
      if (record?.id === lastId) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, record, ...rest);
    };
  }, JSON.parse(BACKUP).plays.at(-1).id);
  await chooseBackup(page, BACKUP);
  await button(page, 'Restore').tap();
  await expect(page.getByRole('alert')).toContainText('storage is full. Nothing was changed');
  expect(await everything(page)).toEqual(before);
});

test('two profiles of one child are joined for good, and a removed child returns only when asked', async ({
  page,
}) => {
  const { children, plays } = JSON.parse(BACKUP);
  const zoe = children.find(({ name }) => name === 'Zoë');
  const hers = plays.filter(({ players }) => players[0] === zoe.id).length;
  await giveHistory(page, HISTORIES['first day']().slice(0, 1));
  await openParents(page, 'Backup');
  await restoreBackup(page, BACKUP);

  await tab(page, 'Children').tap();
  await button(page, 'Zoë').tap();
  await button(page, 'Join with another profile').tap();
  await dialog(page, 'Which profile is also Zoë?').getByRole('button', { name: 'Fox' }).tap();
  await expectAccessible(page);
  await button(page, 'Join them').tap();
  await expect(button(page, 'Fox')).toHaveCount(0);
  await tab(page, 'Backup').tap();
  await expectAccessible(page);
  await restoreBackup(page, BACKUP);
  await tab(page, 'Progress').tap();
  await button(page, 'Everything').tap();
  await expect(page.getByText(`Games played ${hers + 1}`)).toBeVisible();

  await tab(page, 'Children').tap();
  await button(page, 'Remove this child').tap();
  const lastBackup = await downloadOf(page, button(page, 'Save backup'));
  await button(page, 'Yes, remove').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await tab(page, 'Backup').tap();
  await restoreBackup(page, BACKUP);
  expect(await stored(page, 'plays')).toHaveLength(plays.length - hers);
  await chooseBackup(page, lastBackup);
  await page.getByRole('checkbox', { name: 'Bring this child back' }).check();
  await button(page, 'Restore').tap();
  await expect(page.getByText(`Games added: ${hers + 1}.`)).toBeVisible();
  expect(await stored(page, 'plays')).toHaveLength(plays.length + 1);
});

test('a database of format version 1 opens whole, with every game in hand', async ({
  page,
  site,
}) => {
  const database = JSON.parse(readFileSync(`${FIXTURES}/database.json`));
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(
    ({ version, stores }) =>
      new Promise((resolve) => {
        const request = indexedDB.open('fanfare', version);
        request.onupgradeneeded = () => {
          for (const [name, { keyPath, autoIncrement, indexes, records }] of Object.entries(
            stores,
          )) {
            const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
            for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
            for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    database,
  );

  const savedGames = database.stores.savedGames.records.map(([, { game }]) => game);
  expect(savedGames).toHaveLength(5);
  for (const game of savedGames) {
    await page.goto(`${site.url}#/${game}`);
    await expect(dialog(page, 'Paused'), game).toBeVisible();
    await button(page, 'Continue').tap();
    await expect(button(page, 'Pause')).toBeVisible();
  }
  await openParents(page, 'Backup');
  const { children, joinings, settings, plays } = JSON.parse(
    readFileSync(await downloadOf(page, button(page, 'Save backup'))),
  );
  expect(JSON.parse(BACKUP)).toMatchObject({ children, joinings, settings, plays });
  expect(await stored(page, 'setAside')).toEqual([]);
});
