import { button, continueGame, dialog, expect, startGame, test } from './support/app.ts';
import { card, cards, winByLooking } from './support/cards.ts';
import { expectAccessible, expectGoodScreen, SCREEN_SIZES } from './support/screens.ts';

test.use({ precaches: false });

const gridShape = (page) =>
  cards(page).evaluateAll((all) => {
    const distinct = (side) =>
      new Set(all.map((each) => Math.round(each.getBoundingClientRect()[side]))).size;
    return `${distinct('left')} by ${distinct('top')}`;
  });

test.describe(() => {
  test.use({ precaches: true });

  test('the home screen fits, and shows the credits', async ({ page }) => {
    await page.goto('');
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await expectGoodScreen(page);
    await button(page, 'Credits').tap();
    for (const credit of [
      /Sam Gossner.*Simon Dalzell.*Brosowsky/,
      /Alexander Holm/,
      /trimmed, tuned/,
      /licenses\/by\/3\.0/,
    ]) {
      await expect(dialog(page, 'Credits').getByText(credit)).toBeVisible();
    }
    await expectAccessible(page);
  });
});

for (const route of ['pitch-pairs', 'pitch-pairs?pairs=12&spacing=semitones', 'odd-note']) {
  test(`${route} fits every screen, from its start to a pause`, async ({ page }) => {
    await page.goto(`#/${route}`);
    await expect(button(page, 'Play')).toBeEnabled();
    await expectGoodScreen(page);
    await button(page, 'Play').tap();
    await expectGoodScreen(page);
    await button(page, 'Pause').tap();
    await expectGoodScreen(page);
  });
}

test('the result fits every screen', async ({ page }) => {
  await startGame(page, 'pitch-pairs?pairs=2');
  await winByLooking(page);
  await expect(dialog(page, 'You won')).toHaveAccessibleDescription(/of 3 stars \d turns/);
  await expectGoodScreen(page);
});

test('a grid keeps its shape when the window is turned, resized or reloaded', async ({ page }) => {
  await startGame(page, 'pitch-pairs?pairs=6');
  await card(page, 1).tap();
  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    expect(await gridShape(page)).toBe('3 by 4');
  }
  await page.reload();
  await continueGame(page);
  expect(await gridShape(page)).toBe('3 by 4');
  await button(page, 'Restart').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).tap();
  await expect.poll(() => gridShape(page)).toBe('6 by 2');
});
