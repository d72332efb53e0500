import { button, expect, pressEnter, startGame, stored, test } from './support/app.ts';
import { openParents } from './support/parents.ts';
import { expectGoodScreen, expectToFitEverySize } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

test('a child who plays gets a head start, a piano, a stave and the older look', async ({
  page,
}) => {
  const root = page.locator('html');
  await openParents(page, 'Children');
  await page.getByRole('switch', { name: 'Plays an instrument or reads books' }).click();
  await page.getByRole('combobox', { name: 'Instrument' }).selectOption('Piano keyboard');
  await expect(root).not.toHaveClass(/older/);
  await page.getByRole('textbox', { name: 'Birth year' }).fill(`${new Date().getFullYear() - 8}`);
  await expect(root).toHaveClass(/older/);

  await page.goto('#/');
  await expectGoodScreen(page, 'the older home');
  await page.goto('#/today');
  await expect(button(page, 'Start')).toBeEnabled();
  await expectGoodScreen(page);

  await page.goto('#/copycat');
  await button(page, 'Songs').tap();
  await expect(page.getByText('Beethoven')).toBeVisible();
  await button(page, 'Nursery songs').tap();
  await expect(button(page, 'Hot Cross Buns')).toHaveAttribute('aria-pressed', 'true');
  await expectToFitEverySize(page);

  await startGame(page, 'copycat?song=hot-cross-buns');
  const stave = page.getByRole('img', { name: 'E, D, C' });
  await expect(button(page, 'Bar 3')).toHaveText('E');
  await expect(button(page, 'Bar 3')).toBeEnabled();
  await expectGoodScreen(page);
  for (const bar of [3, 2]) await pressEnter(button(page, `Bar ${bar}`));
  await expect(stave).toBeHidden();
  await Promise.all([stave.waitFor(), button(page, 'Bar 1').tap()]);

  await page.goto('#/xylophone');
  await expect(button(page, 'Piano')).toHaveAttribute('aria-pressed', 'true');
  for (const name of ['Record', 'Bar 1', 'Bar 5', 'Stop recording']) await button(page, name).tap();
  await expect(page.getByRole('img', { name: 'C, G' })).toBeVisible();
  await expectGoodScreen(page, 'the piano and the stave');

  await openParents(page, 'Children');
  await page.getByRole('combobox', { name: 'Appearance' }).selectOption('Playful');
  await expect(root).not.toHaveClass(/older/);
  await expect
    .poll(() => stored(page, 'children'))
    .toMatchObject([{ isExperienced: true, keys: 'piano', look: 'young' }]);
});
