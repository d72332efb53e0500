import { button, continueGame, dialog, expect, startGame, stored, test } from './support/app.ts';
import { drumToSongs, yourTurn } from './support/drumming.ts';
import { startRecording } from './support/listening.ts';
import { visit } from './support/offline.ts';
import { expectGoodScreen } from './support/screens.ts';

test('is won offline by listening alone, with every tap 250 ms late', async ({
  page,
  context,
  site,
}) => {
  test.slow();
  await startRecording(context);
  await visit(page);
  await site.stop();
  await context.setOffline(true);
  await startGame(page, 'drum-along?step=little-band&seed=7');
  await drumToSongs(page, 2, 0.25);
  await expect(dialog(page, 'You won')).toContainText('Wins: 1 of 2');
  expect(await stored(page, 'plays')).toMatchObject([{ step: 'little-band', grade: 'flawless' }]);
});

test.describe(() => {
  test.use({ precaches: false, reducedMotion: 'reduce' });

  test('the drum takes two hands and the space bar, and a reload keeps the taps', async ({
    page,
    context,
  }) => {
    await page.goto('#/drum-along');
    await expect(button(page, 'Play')).toBeEnabled();
    await expectGoodScreen(page);
    await startGame(page, 'drum-along');
    await yourTurn(page).waitFor();
    const flags = page.getByRole('progressbar');
    const { x, y, width, height } = await button(page, 'Drum').boundingBox();
    const hands = [0.3, 0.7].map((along, id) => ({ id, x: x + along * width, y: y + height / 3 }));
    const devtools = await context.newCDPSession(page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: hands });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.keyboard.press('Space');
    await expect(flags).toHaveAttribute('aria-valuenow', '1');
    await expectGoodScreen(page);

    await page.reload();
    await continueGame(page);
    await expect(flags).toHaveAttribute('aria-valuenow', '1');
    for (let taps = 3; taps < 30; taps++) await page.keyboard.press(taps % 2 ? 'f' : 'j');
    await expect(dialog(page, 'All done')).toBeVisible();
    await expectGoodScreen(page);
  });
});
