import { readFileSync } from 'node:fs';
import { HISTORIES } from '../support/simulated-histories.ts';
import { button, dialog, expect, setHidden, store, stored, test } from './support/app.ts';
import { fileOf, profileOf } from '../support/archives.ts';
import { returnToForeground } from './support/offline.ts';
import {
  chooseBackup,
  downloadOf,
  giveHistory,
  openParents,
  passGate,
  restoreBackup,
} from './support/parents.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const FIXTURES = 'test/fixtures/version-1';
const BACKUP = readFileSync(`${FIXTURES}/backup.json`);
const tab = (page, name) => page.getByRole('tab', { name });
const everything = (page) =>
  Promise.all(['children', 'settings', 'plays'].map((name) => stored(page, name)));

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
  await expect(button(page, 'Use no PIN')).toBeVisible();
  await tab(page, 'Progress').tap();
  await button(page, 'Keep a copy').tap();
  await expect(page.getByText(`Games in no backup: ${plays.length}`)).toBeVisible();
  const file = readFileSync(await downloadOf(page, button(page, 'Save backup')));
  expect(String(file) + JSON.stringify(await stored(page, 'device'))).not.toMatch(/\b24681357\b/);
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

test('a join and a removal can be undone, and only deleting or erasing is for good', async ({
  page,
}) => {
  const { children, plays } = JSON.parse(BACKUP);
  const zoe = children.find(({ name }) => name === 'Zoë');
  const hers = plays.filter(({ players }) => players[0] === zoe.id).length;
  async function expectGames(count) {
    await tab(page, 'Progress').tap();
    await button(page, 'Zoë').tap();
    await button(page, 'Everything').tap();
    await expect(page.getByText(`Games played ${count}`)).toBeVisible();
    await tab(page, 'Children').tap();
  }
  async function removeZoe() {
    for (const name of ['Zoë', 'Remove this child', 'Yes, remove']) await button(page, name).tap();
    await expect(button(page, 'Zoë')).toHaveCount(0);
  }
  await giveHistory(page, HISTORIES['first day']().slice(0, 1));
  await openParents(page, 'Backup');
  await restoreBackup(page, BACKUP);

  await tab(page, 'Children').tap();
  await expect(page.getByText('Fox is playing now.')).toBeVisible();
  for (const name of ['Zoë', 'Join with another profile']) await button(page, name).tap();
  const question = dialog(page, 'Which profile is also Zoë?');
  await question.getByRole('button', { name: 'Fox' }).tap();
  await expect(question).toHaveAccessibleDescription(
    /^Fox \(added .+\) will become part of Zoë \(Panda, added /,
  );
  await expectAccessible(page);
  await button(page, 'Join them').tap();
  await expect(button(page, 'Fox')).toHaveCount(0);
  await expectGames(hers + 1);
  await button(page, 'Undo join').tap();
  await expect(button(page, 'Fox')).toBeVisible();
  await removeZoe();
  await button(page, 'Undo removal').tap();
  await expectGames(hers);

  await removeZoe();
  for (const name of ['Delete for good', 'Yes, delete for good']) await button(page, name).tap();
  await expect.poll(() => stored(page, 'plays')).toHaveLength(plays.length + 1 - hers);
  await tab(page, 'Backup').tap();
  await chooseBackup(page, BACKUP);
  await page.getByRole('checkbox', { name: 'Bring this child back' }).check();
  await button(page, 'Restore').tap();
  await expect(page.getByText(`Games added: ${hers}.`)).toBeVisible();

  await button(page, 'Erase everything').tap();
  await expect(dialog(page, 'Erase everything?')).toHaveAccessibleDescription(/cannot be undone/);
  await button(page, 'Yes, erase everything').tap();
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  await expect.poll(() => everything(page)).toMatchObject([[{ name: '', changedAt: 0 }], [], []]);
});

test('the preview names each change to a name or a limit', async ({ page }) => {
  await openParents(page, 'Backup');
  await restoreBackup(page, BACKUP);
  const later = JSON.parse(BACKUP);
  Object.assign(later.children[1], {
    name: 'Leo',
    dailyLimitMinutes: 90,
    changedAt: later.savedAt,
  });
  await chooseBackup(page, Buffer.from(JSON.stringify(later)));
  await expect(page.getByRole('dialog').getByText('changes from')).toHaveText([
    'Name changes from “none” to “Leo”.',
    /^Daily time limit changes from “30 min” to “1 h 30 min”/,
  ]);
});

const backupOf = async (archive) => Buffer.from(await fileOf(archive).arrayBuffer());

test('a restored child joins a new device’s first, with all that either had, and can be parted', async ({
  page,
}) => {
  const mia = { name: 'Mia', birthYear: 2019, hiddenGames: ['dance-off'], dailyLimitMinutes: 15 };
  const [name, limit] = [
    page.getByRole('textbox', { name: 'Name' }),
    page.getByLabel('Daily time'),
  ];
  const danceOff = page.getByRole('switch', { name: 'Dance-Off' });
  await giveHistory(page, HISTORIES['first day']().slice(0, 1));
  await openParents(page, 'Backup');
  await restoreBackup(page, await backupOf({ children: [profileOf('mia', mia)] }));
  await tab(page, 'Children').tap();
  await button(page, 'Mia').tap();
  await button(page, 'Give 10 more minutes today').dblclick();
  for (const each of ['Fox', 'Join with another profile']) await button(page, each).tap();
  await button(page.getByRole('dialog'), 'Mia').tap();
  await expect(page.getByRole('definition')).toHaveText(
    'Mia,Fox,2019,15 min,Dance-Off,10 min'.split(','),
  );
  await button(page, 'Join them').tap();
  await expect(name).toHaveValue('Mia');
  await expect(page.getByRole('textbox', { name: 'Birth year' })).toHaveValue('2019');
  await expect(danceOff).not.toBeChecked();
  await expect(page.getByText('of 25 min')).toBeVisible();
  await button(page, 'Take back the extra 10 min').tap();
  await limit.selectOption('30');
  await expect(page.getByText('of 30 min')).toBeVisible();
  await name.fill('Mia B');

  await button(page, 'Undo join').tap();
  await expect(danceOff).toBeChecked();
  await button(page, 'Mia').tap();
  await expect(limit).toHaveValue('15');
  await expect(danceOff).not.toBeChecked();
  for (const each of ['Remove this child', 'Yes, remove']) await button(page, each).tap();
  await expect(page.getByText('Mia was removed.')).toBeInViewport();
  await expect(button(page, 'Undo removal')).toBeInViewport();
});

test('the area locks when left alone, and keeps a backup that was chosen meanwhile', async ({
  page,
}) => {
  await page.clock.install();
  await openParents(page, 'Backup');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Restore backup').click(),
  ]);
  await setHidden(page, true);
  await page.clock.fastForward('02:01');
  await setHidden(page, false);
  await expect(tab(page, 'Backup')).toBeHidden();
  await chooser.setFiles(`${FIXTURES}/backup.json`);
  await passGate(page);
  await expect(button(page, 'Restore')).toBeFocused();

  await page.clock.fastForward('05:01');
  await expect(page.getByRole('dialog')).toBeHidden();
  await passGate(page);
  await expect(page.locator('dialog:modal')).toBeVisible();
  await button(page, 'Restore').tap();
  await expect(page.getByText('Restored.')).toBeVisible();
});

test('on a phone a file goes to the share sheet, and a backup counts as made only if it left the app', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(navigator, {
      canShare: () => true,
      async share({ files: [file] }) {
        if (window.refusal) throw new DOMException('No', window.refusal);
        window.shared = [file.name, (await file.text()).split('"')[3]];
      },
    });
  });
  const [made, notMade] = [/^\s*Last backup/, 'No backup has been saved'].map((text) =>
    page.getByText(text),
  );
  const setUp = (refusal, standalone) =>
    page.evaluate(
      (values) => ([window.refusal, navigator.standalone] = values),
      [refusal, standalone],
    );
  await openParents(page, 'Backup');

  // Cancelled, and then refused where a download may do nothing.
  for (const refusal of ['AbortError', 'NotAllowedError']) {
    await setUp(refusal, true);
    await button(page, 'Save backup').tap();
    await expect(page.getByText('has not seen it saved')).toBeVisible();
    await expect(notMade).toBeVisible();
  }
  await setUp(null, true);
  await button(page, 'Send').tap();
  await expect(made).toBeVisible();
  expect(await page.evaluate(() => window.shared)).toEqual([
    expect.stringMatching(/^fanfare-backup-.*\.txt$/),
    'fanfare-backup',
  ]);

  await tab(page, 'Class').tap();
  await button(page, 'Export CSV').tap();
  await expect.poll(() => page.evaluate(() => window.shared[0])).toMatch(/\.csv$/);
  await tab(page, 'Backup').tap();

  await store(page, 'device', [null], 'lastBackupAt');
  await returnToForeground(page);
  await expect(notMade).toBeVisible();
  await setUp('NotAllowedError', false);
  await downloadOf(page, button(page, 'Save backup'));
  await expect(made).toBeVisible();

  // Its popup says that it has shared as soon as it opens, also on a tablet.
  await setUp(null, false);
  await page.evaluate(() => Object.defineProperty(navigator, 'userAgent', { value: 'Windows' }));
  await downloadOf(page, button(page, 'Save backup'));
});
