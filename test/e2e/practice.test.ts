import { addDays } from '../../src/core/days.ts';
import { profileOf } from '../support/archives.ts';
import { version2Link } from '../support/shared-reports.ts';
import { HISTORIES, playedBy, TODAY } from '../support/simulated-histories.ts';
import { button, dialog, expect, store, stored, test } from './support/app.ts';
import { winByLooking } from './support/cards.ts';
import { expectTextToFit } from './support/languages.ts';
import { audioTime, pitchHeard, startRecording } from './support/listening.ts';
import { chooseBackup, downloadOf, giveHistory, openParents, passGate } from './support/parents.ts';
import { expectGoodPage } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const textbox = (page, name) => page.getByRole('textbox', { name, exact: true });
const menu = (page, name) => page.getByRole('combobox', { name });
const stops = (page) => page.getByRole('list', { name: 'Today' }).getByRole('listitem');
const row = (page, name) => page.getByRole('row', { name });

async function asNewDevice(page, site) {
  await page.goto('about:blank');
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(site.url).origin,
    storageTypes: 'all',
  });
}

async function paste(page, text) {
  await textbox(page, 'Paste a link').fill(text);
  await button(page, 'Add to the table').click();
}

test('practice is set, added for one child, leads Today, and comes back in the report', async ({
  page,
  site,
}) => {
  await startRecording(page.context());
  await openParents(page, 'Class');
  await button(page, 'Set practice').click();
  await menu(page, 'Game').first().selectOption('Pitch Pairs');
  await menu(page, 'Game').nth(1).selectOption('Copycat');
  await menu(page, 'Step, song').nth(1).selectOption({ label: 'Hot Cross Buns' });
  await page.getByRole('button', { name: /^Hear, Copycat/ }).click();
  await expect.poll(async () => pitchHeard(page, await audioTime(page), 0.2)).toBeGreaterThan(0);
  await menu(page, 'Game').nth(1).selectOption('Sing Along');
  await menu(page, 'Days').selectOption('2 days');
  await button(page, 'Show the link').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 0.99 });
  const link = await textbox(page, 'Link').inputValue();
  expect(link).toMatch(/#\/practice\?do=pitch-pairs:[\w-]+,sing-along:[\w-]+&days=2$/);
  await expectGoodPage(page);

  await asNewDevice(page, site);
  await giveHistory(page, []);
  await store(page, 'children', [
    profileOf('ben', { name: 'Ben', animal: 'frog', createdAt: 2e12, dailyLimitMinutes: 2 }),
  ]);
  await page.goto(link.replace('&', ',copycat:<b>x&'));
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText([
    /Left out: .*copycat:<b>x/,
    /needs the microphone/,
  ]);
  await button(page, 'Ben').click();
  await expectGoodPage(page);
  await button(page, 'Add to Today').click();
  await expect(textbox(page, 'Answer')).toBeVisible();
  expect(await stored(page, 'settings')).toEqual([]);
  await passGate(page);
  await expect(page.getByRole('link', { name: 'Start today’s lesson' })).toBeFocused();
  expect(await stored(page, 'settings')).toMatchObject([{ childId: 'ben', game: 'practice' }]);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectTextToFit(page, 'set practice');
  await page.setViewportSize({ width: 390, height: 844 });

  await page.getByRole('link', { name: 'Start today’s lesson' }).click();
  await expect(stops(page).first()).toHaveText('Pitch Pairs');
  await expect(stops(page).filter({ hasText: 'Sing Along' })).toHaveCount(0);
  await button(page, 'Start').tap();
  await winByLooking(page);
  await button(page, 'Next').waitFor();

  await openParents(page);
  await button(page, 'Share report').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Copy')).toBeInViewport({ ratio: 1 });
  const report = await textbox(page, 'Link').inputValue();
  await button(page, 'Close').click();
  await button(page, 'Remove from Today').click();
  await expect(page.getByText(/^Done on/)).toBeHidden();
  await page.goto(report);
  await expect(page.getByText('Done on 1 of 2 days')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Pitch Pairs' })).toContainText(
    'Won 1 of 1',
  );
  await expect(page.getByRole('listitem').filter({ hasText: 'Sing Along' })).toContainText(
    'Switched off',
  );

  await page.goto(link.replace('days=2', 'days=1'));
  await button(page, 'Add to Today').click();
  await passGate(page);
  await expect(page.getByRole('status')).toContainText('Done on 1 of 1 day');

  await openParents(page, 'Backup');
  const file = await downloadOf(page, button(page, 'Save backup'));
  await asNewDevice(page, site);
  await openParents(page, 'Backup');
  await chooseBackup(page, file);
  await expect(page.getByRole('dialog')).toContainText('a teacher’s practice come too');
  await expect(page.getByRole('dialog')).not.toContainText('difficulty');
});

test('a chat of fifteen reports is kept, with one row for each pupil', async ({ page, site }) => {
  await page.clock.setFixedTime(`${TODAY}T18:00:00`);
  const linkOf = (key, age) =>
    version2Link({
      address: site.url,
      key,
      name: ['Ana', '<i>Zoë</i>'][key],
      day: addDays(TODAY, -age),
    });
  const chat = Array.from(
    { length: 15 },
    (_, index) =>
      `[17:${10 + index}] Parent ${index}: ${linkOf(index, index === 1 ? 21 : 1)} thanks!`,
  );
  await giveHistory(page, []);
  await store(
    page,
    'children',
    ['Ana', 'Ben'].map((name) =>
      profileOf(name, { name, animal: name === 'Ana' ? 'frog' : 'owl' }),
    ),
  );
  await page.reload();
  await openParents(page, 'Class');
  await paste(page, [...chat, `Late: ${linkOf(20, 1).slice(0, -30)}`].join('\n'));
  const keeping = dialog(page, 'Shared reports');
  await expect(keeping.getByRole('alert')).toContainText(/Late.*cut off/);
  await keeping
    .getByRole('group')
    .filter({ hasText: 'Parent 2' })
    .getByRole('combobox')
    .selectOption('Ben');
  await expectGoodPage(page);
  await button(page, 'Keep').click();
  await expect(page.getByText('15 reports are kept.')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveCount(16);
  expect(new Set(await page.getByRole('rowheader').allInnerTexts()).size).toBe(16);
  await expect(row(page, /^Ben/)).toContainText(
    /3 days.*Done on 3 of 4 days\s+Copycat 10: Won 2 of 3/s,
  );
  await expect(row(page, /^<i>Zoë/)).toContainText(/21 days ago\s+No report this week\s+–/);
  await expectGoodPage(page);
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await paste(page, linkOf(2, 0));
  await button(page, 'Keep').click();
  await expect(page.getByText('1 report is kept.')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveCount(16);
  await page.getByRole('button', { name: /^Ben/ }).click();
  await expect(page.getByText('Done on 3 of 4 days')).toBeVisible();
});

test('a family’s link is kept on a parent’s phone, and a newer one replaces it', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime(`${TODAY}T18:00:00`);
  const plays = HISTORIES.improving();
  await giveHistory(page, plays);
  await store(page, 'children', [
    profileOf('ben', { name: 'Ben', animal: 'frog', createdAt: 2e12 }),
  ]);
  await store(page, 'plays', playedBy('ben', plays.slice(-60)));
  await page.reload();
  await openParents(page);
  async function share() {
    await button(page, 'Share report').click();
    await page.getByRole('switch', { name: 'Include every child' }).click();
    await page.getByRole('switch', { name: 'Include the name' }).click();
    const link = await textbox(page, 'Link').inputValue();
    await button(page, 'Close').click();
    return link;
  }
  const first = await share();
  await page.clock.setFixedTime(`${TODAY}T18:01:00`);
  const second = await share();
  expect(first.length).toBeLessThanOrEqual(600);

  await asNewDevice(page, site);
  for (const link of [first, second]) {
    await page.goto(link);
    await expect(page.locator('time-chart')).toHaveCount(2);
    await expect(page.getByText(/class/i)).toHaveCount(0);
    await button(page, 'Keep on this device').click();
    await passGate(page);
    await button(page, 'Keep').click();
    await expect(page.getByRole('group', { name: 'Child' }).getByRole('button')).toHaveText([
      'Ben',
      'Fox',
    ]);
  }
  for (const name of ['Fox', 'Ben']) {
    await button(page, name).click();
    await expect(page.getByRole('heading', { level: 2 })).toContainText(name);
  }
  await expect(page.locator('time-chart').first()).toBeVisible();
  await expectGoodPage(page);
  const madeAt = await page.evaluate(() => Date.now());
  expect(await stored(page, 'keptReports')).toMatchObject([{ madeAt }, { madeAt }]);
});
