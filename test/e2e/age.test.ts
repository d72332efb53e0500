import { button, expect, startGame, stored, test } from './support/app.ts';
import { cards } from './support/cards.ts';
import { openParents } from './support/parents.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

test('a birth year sets where a game starts, and a bad one is explained', async ({ page }) => {
  const thisYear = new Date().getFullYear();
  const savedYear = async () => (await stored(page, 'children'))[0].birthYear;
  const field = page.getByRole('textbox', { name: 'Birth year' });
  await openParents(page, 'Children');
  await expect(page.getByText('Animals, Easy, 8 cards, Clock off')).toBeVisible();

  await field.pressSequentially(
    ` ${(thisYear - 9).toLocaleString('ar-EG', { useGrouping: false })}`,
  );
  await expect(page.getByText('Animals, Classic, 16 cards, Clock on')).toBeVisible();
  await field.fill(String(thisYear + 1));
  await expect(page.getByRole('alert')).toHaveText(/has not come yet/);
  await field.fill('9');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/in four digits/);
  await expectAccessible(page);
  await expect.poll(savedYear).toBe(thisYear - 9);

  await startGame(page, 'picture-pairs');
  await expect(cards(page)).toHaveCount(16);
  await expect(page.getByText(/^Time/)).toBeVisible();
  await cards(page).first().tap();
  await button(page, 'Pause').tap();
  await button(page, 'Choose a game').tap();
  await button(page, 'More choices').tap();
  await expect(button(page, 'Continue')).toBeVisible();
  await expectToFitEverySize(page);

  await openParents(page, 'Children');
  await expect(field).toHaveValue(String(thisYear - 9));
  await field.clear();
  await expect.poll(savedYear).toBeNull();
});
