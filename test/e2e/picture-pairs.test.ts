import { button, continueGame, dialog, expect, startGame, stored, test } from './support/app.ts';
import { card, cardNames, cards, winByLooking } from './support/cards.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';
import { pass } from './support/time.ts';

test.use({ precaches: false });

const text = (page, words) => page.getByText(words, { exact: true });

/** Opens a start screen, muted and with the page's clock held, so that only `pass` moves it. */
async function openWithTimeHeld(page, route) {
  await page.clock.install({ time: 0 });
  await page.goto(`#/${route}`);
  await expect(button(page, 'Play')).toBeEnabled();
  await button(page, 'Mute').tap();
  await page.clock.pauseAt(3_600_000);
}

async function tapCards(page, ...numbers) {
  for (const number of numbers) await card(page, number).tap();
}

async function expectFreshClassic(page) {
  await expect(text(page, 'Flips 0')).toBeVisible();
  await expect(text(page, 'Time 60')).toBeVisible();
  expect(await cardNames(page)).toEqual(
    Array.from({ length: 16 }, (_, index) => `Card ${index + 1}, face down`),
  );
}

test('Classic is won, played again, lost on time and played again', async ({ page }) => {
  await openWithTimeHeld(page, 'picture-pairs?seed=7');
  await button(page, 'Play').tap();
  await expectFreshClassic(page);

  await tapCards(page, 1, 1, 11, 11, 1);
  await expect(card(page, 1)).toHaveAccessibleName('Card 1, matched, barbecue');
  await expect(text(page, 'Flips 2')).toBeVisible();
  await pass(page, 6500);
  await expect(text(page, 'Time 54')).toBeVisible();
  await tapCards(page, 2, 4, 3, 7, 5, 13, 6, 14, 8, 9, 10, 15, 12, 16);
  await pass(page, 500);
  await expect(dialog(page, 'You won')).toBeHidden();
  await pass(page, 500);
  await expect(dialog(page, 'You won')).toContainText('Best: 16 flips');
  await expect(text(page, 'Time 54')).toBeVisible();

  await button(page, 'Play again').tap();
  await expectFreshClassic(page);
  await tapCards(page, 3);
  await pass(page, 60_000);
  await expect(text(page, 'Time 1')).toBeVisible();
  await pass(page, 500);
  await expect(dialog(page, 'Time is up')).toBeVisible();

  await button(page, 'Play again').tap();
  await expectFreshClassic(page);
  const plays = await stored(page, 'plays');
  expect(plays.toSorted((a, b) => a.startedAt - b.startedAt)).toMatchObject([
    { level: 'classic-timed', outcome: 'won', score: { value: 16 }, detail: { leftMs: 54_000 } },
    { level: 'classic-timed', outcome: 'lost', score: null, detail: { flips: [2], leftMs: 0 } },
  ]);
});

test('a pause holds the clock, and a reload brings back the cards and the time', async ({
  page,
}) => {
  await openWithTimeHeld(page, 'picture-pairs?seed=7');
  await button(page, 'Play').tap();
  await tapCards(page, 1, 11, 5);
  await pass(page, 3500);
  const names = await cardNames(page);
  await button(page, 'Pause').tap();
  await pass(page, 3000);
  await expect
    .poll(() => stored(page, 'savedGames'))
    .toMatchObject([{ state: { clock: { leftMs: 57_000 } } }]);

  await page.reload();
  await continueGame(page);
  await expect(text(page, 'Time 57')).toBeVisible();
  await expect(text(page, 'Flips 3')).toBeVisible();
  expect(await cardNames(page)).toEqual(names);
});

test('a game chosen by its pictures is won by keyboard, and the choice is kept', async ({
  page,
}) => {
  await page.goto('#/picture-pairs');
  for (const name of ['More choices', 'Food', 'Tiny, 4 cards', 'Clock on', 'Clock off'])
    await button(page, name).press('Enter');
  await expectToFitEverySize(page);
  await expectAccessible(page);
  await button(page, 'Play').click();
  await expect(card(page, 1)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(card(page, 3)).toBeFocused();
  await expect(page.getByText(/^Time/)).toHaveCount(0);
  await winByLooking(page, (target) => target.press('Space'));
  await expect(dialog(page, 'You won')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await button(page, 'More choices').tap();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([
    'Food',
    'Tiny',
    'Clock off',
  ]);
});

test('two players take turns, and the one with more pairs wins', async ({ page }) => {
  await startGame(page, 'picture-pairs?level=easy&set=animals&players=2&seed=7');
  await tapCards(page, 1, 3, 2, 4);
  await expect(page.getByText("It is player 2's turn.")).toBeAttached();
  await expect(page.getByRole('img', { name: 'Player 1 score 1' })).toBeVisible();
  await expectAccessible(page);
  await tapCards(page, 6, 7, 2, 8, 4, 5);
  await expect(
    dialog(page, 'Player 2 wins').getByRole('img', { name: 'Player 2 score 3' }),
  ).toBeVisible();
  await expect
    .poll(() => stored(page, 'plays'))
    .toMatchObject([
      { level: 'easy-duel', outcome: 'lost', players: [expect.any(String), 'guest'] },
    ]);
});

for (const players of [1, 2]) {
  test(`36 cards for ${players} fit every screen`, async ({ page }) => {
    await startGame(page, `picture-pairs?level=expert&set=vehicles&players=${players}`);
    await expect(cards(page)).toHaveCount(36);
    await expectToFitEverySize(page);
    await expectAccessible(page);
  });
}
