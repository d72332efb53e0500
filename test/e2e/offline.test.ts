import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { integrityOf } from '../../scripts/precache-integrity.ts';
import { NOTE_SECONDS } from '../../src/core/sound.ts';
import { button, dialog, expect, stored, test } from './support/app.ts';
import { card, winPairs } from './support/cards.ts';
import { lastPressTime, pitchHeard, startRecording } from './support/listening.ts';
import { builtFiles, notSaved, ready, returnToForeground } from './support/offline.ts';

// A tap waits for its target to stand still.
test.use({ reducedMotion: 'reduce' });

test('after one visit, with the server gone, Hard is won by ear alone', async ({
  page,
  context,
  site,
}) => {
  await page.goto('');
  await expect(ready(page)).toBeVisible();
  await page.close();
  await site.stop();

  await startRecording(context);
  const reopened = await context.newPage();
  await reopened.goto('#/pitch-pairs?level=hard');
  await button(reopened, 'Play').tap();

  const notes = new Set();
  const turns = await winPairs(reopened, async (number) => {
    await card(reopened, number).tap();
    const pitch = await pitchHeard(reopened, await lastPressTime(reopened), NOTE_SECONDS);
    expect(pitch, `the note of card ${number}`).toBeDefined();
    notes.add(Math.round(pitch));
    return Math.round(pitch);
  });

  await expect(dialog(reopened, 'You won')).toContainText(`Best: ${turns} turns`);
  expect([...notes].sort()).toEqual([60, 62, 64, 65, 67, 69]);
  expect(await stored(reopened, 'plays')).toMatchObject([
    { level: 'hard-6-steps-trumpet', outcome: 'won', stars: 3, score: { value: turns } },
  ]);
});

test('the service worker lists every built file, with its hash', ({ site }) => {
  const read = (file) => readFileSync(`${site.folder}/${file}`);
  const listed = String(read('sw.js'))
    .match(/{[^{}]*"integrity"[^{}]*}/g)
    .map((entry) => JSON.parse(entry));
  expect(Object.fromEntries(listed.map(({ url, integrity }) => [url, integrity]))).toEqual(
    Object.fromEntries(builtFiles(site, 'all').map((file) => [file, integrityOf(read(file))])),
  );
});

test('the home screen shows progress, and claims nothing until the last file is in', async ({
  page,
  site,
}) => {
  let refuse;
  const asked = new Promise((resolve) => {
    site.intercept = (file, response) => {
      if (!file.includes('piano-60')) return false;
      refuse = () => response.writeHead(503).end();
      resolve();
      return true;
    };
  });
  await page.goto('');
  await asked;
  const progress = page.getByRole('progressbar', { name: 'Saving for offline play' });
  await expect.poll(async () => Number(await progress.getAttribute('value'))).toBeGreaterThan(0.1);
  await expect(ready(page)).toBeHidden();

  refuse();
  await expect(page.getByRole('alert')).toContainText('could not be saved for offline play');
  site.intercept = () => false;
  await button(page, 'Try again').tap();
  await expect(ready(page)).toBeVisible();
});

test('the browser finds the app installable, and every icon has its stated size', async ({
  site,
}, info) => {
  const context = await chromium.launchPersistentContext(
    info.outputPath('profile'),
    chromiumOptions(),
  );
  const page = await context.newPage();
  await page.goto(site.url);
  await expect(ready(page)).toBeVisible();
  const devtools = await context.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  await context.close();

  const read = (file) => readFileSync(`${site.folder}/${file}`);
  const { icons } = JSON.parse(read('manifest.webmanifest'));
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    expect(`${read(src).readUInt32BE(16)}x${read(src).readUInt32BE(20)}`).toBe(sizes);
  }
});

test('a first visit that loses its connection before Workbox has come is saved later', async ({
  page,
  site,
}) => {
  site.intercept = (file, response) =>
    /workbox-window|sw\.js/.test(file) && Boolean(response.destroy());
  await page.goto('');
  await expect(notSaved(page)).toBeVisible();
  site.intercept = () => false;
  await returnToForeground(page);
  await expect(ready(page)).toBeVisible();
});
