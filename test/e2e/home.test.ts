import { GAMES } from '../support/games.ts';
import { expect, stored, test } from './support/app.ts';
import { expectTextToFit } from './support/languages.ts';
import { layoutFaults, SCREEN_SIZES } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const groups = (page) =>
  page
    .locator('section')
    .evaluateAll((all) =>
      all.map((group) => [
        group.querySelector('h2').innerText,
        [...group.querySelectorAll('a')].map(({ hash }) => hash).sort(),
      ]),
    );

const grouped = (games) =>
  Object.entries({ music: 'Music', more: 'More games' }).map(([id, name]) => [
    name,
    games
      .filter(({ group }) => group === id)
      .map((game) => `#/${game.id}`)
      .sort(),
  ]);

const allowMicrophone = (page, childIds) =>
  page.evaluate(
    (ids) =>
      new Promise((resolve) => {
        indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('device', 'readwrite');
          transaction.objectStore('device').put(ids, 'microphoneFor');
          transaction.oncomplete = () => resolve();
          database.close();
        };
      }),
    childIds,
  );

test('the games stand in groups, music first, and fit every screen in every language', async ({
  page,
}) => {
  async function expectTiles(games) {
    await page.reload();
    await page.getByRole('button', { name: /^Who is playing/ }).waitFor();
    expect(await groups(page)).toEqual(grouped(games));
    await expect(page.locator('.art > svg')).toHaveCount(games.length + 2);
    for (const size of SCREEN_SIZES) {
      await page.setViewportSize(size);
      await expectTextToFit(page, `home at ${size.width}x${size.height}`, layoutFaults);
      const { areas, scrolls } = await page.getByRole('main').evaluate((main) => ({
        areas: [...main.querySelectorAll('a')].map((link) => link.offsetWidth * link.offsetHeight),
        scrolls: main.scrollHeight > main.clientHeight,
      }));
      expect(scrolls).toBe(false);
      expect(await layoutFaults(page, 48)).toEqual([]);
      expect(areas[0], 'Today is the biggest').toBeGreaterThan(1.4 * Math.max(...areas.slice(1)));
    }
  }

  await page.goto('');
  await page.getByRole('button', { name: /^Who is playing/ }).waitFor();
  await allowMicrophone(page, ['another-child']);
  await expectTiles(GAMES.filter(({ needsMicrophone }) => !needsMicrophone));
  const [child] = await stored(page, 'children');
  await allowMicrophone(page, [child.id]);
  await expectTiles(GAMES);
});
