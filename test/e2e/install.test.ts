import { devices } from '@playwright/test';
import { button, dialog, expect, test } from './support/app.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ reducedMotion: 'reduce' });

test('the install button appears with the browser’s offer, and uses it', async ({ page }) => {
  await page.goto('');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await expect(button(page, 'Install')).toBeHidden();
  await page.evaluate(() => {
    const prompt = async () => (window.wasPrompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').tap();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  await expect(button(page, 'Install')).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 14'].userAgent });

  test('the install button shows pictured steps', async ({ page }) => {
    await page.goto('');
    await button(page, 'Install').tap();
    const steps = dialog(page, 'Install Fanfare').getByRole('listitem');
    await expect(steps).toHaveText([/Share/, /Add to Home Screen/, /Open Fanfare/]);
    await expect(steps.locator('svg, img')).toHaveCount(3);
    await expectAccessible(page);
  });

  test('the installed app offers no install', async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await page.goto('');
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await expect(button(page, 'Install')).toBeHidden();
  });
});
