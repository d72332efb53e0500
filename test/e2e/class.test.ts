import { readFileSync } from 'node:fs';
import { COURSES } from '../support/courses.ts';
import { REPORT, version1Link } from '../support/shared-reports.ts';
import { HISTORIES } from '../support/simulated-histories.ts';
import { button, dialog, expect, stored, test } from './support/app.ts';
import { downloadOf, giveHistory, openParents, passGate, scan } from './support/parents.ts';
import { expectAccessible, SCREEN_SIZES } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const NAME = '<img src=x> "Zoë" 李';

const textbox = (page, name) => page.getByRole('textbox', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name });
const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

test('a shared report scans, opens with no profile, and is kept behind the gate', async ({
  page,
  site,
}) => {
  await giveHistory(page, HISTORIES.improving());
  await openParents(page, 'Children');
  await textbox(page, 'Name').fill(NAME + '李'.repeat(100));
  await tab(page, 'Progress').click();
  await button(page, 'Share report').click();
  const sharing = dialog(page, 'Share report');
  await expect(sharing).toContainText('Fox');
  await expect(sharing).not.toContainText('Zoë');
  await sharing.getByRole('switch', { name: 'Include the name' }).click();
  await expect(sharing).toContainText(NAME);
  const link = await textbox(page, 'Link').inputValue();
  expect(link.length).toBeGreaterThan(590);
  expect(link.length).toBeLessThanOrEqual(600);
  expect(await scan(page)).toBe(link);
  await expectAccessible(page);
  const skills = await sharing.getByRole('list', { name: 'Skills' }).textContent();

  // Now it is a device that has never opened Fanfare.
  await page.goto('about:blank');
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(link).origin,
    storageTypes: 'all',
  });
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(`${link}).`);
  await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Skills' })).toHaveText(skills);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectAccessible(page);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  const linkOn = (day) => version1Link({ day, address: site.url });
  async function paste(text) {
    await textbox(page, 'Paste a link').fill(text);
    await button(page, 'Add to the table').click();
  }
  await page.goto(linkOn('2026-04-20'));
  await button(page, 'Keep on this device').click();
  await passGate(page);
  await textbox(page, 'Name').fill('Ana');
  await button(page, 'Keep').click();
  await expect(page.getByRole('heading', { name: 'Ana can hear' })).toBeVisible();
  await tab(page, 'Class').click();
  await expect(page.getByRole('rowheader')).toHaveText([/Ana\s+Shared Apr 20/]);
  await paste(linkOn('2026-04-27'));
  await button(page, 'Keep').click();
  await expect(page.getByRole('rowheader')).toHaveText([/Ana\s+Shared Apr 27/]);
  await paste(linkOn('2026-04-21'));
  await expect(page.getByRole('alert')).toContainText('newer report, of Apr 27, 2026');
  expect(await stored(page, 'keptReports')).toMatchObject([{ id: REPORT.key, name: 'Ana' }]);

  await page.getByRole('button', { name: /^Ana/ }).click();
  await button(page, 'Remove').click();
  await button(page, 'Yes, remove').click();
  await expect(page.getByRole('heading', { name: 'Fox has not played' })).toBeVisible();
});

test('a pasted class of forty fits every screen, and its table sorts, prints and exports', async ({
  page,
}) => {
  const names = Array.from({ length: 40 }, (_, index) => `Pupil ${40 - index}`);
  await openParents(page, 'Children');
  await button(page, 'Add a class').click();
  const list = textbox(page, 'Paste or type the names');
  await list.fill('Ana\tSilva\nBen\tHill');
  await expect(page.getByRole('alert')).toContainText('more than one way');
  await page.getByRole('combobox', { name: 'Silva · Hill' }).selectOption('First name');
  await expect(page.getByRole('checkbox', { name: 'Silva Ana' })).toBeChecked();
  await page.getByRole('switch', { name: 'Every name is a separate child' }).click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(4);
  await expect(page.getByRole('alert')).toBeHidden();
  await expectAccessible(page);
  await list.fill('Ana Silva\nMiss Li');
  await expect(page.getByRole('alert')).toContainText(/Left out: .*Miss Li/);
  await page.getByRole('checkbox', { name: 'Miss Li' }).check();
  await expect(button(page, 'Add 2 children')).toBeEnabled();
  await list.fill([...names, 'pupil 3', 'One more'].join('\n'));
  await expect(page.getByRole('alert')).toContainText('Untick 1 of these');
  await expect(button(page, 'Add 41 children')).toBeDisabled();
  await page.getByRole('checkbox', { name: 'One more' }).uncheck();
  await expectAccessible(page);
  await button(page, 'Add 40 children').click();
  await page.getByRole('combobox', { name: 'Child' }).selectOption({ label: 'Pupil 7' });
  await expect(textbox(page, 'Name')).toHaveValue('Pupil 7');

  await tab(page, 'Class').click();
  await expect(page.getByRole('rowheader')).toHaveText(names.toReversed());
  await button(page, 'Child').dblclick();
  await expect(page.getByRole('rowheader')).toHaveText(names);
  await expectAccessible(page);
  const csv = readFileSync(await downloadOf(page, button(page, 'Export CSV')), 'utf8');
  expect(csv.match(/Pupil \d+/g)).toEqual(names);
  const margin = { top: '12mm', bottom: '12mm', left: '12mm', right: '12mm' };
  expect(pagesIn(await page.pdf({ format: 'Letter', margin }))).toBe(1);
  await page.setViewportSize(SCREEN_SIZES[0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.goto('#/');
  await page.getByRole('button', { name: /^Who is playing/ }).click();
  const children = dialog(page, 'Who is playing?').getByRole('button', { name: 'Pupil' });
  await expect(children).toHaveText(names);
  const pictures = await children.locator('img').evaluateAll((all) => all.map(({ src }) => src));
  expect(new Set(pictures).size).toBe(40);
  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    await expect(children.last()).toBeInViewport({ ratio: 0.99 });
    const { width, height } = await children.last().boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
  }
});

test('a finished ladder gives a certificate of one page, on its map and in the report', async ({
  page,
}) => {
  const play = HISTORIES.improving().find(({ game }) => game === 'pitch-pairs');
  const { id: step } = COURSES.get('pitch-pairs').ladder.steps.at(-1);
  const wins = Array.from({ length: 4 }, (_, id) => ({ ...play, id, step, grade: 'good' }));
  await giveHistory(page, wins.slice(0, 1));
  await page.goto('#/pitch-pairs');
  await expect(button(page, 'Next place')).toBeVisible();
  await expect(button(page, 'Certificate')).toBeHidden();

  await giveHistory(page, wins);
  await page.reload();
  await page.goto('#/pitch-pairs');
  await button(page, 'Certificate').click();
  await expect(dialog(page, 'Certificate')).toContainText(/Fox\s+You reached .* Pitch Pairs/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Certificate')).toBeFocused();

  await openParents(page);
  await button(page, 'Certificate').click();
  for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(1);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('list', { name: 'Skills' })).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'Skills' })).toBeVisible();
});
