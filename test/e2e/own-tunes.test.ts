import { measureOnset } from '../support/measure-audio.ts';
import { button, dialog, expect, pressEnter, stored, test } from './support/app.ts';
import { audioTime, hear, startRecording } from './support/listening.ts';
import { passGate } from './support/parents.ts';
import { expectGoodPage, expectGoodScreen } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const sign = (page, text) => page.getByRole('status').filter({ hasText: text });

test('a new child’s tune goes from the toy to the band, and by a link to another device', async ({
  page,
  browser,
}) => {
  await page.goto('#/xylophone');
  await button(page, 'Record').tap();
  for (const key of ['Digit1', 'Digit3', 'Digit5']) await page.keyboard.press(key, { delay: 200 });
  await button(page, 'Stop recording').tap();
  await page.getByRole('link', { name: 'Let the band play it' }).tap();
  await expect(dialog(page, 'Pick a picture')).toBeVisible();
  await expectGoodScreen(page, 'the pictures');
  await pressEnter(button(page, 'Whale'));
  await expect(sign(page, 'My tune: Whale')).toBeVisible();
  for (const player of ['Fox', 'Octopus'])
    await expect(button(page, player)).toHaveAttribute('aria-pressed', 'true');
  await expectGoodScreen(page, 'the child’s tune');

  await test.step('it keeps its picture in the list, and the guest plays no other song', async () => {
    await expect.poll(async () => (await stored(page, 'tunes'))[0].picture?.id).toBe('whale');
    await page.goto('#/band');
    await expect(sign(page, 'Twinkle')).toBeVisible();
    await expect(button(page, 'Octopus')).toHaveCount(0);
    await button(page, 'Songs').tap();
    await button(page, 'My tune: Whale').tap();
    await expect(button(page, 'Octopus')).toBeVisible();
  });

  await button(page, 'Share').tap();
  await passGate(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.setViewportSize({ width: 568, height: 320 });
  await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 0.99 });
  await expectGoodPage(page);

  const elsewhere = await browser.newContext({ reducedMotion: 'reduce' });
  await startRecording(elsewhere);
  const other = await elsewhere.newPage();
  await other.goto(`${link}).?utm_source=chat`);
  await button(other, 'Play').click();
  await expect(button(other, 'Fox')).toHaveAttribute('aria-pressed', 'true');
  const { samples, sampleRate } = await hear(other, 0, (await audioTime(other)) + 0.5);
  expect(measureOnset(samples, sampleRate)).toBeGreaterThan(0);
  await button(other, 'Stop').click();
  await expectGoodScreen(other);

  await other.goto(link.slice(0, -2));
  await expect(other.getByRole('alert')).toContainText('part of it is cut off');
  await expectGoodPage(other);
  expect(await other.evaluate(() => indexedDB.databases())).toEqual([]);
  await elsewhere.close();
});
