import { excerpt, measureOnsets, measurePeak, measurePitch } from '../support/measure-audio.ts';
import { button, continueGame, dialog, expect, stored, test } from './support/app.ts';
import { audioTime, hear, lastPressTime, startRecording } from './support/listening.ts';
import { disconnect, visit } from './support/offline.ts';
import { expectGoodScreen } from './support/screens.ts';

const bar = (page, number) => button(page, `Bar ${number}`);

test.beforeEach(({ context }) => startRecording(context));

/** Waits for the child's turn, and returns the pitches of the last notes played since `from`. */
async function listen(page, from, notes) {
  await expect(bar(page, 1)).toBeEnabled({ timeout: 15_000 });
  const { samples, sampleRate } = await hear(page, from, (await audioTime(page)) + 0.3 - from);
  return measureOnsets(samples, sampleRate, { gapSeconds: 0.04 })
    .slice(-notes)
    .map((at) => excerpt(samples, sampleRate, at + 0.03, at + 0.25))
    .map((note) => Math.round(measurePitch(note, sampleRate)));
}

test('offline, a step with no lights is won by listening alone', async ({ page, site }) => {
  const PENTATONIC = [72, 74, 76, 79, 81];
  await visit(page);
  disconnect(site);
  await page.goto('#/copycat?step=start-on-do&seed=7');
  await button(page, 'Play').tap();

  const heard = [];
  let from = 0;
  for (let copied = 0; copied < 6; copied++) {
    await expect(page.getByText(`Tunes copied ${copied}`)).toBeVisible();
    const tune = await listen(page, from, 3);
    if (copied === 2) {
      await page.reload();
      await continueGame(page);
      await expect(bar(page, 1)).toBeDisabled();
      expect(await listen(page, 0, 3)).toEqual(tune);
    }
    await expect(page.locator('[aria-current=true]')).toHaveCount(0);
    for (const pitch of tune) await bar(page, PENTATONIC.indexOf(pitch) + 1).tap();
    from = await lastPressTime(page);
    heard.push(tune.map((pitch) => 'CDEGA'[PENTATONIC.indexOf(pitch)]).join(''));
  }

  await expect(dialog(page, 'You won')).toBeVisible();
  expect(await stored(page, 'plays')).toMatchObject([
    {
      step: 'start-on-do',
      grade: 'flawless',
      measure: { notesByEar: 3 },
      detail: { tunes: heard, struck: heard },
    },
  ]);
});

test.describe(() => {
  test.use({ precaches: false, reducedMotion: 'reduce' });

  test('a song is learnt and played with a band that waits, and every screen fits', async ({
    page,
  }) => {
    async function play(numbers) {
      await expect(bar(page, 1)).toBeEnabled({ timeout: 15_000 });
      for (const number of numbers) await page.keyboard.press(`Digit${number}`);
    }
    /** The peak in half a second, from so long after the last key. */
    const peakAfter = async (seconds) =>
      measurePeak((await hear(page, (await lastPressTime(page)) + seconds, 0.5)).samples);

    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('#/copycat');
    await button(page, 'Songs').tap();
    await expect(button(page, 'Hot Cross Buns')).toHaveAttribute('aria-pressed', 'true');
    await expect(button(page, 'Arirang')).toBeDisabled();
    await expectGoodScreen(page, 'the song book');
    await button(page, 'Play').tap();
    await expect(page.getByText('Your turn')).toBeVisible({ timeout: 15_000 });
    await expectGoodScreen(page, 'a phrase');
    await play('321');
    await play('11112222');

    await expect(page.locator('copy-concert')).toBeVisible();
    await expectGoodScreen(page, 'the concert');
    // The third note is a long one. The band fills it after the bar has died away, and then waits.
    await play('321');
    expect(await peakAfter(1)).toBeGreaterThan(0.01);
    expect(await peakAfter(2)).toBeLessThan(0.001);
    await play('8');
    expect(await peakAfter(1)).toBeLessThan(0.01);
    await expect(bar(page, 3)).toHaveAttribute('aria-current', 'true');
    await play('32111112222321');

    await expect(dialog(page, 'You won')).toContainText('Hot Cross Buns');
    await page.goto('#/xylophone');
    await button(page, 'My songs').click();
    await expect(button(page, 'Hot Cross Buns')).toBeVisible();
  });
});
