import { readFileSync } from 'node:fs';
import { button, dialog, expect, startGame, test } from './support/app.ts';
import { cardNames, winByLooking } from './support/cards.ts';
import { downloadOf, passGate } from './support/parents.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

async function winAndShare(page) {
  await startGame(page, 'picture-pairs?level=tiny&set=food');
  await winByLooking(page);
  await expect(dialog(page, 'You won')).toBeVisible();
  const board = await cardNames(page);
  await button(page, 'Share').tap();
  await expect(dialog(page, 'Ask a grown-up')).toBeVisible();
  return board;
}

test('behind the gate a result is copied and saved, with no name, and its link deals the same board', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => delete Navigator.prototype.share);
  const board = await winAndShare(page);
  await expect(page.getByRole('textbox', { name: 'Answer' })).toBeFocused();
  await expectAccessible(page);
  await passGate(page);
  await expect(button(page, 'Copy text')).toBeFocused();
  const previewOpacity = (canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3];
  await expect.poll(() => page.locator('share-dialog canvas').evaluate(previewOpacity)).toBe(255);
  await button(page, 'Copy text').tap();
  await expect(page.getByText('Copied')).toBeVisible();
  await expectAccessible(page);
  const picture = readFileSync(await downloadOf(page, button(page, 'Save picture')));
  expect(picture.toString('latin1', 1, 4)).toBe('PNG');
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/flips/i);
  expect(text).not.toContain('Fox');
  await button(page, 'Close').tap();
  await expectToFitEverySize(page);

  await page.goto(text.match(/http\S+/)[0]);
  await button(page, 'Play').tap();
  await winByLooking(page);
  expect(await cardNames(page)).toEqual(board);
});

test('a failed share is no longer shown once the text is copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException('Not now', 'NotAllowedError'));
  });
  await startGame(page, 'picture-pairs?level=tiny&clock=off');
  await winByLooking(page);
  await button(page, 'Share').tap();
  await passGate(page);
  await expect(page.getByRole('alert')).toContainText('Sharing did not work');
  await button(page, 'Copy text').tap();
  await expect(page.getByText('Copied')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('the device’s share sheet gets the text and the picture, and only after the gate', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => (window.shared = { text, type: files[0].type });
  });
  await winAndShare(page);
  expect(await page.evaluate(() => window.shared)).toBeUndefined();
  await passGate(page);
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ text: expect.stringMatching(/#\/picture-pairs\?.*seed=\d+$/), type: 'image/png' });
});
