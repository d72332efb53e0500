import { COURSES } from '../support/courses.ts';
import { excerpt, measureOnsets, measurePitch } from '../support/measure-audio.ts';
import { HISTORIES, TODAY } from '../support/simulated-histories.ts';
import { button, expect, setHidden, store, stored, test } from './support/app.ts';
import { hear, lastPressTime, startRecording } from './support/listening.ts';
import { giveHistory, openParents } from './support/parents.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce', viewport: { width: 390, height: 844 } });

const skills = (page) => page.getByRole('list', { name: 'Skills' }).getByRole('listitem');

async function openReport(page, history, settings = {}) {
  await page.clock.setSystemTime(`${TODAY}T18:00:00`);
  const plays = HISTORIES[history]();
  const { id: childId } = await giveHistory(page, plays);
  for (const [game, options] of Object.entries(settings))
    await store(page, 'settings', [{ childId, game, options, changedAt: 1 }]);
  await openParents(page);
  return plays;
}

/** The gap in cents between the two notes that a button plays. */
async function gapPlayedBy(page, name) {
  await button(page, name).tap();
  await expect.poll(() => page.evaluate(() => window.recorder.now())).toBeGreaterThan(0);
  const { samples, sampleRate } = await hear(page, await lastPressTime(page), 3);
  const [low, high] = measureOnsets(samples, sampleRate, { gapSeconds: 0.1 }).map((at) =>
    measurePitch(excerpt(samples, sampleRate, at, at + 0.6), sampleRate),
  );
  return (high - low) * 100;
}

test('an improving child: the first screenful says so, and plays the gap at first and now', async ({
  page,
  context,
}) => {
  await startRecording(context);
  const plays = await openReport(page, 'improving');
  await expect(skills(page)).toHaveCount(7);
  await expect(skills(page).first()).toContainText('Improved');
  await expect(skills(page).nth(4)).toContainText('Switched off');
  for (const part of [
    page
      .getByRole('heading', { level: 2 })
      .first()
      .getByText(/^\s*Fox’s ear has improved/),
    page.getByText(/^\d+ days of practice/),
    page.getByRole('link', { name: 'Start today’s lesson' }),
    page.getByRole('img', { name: 'Smallest difference heard' }).first(),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(`Games played ${plays.length}`)).toBeVisible();

  await page.getByText('Show the table').first().tap();
  const table = page.getByRole('region', { name: 'Smallest difference heard' });
  const cents = Number(await table.getByRole('cell').nth(1).textContent());
  expect(await gapPlayedBy(page, 'Hear the gap at first')).toBeGreaterThan(2 * cents);
  expect(Math.abs((await gapPlayedBy(page, 'Hear that gap now')) - cents)).toBeLessThan(1.5);

  await button(page, 'Four weeks').tap();
  const lastFourWeeks = plays.filter(({ day }) => day >= '2026-03-24').length;
  await expect(page.getByText(`Games played ${lastFourWeeks}`)).toBeVisible();

  // Another tab logs a game while this one is out of sight.
  await setHidden(page, true);
  const [run] = (await stored(page, 'plays')).filter(({ day }) => day === TODAY);
  await store(page, 'plays', [{ ...run, id: 'from-another-tab' }]);
  await setHidden(page, false);
  await expect(page.getByText(`Games played ${lastFourWeeks + 1}`)).toBeVisible();

  await page.getByRole('link', { name: 'Start today’s lesson' }).tap();
  await expect(page.getByRole('list', { name: 'Today' })).toBeVisible();
});

test('a child who guesses needs help, and the button opens the game to sit in on', async ({
  page,
}) => {
  await openReport(page, 'guessing');
  await expect(page.getByRole('heading', { name: /could all be guesses/ })).toBeVisible();
  await expect(page.getByText(/improved/i)).toHaveCount(0);
  await expect(page.getByText(/\bpar\b/i)).toHaveCount(0);
  await page.getByText('Turns taken').tap();
  await expect(page.getByRole('img', { name: 'With colours' })).toBeVisible();
  await page.getByRole('tab', { name: 'Class' }).tap();
  await expect(page.getByRole('cell', { name: 'Needs help' })).toBeVisible();
  await page.getByRole('tab', { name: 'Progress' }).tap();
  await page.getByRole('link', { name: 'Play Odd Note together' }).tap();
  await expect(button(page, 'Play')).toBeVisible();
});

test('every skill: no jargon, a narrow phone, and one printed page', async ({ page }) => {
  const lastOf = (game) => `${game}:${[...COURSES.get(game).exercises.keys()].at(-1)}`;
  const parts = ['pitch-pairs', 'copycat', 'drum-along'].map(lastOf);
  await openReport(page, 'lessons', { practice: { parts, days: 5, from: TODAY } });
  await expect(page.getByText('Done on 0 of 5 days')).toBeVisible();
  await expect(page.getByText(/^Songs learnt: [1-9]/)).toBeVisible();
  await expect(skills(page).nth(4)).toContainText('Sings within');
  await expect(page.getByRole('heading', { name: /^This week’s game for two/ })).toHaveCount(1);
  await expect(page.locator('time-chart')).toHaveCount(7);
  await expect(page.locator('time-chart path[d*=NaN]')).toHaveCount(0);
  await expect(page.getByText(/\b(cents?|par|doublings?)\b/i)).toHaveCount(0);
  await expectAccessible(page);
  await page.getByText('Notes mixed up').tap();
  await expect(page.locator('piano-keys')).toBeVisible();
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.evaluate(() => void (window.print = () => (window.wasPrinted = true)));
  await button(page, 'Print').tap();
  expect(await page.evaluate(() => window.wasPrinted)).toBe(true);
  await page.emulateMedia({ media: 'print' });
  await expect(
    page.getByRole('tab').or(page.getByRole('link')).or(page.getByRole('button')),
  ).toHaveCount(0);
  await expect(page.getByText(/Working on step \d+ \(\w/).first()).toBeVisible();
  for (const format of ['A4', 'Letter']) {
    const margin = { top: '1.5cm', bottom: '1.5cm', left: '1.5cm', right: '1.5cm' };
    const pdf = await page.pdf({ format, margin });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});

test.describe(() => {
  test.use({ locale: 'en-GB' });

  test('a calendar’s week starts as the locale’s does', async ({ page }) => {
    await openReport(page, 'first day');
    const month = page.getByRole('img', { name: /^Apr 2026, days of listening/ });
    await expect(month).toContainText(/M\s*T\s*W\s*T\s*F\s*S\s*S/);
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'languages', { value: ['en-US'] }),
    );
    await page.reload();
    await openParents(page);
    await expect(month).toContainText(/S\s*M\s*T\s*W\s*T\s*F\s*S/);
  });
});
