// Browsers that would change the app's colours, or are too old to run it.
import { readFileSync } from 'node:fs';
import { OLDEST_BROWSERS } from '../../scripts/supported-browsers.ts';
import { button, dialog, expect, startGame, test } from './support/app.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

test('forced dark mode repaints nothing', async ({ page, context }) => {
  // Chromium lets a page opt out only where the device itself is in dark mode.
  await page.emulateMedia({ colorScheme: 'dark' });
  const devtools = await context.newCDPSession(page);
  async function looksTheSameInTheDark() {
    const pictures = [];
    for (const enabled of [false, true]) {
      await devtools.send('Emulation.setAutoDarkModeOverride', { enabled });
      pictures.push(await page.screenshot({ animations: 'disabled' }));
    }
    return pictures[0].equals(pictures[1]);
  }

  // The override does repaint a page that allows it.
  await page.setContent('<p>Light</p>');
  expect(await looksTheSameInTheDark()).toBe(false);

  // A screen may still be settling at the first look.
  await page.goto('');
  await expect(button(page, 'Credits')).toBeVisible();
  await expect.poll(looksTheSameInTheDark).toBe(true);
  await page.goto('#/pitch-pairs?step=none');
  await expect(button(page, 'Play')).toBeEnabled();
  await expect.poll(looksTheSameInTheDark).toBe(true);
  await startGame(page, 'dance-off');
  await button(page, 'Pause').tap();
  await expect(dialog(page, 'Paused')).toBeVisible();
  await expect.poll(looksTheSameInTheDark).toBe(true);
});

test.describe('a browser that is too old', () => {
  const NEEDS = 'Fanfare needs a newer browser: Safari 16.4, Chrome 111, Firefox 114 or later.';
  const beSafari15 = () => delete Document.prototype.adoptedStyleSheets;

  test('is told what Fanfare needs, in place of dead tiles', async ({ page }) => {
    await page.addInitScript(beSafari15);
    await page.goto('');
    await expect(page.getByRole('alert')).toHaveText(NEEDS);
    await expect(page.getByRole('link')).toHaveCount(0);
  });

  test('is told too if it cannot parse the app', async ({ page, site, faults }) => {
    site.intercept = (file, response) =>
      file.startsWith('/assets/index-') &&
      response.writeHead(200, { 'Content-Type': 'text/javascript' }).end('new syntax |> here');
    await page.goto('');
    await expect(page.getByRole('alert')).toHaveText(NEEDS);
    await expect.poll(() => faults).toHaveLength(1);
    expect(faults.pop()).toContain('Unexpected token');
  });

  test.describe('in Mexico', () => {
    test.use({ locale: 'es-MX' });
    test('is told in Spanish', async ({ page }) => {
      await page.addInitScript(beSafari15);
      await page.goto('');
      await expect(page.getByRole('alert')).toContainText('necesita un navegador más reciente');
    });
  });

  test('can parse the check itself, and finds the same browsers in the docs', async ({ site }) => {
    const { Linter } = await import('eslint');
    const [, check] = /<script>(.*?)<\/script>/s.exec(readFileSync(`${site.folder}/index.html`));
    const languageOptions = { ecmaVersion: 5, sourceType: 'script' };
    expect(new Linter().verify(check, { languageOptions })).toEqual([]);
    const docs = readFileSync('docs/browsers.md', 'utf8');
    for (const browser of OLDEST_BROWSERS) expect(docs).toContain(browser);
  });
});
