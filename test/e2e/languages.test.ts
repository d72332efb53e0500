import { languageOfFile } from '../../src/platform/language/languages.ts';
import { button, expect, test } from './support/app.ts';
import { cachedUrls, disconnect, visit } from './support/offline.ts';
import { openParents } from './support/parents.ts';

test.use({ reducedMotion: 'reduce' });

const select = (page, name) => page.getByRole('combobox', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name });
const savedLanguages = async (page) => (await cachedUrls(page)).map(languageOfFile).filter(Boolean);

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

  test('the app is in Portuguese from the moment that it takes over, and offline', async ({
    page,
    site,
  }) => {
    await noteFirstLanguage(page);
    await page.goto('');
    await expect(link(page, 'Pares de notas')).toBeVisible();
    expect(await page.evaluate(() => window.firstLanguage)).toBe('pt');
    await expect(page.getByText('Pronto para jogar offline')).toBeVisible();
    expect(await savedLanguages(page)).toEqual(['pt']);
    await site.stop();
    await page.reload();
    await expect(link(page, 'Pares de notas')).toBeVisible();
  });
});

test('a parent’s choice applies at once and lasts, and offline waits for a connection', async ({
  page,
  site,
}) => {
  await noteFirstLanguage(page);
  await page.goto('');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  expect(await savedLanguages(page)).toEqual([]);
  await openParents(page, 'About');
  await expect(page.getByText('machine-made')).toBeVisible();
  await select(page, 'Language').selectOption('Deutsch');
  await expect(page.getByRole('tab', { name: 'Kinder' })).toBeVisible();
  await expect(page.getByText('freie Software')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await select(page, 'Sprache').selectOption('Wie das Gerät');
  await select(page, 'Language').selectOption('Français');
  await select(page, 'Nom des notes').selectOption('C D E F G A H');

  await expect.poll(() => savedLanguages(page)).toEqual(['fr']);

  const reconnect = disconnect(site);
  await select(page, 'Langue').selectOption('العربية');
  await expect(page.getByRole('alert')).toContainText(/العربية.*connexion/);
  await button(page, 'Accueil').tap();
  await expect(link(page, 'Paires de notes')).toBeVisible();
  await expect.poll(() => storedSetting(page, 'noteNames')).toBe('german');
  await page.reload();
  await expect(link(page, 'Paires de notes')).toBeVisible();
  expect(await page.evaluate(() => window.firstLanguage)).toBe('fr');

  reconnect();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect.poll(() => savedLanguages(page)).toEqual(['ar']);
});

test('a connection that returns while a language is failing to load is not missed', async ({
  page,
  site,
}) => {
  await visit(page);
  await openParents(page, 'About');
  const asked = new Promise((resolve) => {
    site.intercept = (file, response) => languageOfFile(file) === 'ar' && (resolve(response), true);
  });
  await select(page, 'Language').selectOption('العربية');
  const response = await asked;
  site.intercept = () => false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  response.writeHead(503).end();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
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
    await expect(page.getByText('Español is not on this device yet')).toBeVisible();
    await page.reload();
    await expect(button(page, 'Enter')).toBeVisible();
  });
});

test.describe('in a language that Fanfare lacks', () => {
  test.use({ precaches: false });

  /** As a browser's page translation does, in shadow roots too. */
  const swapTextNodes = (page) =>
    page.evaluate(function swap(node) {
      node ??= document.body;
      for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) {
        if (!(child instanceof Text)) swap(child);
        else if (child.data.trim() && node.localName !== 'style') {
          const font = document.createElement('font');
          font.appendChild(document.createElement('font')).append(child.data);
          child.replaceWith(font);
        }
      }
    });

  test('the sum and the child’s name stay live, and any script’s digits open the gate', async ({
    page,
  }) => {
    await page.goto('#/parents');
    const answer = page.getByRole('textbox', { name: 'Answer' });
    await answer.fill('1');
    await swapTextNodes(page);
    await answer.press('Enter');
    await expect(page.getByRole('alert')).toContainText('Here is another');
    const [a, b] = (await page.getByText(/What is/).textContent()).match(/\d+/g);
    await answer.fill((a * b).toLocaleString('ar-EG'));

    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send('Input.imeSetComposition', {
      text: ' ',
      selectionStart: 1,
      selectionEnd: 1,
    });
    await page.keyboard.press('Enter');
    await keyboard.send('Input.insertText', { text: ' ' });
    await button(page, 'Enter').tap();

    await page.getByRole('tab', { name: 'Children' }).tap();
    await button(page, 'Add a child').first().tap();
    await button(page, 'Home').tap();
    const who = page.getByRole('button', { name: /^Who is playing/ });
    await expect(who).toContainText('Fox');
    await swapTextNodes(page);
    await who.tap();
    await page.getByRole('button', { name: 'Panda' }).tap();
    await expect(who).toContainText('Panda');
  });
});
