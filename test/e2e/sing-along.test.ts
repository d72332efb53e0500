// The app listens through Chromium's own fake microphone, which plays a file over and over.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { Random } from '../../src/core/random.ts';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { rules } from '../../src/games/sing-along/rules/rules.ts';
import { joined, silence, sungNote, tone, wavOf } from '../support/synthetic-sounds.ts';
import { button, dialog, expect, startGame, stored, test as base } from './support/app.ts';
import { card } from './support/cards.ts';
import { lastPressTime, pitchHeard, startRecording } from './support/listening.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';
import { allowMicrophone, consentToMicrophone, yourTurn } from './support/singing.ts';

const ROUTE = 'sing-along?mode=match&seed=7';
const RATE = 44_100;
const options = rules.readOptions({ mode: 'match', seed: '7' }, [], NEW_LEARNER);
const FIRST_NOTE = rules.start(options, 7, NEW_LEARNER).tunes[0].notes[0].pitch;

const test = base.extend({
  /** Chromium reads the file whenever the microphone is opened. */
  voiceFile: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'fanfare-voice-'));
      await use(join(folder, 'voice.wav'));
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  launchOptions: [
    ({ voiceFile }, use) => {
      const { args, ...rest } = chromiumOptions();
      const fake = ['ui-for-media-stream', 'device-for-media-stream'].map(
        (name) => `--use-fake-${name}`,
      );
      return use({
        ...rest,
        args: [...args, ...fake, `--use-file-for-fake-audio-capture=${voiceFile}`],
      });
    },
    { scope: 'worker' },
  ],
});
test.use({ precaches: false });

/** A breath, and then a long note. */
function singInto(file, pitch) {
  const note = sungNote(new Random(1), pitch, { seconds: 2, rate: RATE });
  writeFileSync(file, wavOf(joined(silence(1.4, RATE), note), RATE));
}

/** Runs in the page, and keeps the tracks that the browser hands out. */
function watchTracks() {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    const stream = await ask(constraints);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
}

const isListening = (page) =>
  page.evaluate(() => window.tracks.some(({ readyState }) => readyState === 'live'));

/** The length of the longest list or text anywhere in a value. Sound would need a long one. */
const longestIn = (value) =>
  Math.max(
    value?.length ?? 0,
    ...(typeof value === 'object' && value ? Object.values(value).map(longestIn) : []),
  );

test('once a parent allows it, a note in tune is matched, and no sound is stored or sent', async ({
  page,
  context,
  voiceFile,
}) => {
  singInto(voiceFile, FIRST_NOTE);
  await context.addInitScript(watchTracks);
  await page.goto(`#/${ROUTE}`);
  await expect(dialog(page, 'Ask a grown-up')).toBeVisible();
  expect(await page.evaluate(() => window.tracks.length)).toBe(0);

  await allowMicrophone(page);
  await expect
    .poll(() => page.getByRole('meter').evaluate(({ value }) => value))
    .toBeGreaterThan(0.4);
  await button(page, 'Home').click();
  await expect(page.getByRole('link', { name: 'Sing Along' })).toBeVisible();
  expect(await isListening(page)).toBe(false);

  await page.goto(`#/${ROUTE}`);
  await button(page, 'Play').click({ trial: true });
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));
  await button(page, 'Play').click();
  await expect(page.getByRole('img', { name: 'The microphone is on' })).toBeVisible();
  await expect(page.getByText('Notes matched 1')).toBeVisible();

  await yourTurn(page).waitFor();
  await button(page, 'Pause').click();
  await expect(yourTurn(page)).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'The microphone is on' })).toHaveCount(0);
  expect(await isListening(page)).toBe(false);
  // Pictures are fetched when they are first drawn.
  expect(requests.filter((url) => !/\/(animals|assets|icons)\/[\w-]+\.svg$/.test(url))).toEqual([]);
  const saved = await stored(page, 'savedGames');
  expect(saved[0].state.tries[0]).toMatchObject({
    isMatched: true,
    centsOff: [expect.any(Number)],
  });
  expect(longestIn(saved)).toBeLessThan(50);
});

test('the same note three semitones off is not, and other games sound as before', async ({
  page,
  context,
  voiceFile,
}) => {
  singInto(voiceFile, FIRST_NOTE - 3);
  await startRecording(context);
  await allowMicrophone(page);
  await startGame(page, ROUTE);
  await expect(page.getByText('Sing higher')).toBeVisible();
  await expect(page.getByText('Notes matched 0')).toBeVisible();
  await expectToFitEverySize(page);
  await expectAccessible(page);

  await startGame(page, 'pitch-pairs?seed=7&instrument=flute');
  await card(page, 1).tap();
  const pitch = await pitchHeard(page, (await lastPressTime(page)) + 0.1, 0.4);
  expect(Math.abs(pitch - Math.round(pitch))).toBeLessThan(0.1);
});

test('a fan is named and not scored, and the microphone is asked for inside the tap', async ({
  page,
  context,
  voiceFile,
}) => {
  const fan = tone(new Random(1), FIRST_NOTE, { seconds: 20, rate: RATE, decibels: -50 });
  writeFileSync(voiceFile, wavOf(fan, RATE));
  await context.addInitScript(() => {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    let tap;
    addEventListener('click', (event) => (tap = event), true);
    window.askedInTap = [];
    navigator.mediaDevices.getUserMedia = (constraints) => {
      window.askedInTap.push(tap.eventPhase !== Event.NONE);
      return ask(constraints);
    };
  });
  await page.goto('');
  await consentToMicrophone(page);
  await startGame(page, ROUTE);
  await expect(page.getByText('It is too noisy here')).toBeVisible({ timeout: 20_000 });
  await expect(page.getByText('Notes matched 0')).toBeVisible();
  expect(await page.evaluate(() => window.askedInTap)).toEqual([true]);
});
