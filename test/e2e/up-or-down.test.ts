import { rules } from '../../src/games/up-or-down/rules/rules.ts';
import { excerpt, measureOnsets, measurePitch } from '../support/measure-audio.ts';
import { button, continueGame, dialog, expect, startGame, stored, test } from './support/app.ts';
import { audioTime, hear, startRecording } from './support/listening.ts';
import { openSaved } from './support/saved-games.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';

/** Waits for the question, and returns the pitches of the last two notes played since `from`. */
async function listen(page, from) {
  await expect(button(page, 'Up')).toBeEnabled();
  const { samples, sampleRate } = await hear(page, from, (await audioTime(page)) - from);
  return measureOnsets(samples, sampleRate, { gapSeconds: 0.1 })
    .slice(-2)
    .map((at) => measurePitch(excerpt(samples, sampleRate, at, at + 0.4), sampleRate));
}

test('is won offline by listening alone, across a reload', async ({ page, context, site }) => {
  test.slow();
  await startRecording(context);
  await page.goto('');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await site.stop();
  await context.setOffline(true);
  await startGame(page, 'up-or-down?step=two-200&seed=7');

  let from = 0;
  for (let answers = 0; answers < 13; answers++) {
    if (answers === 3) {
      const before = await listen(page, from);
      await page.reload();
      await continueGame(page);
      from = 0;
      expect(await listen(page, from)).toEqual(before.map((pitch) => expect.closeTo(pitch, 1)));
    }
    const [first, second] = await listen(page, from);
    expect(Math.abs(second - first)).toBeCloseTo(2, 1);
    from = await audioTime(page);
    await page.keyboard.press(second > first ? 'ArrowUp' : 'ArrowDown');
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', `${answers + 1}`);
  }

  await expect(dialog(page, 'You won')).toContainText('Wins: 1 of 2');
  await expectAccessible(page);
  expect(await stored(page, 'plays')).toMatchObject([{ step: 'two-200', grade: 'flawless' }]);
});

test.describe(() => {
  test.use({ precaches: false });

  test('a new child is shown each picture with its tune, and then the hand helps', async ({
    page,
  }) => {
    await page.goto('#/up-or-down');
    await expect(button(page, 'Play')).toBeEnabled();
    await expectToFitEverySize(page);
    await expectAccessible(page);
    await button(page, 'Play').tap();
    for (const name of ['Up', 'Down'])
      await page.waitForFunction(
        (picture) => picture.querySelector('.hand'),
        await button(page, name).elementHandle(),
      );
    await expect(button(page, 'Up')).toBeEnabled();
    await expect(page.locator('helping-hand .finger')).toHaveCSS('opacity', '1');
    await expectToFitEverySize(page);
    await expectAccessible(page);
  });

  test('the hands that point out the pictures hide no other button', async ({ page }) => {
    await startGame(page, 'up-or-down?step=two-200&seed=7');
    const hands = page.locator('helping-hand .hands');
    await expect(hands).toBeAttached();
    const hiddenBy = (buttons, { x, y, width, height }) =>
      buttons
        .filter((each) => {
          const { left, right, top, bottom } = each.getBoundingClientRect();
          return left < x + width && x < right && top < y + height && y < bottom;
        })
        .map((each) => each.ariaLabel ?? each.textContent);
    const others = page.getByRole('button', { name: /Hear again|Restart|Pause/ });
    await expect(others).toHaveCount(3);
    expect(await others.evaluateAll(hiddenBy, await hands.boundingBox())).toEqual([]);

    await page.setViewportSize({ width: 568, height: 320 });
    await expect(hands).toHaveClass(/left/);
    expect(await others.evaluateAll(hiddenBy, await hands.boundingBox())).toEqual([]);
  });

  test('four pictures fit every screen, and are answered by touch', async ({ page }) => {
    await openSaved(
      page,
      'up-or-down',
      rules,
      rules.start({ ...rules.readOptions({ step: 'turns-400' }), demonstrates: false }, 1),
    );
    await continueGame(page);
    await expect(button(page, 'Hear again')).toBeEnabled();
    await expectToFitEverySize(page);
    await button(page, 'Up, Up, Down').tap();
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '1');
  });
});
