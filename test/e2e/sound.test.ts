import { filesOf } from '../../src/platform/audio/catalogue.ts';
import { FANFARE } from '../../src/music/fanfare.ts';
import { DRUMS, INSTRUMENTS } from '../../src/core/sound.ts';
import { excerpt, measureOnsets, measurePeak, measurePitch } from '../support/measure-audio.ts';
import { button, continueGame, dialog, expect, startGame, test } from './support/app.ts';
import { card, winByLooking } from './support/cards.ts';
import { audioTime, hear, lastPressTime, pitchHeard, startRecording } from './support/listening.ts';
import { visit } from './support/offline.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

test.beforeEach(({ context }) => startRecording(context));

async function tapAndListen(page, target) {
  await target.tap();
  return Math.round(await pitchHeard(page, await lastPressTime(page), 0.8));
}

test('under the real Content Security Policy, the last note rings and the fanfare follows', async ({
  page,
}) => {
  await startGame(page, 'pitch-pairs?pairs=2');
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'self';/,
  );
  await winByLooking(page);
  const lastTap = await lastPressTime(page);
  await expect(dialog(page, 'You won')).toBeVisible();

  const { samples, sampleRate } = await hear(
    page,
    lastTap,
    (await audioTime(page)) - lastTap + 2.6,
  );
  const start = measureOnsets(samples, sampleRate, { gapSeconds: 0.1 }).at(-1);
  expect(start).toBeGreaterThan(0.8);
  const melody = FANFARE.phrase.filter(({ sound }) => sound.voice === 'trumpet').slice(0, 6);
  const heard = melody.map(({ at, sound }) =>
    excerpt(
      samples,
      sampleRate,
      start + at + sound.seconds - 0.11,
      start + at + sound.seconds - 0.01,
    ),
  );
  expect(heard.map((note) => Math.round(measurePitch(note, sampleRate)))).toEqual([
    67, 67, 67, 72, 76, 72,
  ]);
  expect(measurePeak(samples)).toBeLessThan(1);
});

test('leaving a game stops its sound', async ({ page }) => {
  await startGame(page, 'odd-note');
  await expect.poll(async () => page.locator('.singing').count()).toBe(1);
  await button(page, 'Home').tap();
  await expect(page.getByRole('link', { name: 'Odd Note' })).toBeVisible();
  const { samples } = await hear(page, (await audioTime(page)) + 0.2, 1.5);
  expect(measurePeak(samples)).toBeLessThan(1e-4);
});

test('the start screen’s keyboard plays the notes of the board', async ({ page }) => {
  await page.goto('#/pitch-pairs?pairs=3&spacing=wide&instrument=piano');
  await expect(button(page, 'Play')).toBeEnabled();
  const heard = [];
  for (const key of await page.getByRole('button', { name: /^Key/ }).all())
    heard.push(await tapAndListen(page, key));
  expect(heard).toEqual([60, 69, 79]);
});

test('a muted listening game waits and says that it needs sound; mute outlasts a reload', async ({
  page,
}) => {
  await startGame(page, 'pitch-pairs?seed=7');
  await button(page, 'Mute').tap();
  await expect(dialog(page, 'Paused').getByRole('alert')).toContainText('This game needs sound');
  await page.reload();
  await expect(dialog(page, 'Paused').getByRole('alert')).toContainText('This game needs sound');
  await continueGame(page);
  await expect(button(page, 'Mute')).toBeVisible();
  expect(await tapAndListen(page, card(page, 4))).toBe(60);
});

test('a tap sounds again after the context was suspended', async ({ page }) => {
  await startGame(page, 'pitch-pairs?seed=7');
  expect(await tapAndListen(page, card(page, 4))).toBe(60);
  await hear(page, await audioTime(page), 0.5);
  await page.evaluate(() => window.recorder.context().suspend());
  expect(await tapAndListen(page, card(page, 2))).toBe(69);
});

test('with no audio device the game says so, and a retry brings the sound', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        if (!window.hasDevice) throw new DOMException('No device', 'NotSupportedError');
        super(options);
      }
    };
  });
  await startGame(page, 'pitch-pairs?seed=7');
  await expect(page.getByRole('alert')).toContainText('The sound could not start');
  await page.evaluate(() => (window.hasDevice = true));
  await button(page, 'Try again').tap();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await tapAndListen(page, card(page, 4))).toBe(60);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a recording that cannot load is named, and a retry loads it', async ({ page, site }) => {
    site.intercept = (file, response) =>
      file.includes('trumpet-65') && response.writeHead(404).end();
    await page.goto('#/pitch-pairs');
    await expect(page.getByRole('alert')).toContainText('The recording trumpet-65.mp3 is missing');
    await expect(button(page, 'Play')).toBeDisabled();
    site.intercept = () => false;
    await button(page, 'Try again').tap();
    await expect(button(page, 'Play')).toBeEnabled();
  });
});

test.describe('once the app is on the device', () => {
  test.use({ precaches: true });

  test('the home screen loads every recording, so that no game waits for one', async ({ page }) => {
    const asked = [];
    page.on('request', (request) => {
      if (request.url().endsWith('.mp3')) asked.push(request.url().split('/').at(-1));
    });
    const recordings = [...INSTRUMENTS, ...DRUMS].flatMap(filesOf).sort();
    await visit(page);
    await expect.poll(() => asked.toSorted()).toEqual(recordings);
    await page.getByRole('link', { name: 'Dance-Off' }).tap();
    await expect(button(page, 'Play')).toBeEnabled();
    expect(asked).toHaveLength(recordings.length);
  });

  test('each tile plays a note of its own, unless the sound is off', async ({ page }) => {
    const tile = (name) => page.getByRole('link', { name });
    await visit(page);
    // The recordings load a moment later.
    await expect(async () => {
      await tile('Pitch Pairs').tap();
      await button(page, 'Home').tap();
      expect(await page.evaluate(() => Boolean(window.recorder.context()))).toBe(true);
    }).toPass();
    await hear(page, await audioTime(page), 0.4);
    expect(await tapAndListen(page, tile('Up or Down'))).toBe(62);
    await button(page, 'Home').tap();
    await button(page, 'Mute').tap();
    await tile('Odd Note').tap();
    await expect(page.getByRole('heading', { name: 'Odd Note' })).toBeVisible();
    // No context is left to sound anything, and the tile opened no new one.
    await expect.poll(() => page.evaluate(() => window.recorder.context().state)).toBe('closed');
  });
});
