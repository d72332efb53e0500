import { button, expect, test } from './support/app.ts';
import { openParents } from './support/parents.ts';

const select = (page, name) => page.getByRole('combobox', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name });

/** Notes the page's language at the moment that the app is first put on it. */
const noteFirstLanguage = (page) =>
  page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('fanfare-app')) {
        window.firstLanguage ??= document.documentElement.lang;
      }
    }).observe(document, { childList: true, subtree: true });
  });

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('the app is in Portuguese from the moment that it takes over the page', async ({ page }) => {
    await noteFirstLanguage(page);
    await page.goto('');
    await expect(link(page, 'Pares de notas')).toBeVisible();
    expect(await page.evaluate(() => window.firstLanguage)).toBe('pt');
  });
});

test('a parent’s choice applies at once, works offline, lasts, and can be undone', async ({
  page,
  site,
}) => {
  await noteFirstLanguage(page);
  await page.goto('');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await site.stop();
  await openParents(page, 'About');
  await expect(page.getByText('machine-made')).toBeVisible();
  await select(page, 'Language').selectOption('Deutsch');
  await expect(page.getByRole('tab', { name: 'Kinder' })).toBeVisible();
  await expect(page.getByText('freie Software')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await select(page, 'Sprache').selectOption('Wie das Gerät');
  await select(page, 'Language').selectOption('Français');
  await select(page, 'Nom des notes').selectOption('C D E F G A H');

  await button(page, 'Accueil').tap();
  await expect(link(page, 'Paires de notes')).toBeVisible();
  await expect.poll(() => storedSetting(page, 'noteNames')).toBe('german');
  await page.reload();
  await expect(link(page, 'Paires de notes')).toBeVisible();
  expect(await page.evaluate(() => window.firstLanguage)).toBe('fr');
});

const storedSetting = (page, key) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction('device').objectStore('device').get(name);
          request.onsuccess = () => resolve(request.result);
          database.close();
        };
      }),
    key,
  );

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('English loads no translation, and one that cannot be loaded is reported', async ({
    page,
  }) => {
    const asked = [];
    await page.route(/assets\/(translate|es|fr|de|pt)-/, (route) => {
      asked.push(route.request().url());
      return route.abort();
    });
    await openParents(page, 'About');
    expect(asked).toEqual([]);
    await select(page, 'Language').selectOption('Español');
    await expect(page.getByText('That language could not be loaded')).toBeVisible();
    await page.reload();
    await expect(button(page, 'Enter')).toBeVisible();
  });
});
