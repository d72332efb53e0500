import { rules } from '../../src/games/garden-guard/rules/rules.ts';
import { playLevel } from '../unit/garden-guard/bots.ts';
import { plant, scene, zombie } from '../unit/garden-guard/scenes.ts';
import {
  button,
  continueGame,
  dialog,
  expect,
  pressEnter,
  startGame,
  store,
  stored,
  test,
} from './support/app.ts';
import { openSaved } from './support/saved-games.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';
import { holdTime, passUntil } from './support/time.ts';

test.use({ precaches: false });

const named = (page, start) => page.getByRole('button', { name: start });
const square = (page, lane, column) => button(page, `Lane ${lane}, column ${column}`);
const suns = (page) => button(page, 'Collect sun');

async function bank(page, count) {
  for (let done = 0; done < count; done++) {
    await passUntil(page, suns(page));
    await suns(page).first().tap();
  }
}

test('level 1 is won by touch, and the unlock survives a reload', async ({ page }) => {
  await holdTime(page);
  await startGame(page, 'garden-guard?level=2&seed=7');
  await expect(page.getByText('Sun 0')).toBeVisible();
  await expect(named(page, 'Lane ')).toHaveCount(9);
  await expect(suns(page)).toHaveCount(0);
  await button(page, 'Double speed').tap();

  await bank(page, 1);
  await expect(named(page, 'Walnut')).toBeEnabled();
  await expect(named(page, 'Pea shooter')).toBeDisabled();
  await named(page, 'Pea shooter').tap({ force: true });
  await expect(page.getByText('That plant is not ready yet.')).toBeAttached();

  await bank(page, 2);
  await named(page, 'Pea shooter').tap();
  await square(page, 1, 1).tap();
  await expect(page.getByText('Sun 50')).toBeVisible();
  await named(page, 'Walnut').tap();
  await square(page, 1, 1).tap();
  await expect(page.getByText('Nothing can be planted there.')).toBeAttached();
  await expect(page.getByText('Sun 50')).toBeVisible();
  await square(page, 1, 4).tap();
  await expect(page.getByText('Sun 0')).toBeVisible();

  await passUntil(page, page.getByText('Last wave!'));
  await passUntil(page, dialog(page, 'You won'));
  await expect(page.getByText('Your prize: Buttercup')).toBeVisible();
  await expect
    .poll(() => stored(page, 'plays'))
    .toMatchObject([
      { level: '1-normal', outcome: 'won', stars: 3, detail: { stopped: 8, suns: 3 } },
    ]);

  await page.clock.resume();
  await page.reload();
  await expect(button(page, 'Level 1, 3 of 3 stars')).toBeEnabled();
  await expect(named(page, 'Level 3,')).toBeDisabled();
  await named(page, 'Level 2,').tap();
  await button(page, 'Play').tap();
  await expect(named(page, 'Lane ')).toHaveCount(27);
  await expect(named(page, 'Buttercup')).toBeEnabled();
});

test('after a win the keyboard goes straight on to level 2, on a bare lawn', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await holdTime(page);
  const won = playLevel('sensible', scene(1).options, 3);
  const nearlyWon = playLevel('sensible', won.options, 3, { untilMs: won.ending.at - 2000 });
  await openSaved(page, 'garden-guard', rules, nearlyWon);
  await expect(button(page, 'Continue')).toBeEnabled();
  await pressEnter(button(page, 'Continue'));
  await expect(square(page, 1, 1)).toBeFocused();

  await passUntil(page, dialog(page, 'You won'));
  await expect(button(page, 'Play again: Level 2')).toBeFocused();
  await expect(button(page, 'Play again: Level 2')).toHaveText('Level 2');
  await page.keyboard.press('Enter');
  await expect(square(page, 3, 9)).toBeVisible();
  await expect(square(page, 1, nearlyWon.plants[0].column + 1)).toHaveAccessibleDescription('');
});

test('a lost level 1 opens nothing', async ({ page }) => {
  await holdTime(page);
  await openSaved(
    page,
    'garden-guard',
    rules,
    scene(1, { speed: 2, zombies: [zombie('skater', 0)] }),
  );
  await continueGame(page);
  await passUntil(page, dialog(page, 'The zombies got in'));
  await expect(button(page, 'Play again')).toBeFocused();
  await page.clock.resume();
  await expectAccessible(page);
  await button(page, 'Choose a game').tap();
  await expect(named(page, 'Level 2,')).toBeDisabled();
});

test('a level is saved midway, and a plant is dragged in beside a resting thumb', async ({
  page,
  context,
}) => {
  await holdTime(page);
  await openSaved(
    page,
    'garden-guard',
    rules,
    scene(4, { plants: [plant('walnut', 5, 2)], zombies: [zombie('skater', 7500, 1)] }),
  );
  await continueGame(page);
  const screen = await context.newCDPSession(page);
  const thumb = { id: 0, x: 2, y: 400 };
  async function touch(type, target) {
    const { x, y, width, height } = await target.boundingBox();
    const finger = { id: 1, x: x + width / 2, y: y + height / 2 };
    const touchPoints = type === 'touchEnd' ? [finger] : [thumb, finger];
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb] });
  await touch('touchStart', named(page, 'Buttercup'));
  await touch('touchMove', square(page, 2, 1));
  await touch('touchEnd', square(page, 2, 1));
  await expect(square(page, 2, 1)).toHaveAccessibleDescription('Buttercup');
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  // A tap on a sun must not fall through to the square under it.
  await named(page, 'Walnut').tap();
  await bank(page, 1);
  await button(page, 'Shovel').tap();
  await square(page, 3, 6).tap();
  await button(page, 'Pause').tap();
  await expect
    .poll(async () => (await stored(page, 'savedGames'))[0].state.plants)
    .toMatchObject([{ kind: 'buttercup' }]);

  await page.reload();
  await continueGame(page);
  await expect(page.getByText('Sun 150')).toBeVisible();
  await expect(square(page, 2, 1)).toHaveAccessibleDescription('Buttercup');
  await expect(square(page, 2, 7)).toHaveAccessibleDescription('Skating zombie');
  await expect(square(page, 3, 6)).toHaveAccessibleDescription('');
});

test('a full lawn and the map fit every screen, and five plants can be picked', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await holdTime(page);
  const garden = playLevel('sensible', scene(12).options, 1, { untilMs: 140_000 });
  await openSaved(page, 'garden-guard', rules, { ...garden, bank: 1250 });
  await continueGame(page);
  await passUntil(page, suns(page));
  await expectToFitEverySize(page);

  const offset = async (axis) =>
    (await square(page, 1, 9).boundingBox())[axis] - (await square(page, 1, 1).boundingBox())[axis];
  await expect.poll(() => offset('x'), 'upright, a lane runs down').toBe(0);
  expect(await offset('y'), 'to the house at the bottom').toBeLessThan(0);
  await page.clock.resume();
  await expectAccessible(page);

  await button(page, 'Home').tap();
  await page.reload();
  const [{ state, ...saved }] = await stored(page, 'savedGames');
  const won = { outcome: 'won', stars: 2, score: null, level: '12-normal' };
  await store(page, 'plays', [
    {
      ...saved,
      ...won,
      id: 'won',
      players: [saved.childId],
      options: state.options,
      detail: state.tally,
    },
  ]);
  await page.goto('#/garden-guard?level=endless');
  await page.getByRole('button', { name: /^Level 1,/ }).press('ArrowRight');
  await expect(page.getByRole('button', { name: /^Level 2,/ })).toBeFocused();
  await button(page, 'Bramble').tap();
  await expectToFitEverySize(page);
  await expectAccessible(page);
  await button(page, 'Play').tap();
  await button(page, 'New game').tap();
  const menu = page.getByRole('group', { name: 'Plants', exact: true });
  await expect(menu.getByRole('button')).toHaveCount(5);
  await expect(named(menu, 'Bramble')).toBeEnabled();
});
