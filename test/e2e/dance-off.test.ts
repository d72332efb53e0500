import { readFile } from 'node:fs/promises';
import { rules } from '../../src/games/dance-off/rules/rules.ts';
import { benchOf, untilOpen, winRounds } from '../unit/dance-off/dancing.ts';
import {
  button,
  continueGame,
  dialog,
  expect,
  pressEnter,
  startGame,
  stored,
  test,
} from './support/app.ts';
import { downloadOf, openParents } from './support/parents.ts';
import { openSaved } from './support/saved-games.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';
import { holdTime, passUntil } from './support/time.ts';

test.use({ precaches: false });

const KEYS = {
  1: ['Digit1', 'Digit2', 'Digit3', 'Digit4'],
  2: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
};

const pad = (page, player, move) => button(page, `Player ${player}, move ${move}`);
const strip = (page) => page.getByRole('list', { name: 'Pattern' }).getByRole('listitem');

/** Lets the held time pass until that round of a race opens, and returns its pattern. */
async function openRound(page, round) {
  await passUntil(page, page.getByText(`Round ${round}`));
  await passUntil(page, pad(page, 1, 1).and(page.locator(':enabled')));
  return (await strip(page).allTextContents()).map(Number);
}

async function type(page, player, moves) {
  for (const move of moves) await page.keyboard.press(KEYS[player][move - 1]);
}

async function expectScores(page, first, second) {
  await expect(page.getByText(`Player 1 score ${first}`)).toBeVisible();
  await expect(page.getByText(`Player 2 score ${second}`)).toBeVisible();
}

test('a duel begins by keyboard, with a slip, and goes on to a longer round', async ({ page }) => {
  await holdTime(page);
  await page.goto('#/dance-off?seed=7');
  await pressEnter(button(page, 'Play'));

  const first = await openRound(page, 1);
  await type(page, 1, [first[0], first[1], first[0], first[2], first[3]]);
  await expectScores(page, 0, 0);
  await type(page, 2, first);
  await expectScores(page, 0, 1);

  expect(await openRound(page, 2)).toHaveLength(8);
});

test('its last round fits every screen, survives a reload and ends the duel', async ({ page }) => {
  const bench = benchOf();
  winRounds(bench, [1, 1, 1, 0]);
  const { state } = untilOpen(bench);
  await openSaved(page, 'dance-off', rules, { ...state, danced: null });
  const goOn = async () => {
    await expect(button(page, 'Continue')).toBeEnabled();
    await pressEnter(button(page, 'Continue'));
    await expect(dialog(page, 'Paused')).toBeHidden();
  };
  await goOn();
  await type(page, 1, state.pattern.slice(0, 9));
  await expect
    .poll(async () => (await stored(page, 'savedGames'))[0].state.dancers[0].place)
    .toBe(9);
  await page.reload();
  await goOn();
  await expectScores(page, 1, 3);

  await expectToFitEverySize(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(strip(page).last()).toBeInViewport({ ratio: 1 });
  const fontSize = (item) => parseFloat(getComputedStyle(item).fontSize);
  expect(await strip(page).last().evaluate(fontSize)).toBeGreaterThanOrEqual(16);
  await expectAccessible(page);
  await type(page, 1, state.pattern.slice(9));

  await expect(dialog(page, 'Player 2 wins')).toContainText('2 – 3');
  const [play] = await stored(page, 'plays');
  expect(play).toMatchObject({ outcome: 'lost', players: [expect.any(String), 'guest'] });
  expect(play.detail.rounds.map(({ length }) => length)).toEqual([4, 8, 16, 32, 64]);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Round 1')).toBeVisible();
  await expectScores(page, 0, 0);
});

test('a round of six moves with two fingers down at once', async ({ page, context }) => {
  await holdTime(page);
  await startGame(page, 'dance-off?moves=6');
  const pattern = await openRound(page, 1);
  await expectToFitEverySize(page);

  const screen = await context.newCDPSession(page);
  async function finger(player, move) {
    const { x, y, width, height } = await pad(page, player, move).boundingBox();
    return { id: player, x: x + width / 2, y: y + height / 2 };
  }
  const touch = (kind, touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type: kind, touchPoints });
  for (const move of pattern.slice(0, -1)) {
    await touch('touchStart', [await finger(1, move), await finger(2, move)]);
    await touch('touchEnd', []);
  }
  await expect
    .poll(async () => (await stored(page, 'savedGames'))[0].state.dancers.map(({ place }) => place))
    .toEqual([5, 5]);

  // Player 1's finger rests on a wrong pad while player 2 finishes.
  const resting = await finger(1, pattern[1]);
  await touch('touchStart', [resting]);
  await touch('touchStart', [resting, await finger(2, pattern.at(-1))]);
  await expectScores(page, 0, 1);
});

test('every option is a picture that fits, and is remembered', async ({ page }) => {
  await page.goto('#/dance-off');
  await expect(button(page, 'Play')).toBeEnabled();
  await expect(page.getByRole('button')).toHaveCount(4);
  await expectToFitEverySize(page);
  await button(page, 'More choices').tap();
  await expect(button(page, 'Robot')).toHaveAttribute('aria-pressed', 'true');
  for (const mode of ['Solo', 'Duel', 'Robot']) {
    await button(page, mode).tap();
    await expectToFitEverySize(page);
  }
  await expectAccessible(page);
  const picks = ['Hard', '7 rounds', 'Double', 'Checkpoints', 'No numbers', 'Head start'];
  for (const name of picks) await button(page, name).tap();
  await expect.poll(async () => (await stored(page, 'settings'))[0].options.headstart).toBe(1);
  await holdTime(page);
  await page.reload();
  await button(page, 'More choices').tap();
  for (const name of picks)
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Play').tap();
  await expect(button(page, 'Watch again')).toBeVisible();
  await expect(pad(page, 2, 1)).toHaveCount(0);
  await passUntil(page, page.getByText(/Player 2 score [1-3]/));
});

test('a Solo that is stopped is the best at once, is in a backup, and can go on', async ({
  page,
}) => {
  await startGame(page, 'dance-off?mode=solo&seed=7');
  await pressEnter(pad(page, 1, 1));
  await expect(page.getByText('Round 2')).toBeVisible();
  await button(page, 'Home').tap();
  await expect(page.getByRole('link', { name: 'Dance-Off, stars: 1' })).toBeVisible();
  await openParents(page, 'Backup');
  const { plays } = JSON.parse(await readFile(await downloadOf(page, button(page, 'Save backup'))));
  expect(plays).toMatchObject([{ level: 'solo-4-off', score: { value: 1 } }]);

  await page.goto('#/dance-off');
  await continueGame(page);
  await pad(page, 1, 3).tap();
  await expect(dialog(page, 'All done')).toContainText('Best: 1 move');
  await expect.poll(() => stored(page, 'savedGames')).toEqual([]);
  expect(await stored(page, 'plays')).toHaveLength(1);
});

test('a Solo ends at the first wrong move, and sets a best', async ({ page }) => {
  await startGame(page, 'dance-off?mode=solo&seed=7');
  await expect(pad(page, 1, 1)).toBeEnabled();
  await expectToFitEverySize(page);
  await expectAccessible(page);
  // The unit tests pin this seed's pattern, which begins 1, 2.
  await pressEnter(pad(page, 1, 1));
  await expect(page.getByText('Round 2')).toBeVisible();
  await expect(pad(page, 1, 1)).toBeFocused();
  await pad(page, 1, 1).tap();
  await pad(page, 1, 3).tap();
  await expect(dialog(page, 'All done')).toContainText('Best: 1 move');
});
