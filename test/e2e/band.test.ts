import { finishedLessons } from '../support/lessons.ts';
import { measureOnset, measurePeak } from '../support/measure-audio.ts';
import { button, dialog, expect, pressEnter, setHidden, store, test } from './support/app.ts';
import { audioTime, hear, pitchHeard, startRecording } from './support/listening.ts';
import { giveHistory } from './support/parents.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';

test.use({ precaches: false });

const players = (page) => page.getByRole('list', { name: 'Band' }).getByRole('listitem');
const animations = (page) =>
  page.locator('band-stage').evaluate((stage) => stage.shadowRoot.getAnimations().length);

async function peakSoon(page) {
  const { samples } = await hear(page, (await audioTime(page)) + 0.15, 1.3);
  return measurePeak(samples);
}

test('the band welcomes its players, plays a learnt song, and keeps to the daily limit', async ({
  page,
  context,
}) => {
  await startRecording(context);
  const child = await giveHistory(page, finishedLessons(2, ['hot-cross-buns']));
  await page.getByRole('link', { name: 'Band' }).tap();
  await expect(page.getByRole('status').filter({ hasText: 'Welcome, Panda!' })).toBeVisible();
  await expect(players(page)).toHaveCount(2);
  await expect(page.getByRole('progressbar', { name: 'Next player' })).toHaveAttribute(
    'aria-valuenow',
    '54',
  );
  await expect(button(page, 'Fox')).toHaveAttribute('aria-pressed', 'true');

  await test.step('hiding the page ends the music, and the welcome is not repeated', async () => {
    await setHidden(page, true);
    await setHidden(page, false);
    await expect(button(page, 'Play')).toBeVisible();
    await expect.poll(() => animations(page)).toBe(0);
    await page.reload();
    await expect(page.getByRole('status').filter({ hasText: 'Hot Cross Buns' })).toBeVisible();
    await expect(button(page, 'Play')).toBeEnabled();
  });

  await test.step('a tap makes a player play, or rest', async () => {
    await pressEnter(button(page, 'Fox'));
    await expect(button(page, 'Panda')).toHaveAttribute('aria-pressed', 'false');
    await expect.poll(() => animations(page)).toBeGreaterThan(0);
    const { samples, sampleRate } = await hear(page, 0, (await audioTime(page)) + 1);
    const start = measureOnset(samples, sampleRate);
    for (const [note, pitch] of [76, 74, 72].entries())
      expect(await pitchHeard(page, start + 0.625 * note + 0.1, 0.4)).toBeCloseTo(pitch, 1);
    await pressEnter(button(page, 'Fox'));
    expect(await peakSoon(page)).toBeLessThan(0.001);
    await pressEnter(button(page, 'Panda'));
    await button(page, 'Songs').tap();
    await expect(dialog(page, 'Songs').getByRole('button')).toHaveCount(3);
    await button(page, 'Twinkle, Twinkle, Little Star').tap();
    expect(await peakSoon(page)).toBeGreaterThan(0.1);
  });

  await test.step('muted, it plays on in silence', async () => {
    await button(page, 'Mute').tap();
    await expect
      .poll(() => page.evaluate(() => window.recorder.context().state))
      .not.toBe('running');
    await expect.poll(() => animations(page)).toBeGreaterThan(0);
    await button(page, 'Stop').tap();
  });

  await test.step('the whole band fits every screen', async () => {
    await giveHistory(page, finishedLessons(330));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('#/band');
    await expect(players(page)).toHaveCount(28);
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await expectToFitEverySize(page);
    await expectAccessible(page);
  });

  await test.step('listening uses up the day’s time', async () => {
    await page.clock.install();
    await store(page, 'children', [{ ...child, dailyLimitMinutes: 5 }]);
    await page.reload();
    await button(page, 'Play').tap();
    await expect(button(page, 'Stop')).toBeVisible();
    await page.clock.fastForward('05:00');
    await expect(dialog(page, 'See you tomorrow')).toBeVisible();
    await page.goto('#/odd-note');
    await expect(
      page.locator('game-host').getByRole('dialog', { name: 'See you tomorrow' }),
    ).toBeVisible();
  });
});
