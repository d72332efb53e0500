import { dealt } from '../../support/games-in-hand.ts';
import { expect, store, stored } from './app.ts';

/** Opens the app for the first time, and then a game that is paused in this state. */
export async function openSaved(page, game, rules, state) {
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Parents' })).toBeVisible();
  // Opening the database before the app does would create an empty one.
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await expect.poll(() => stored(page, 'children')).toHaveLength(1);
  const [{ id: childId }] = await stored(page, 'children');
  const saved = dealt(rules, { game, childId, options: state.options });
  await store(page, 'savedGames', [{ ...saved, state }]);
  await page.goto(`#/${game}`);
}
