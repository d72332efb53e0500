import { hear, lastPressTime, startRecording } from '../e2e/support/listening.ts';
import { measureOnset, median } from '../support/measure-audio.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';

const TAPS = 30;
const ALLOWANCE_MS = 3;

/** The least that a page can do: one decoded buffer, started on pointer down. */
async function bareWebAudio() {
  const audio = new AudioContext();
  const file = await fetch('notes/trumpet-60.mp3');
  const buffer = await audio.decodeAudioData(await file.arrayBuffer());
  const silence = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.01);
  addEventListener('pointerdown', () => {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start(0, silence / buffer.sampleRate, 0.8);
    void audio.resume();
  });
}

/** Milliseconds on the audio clock, from pointer down to the first rendered sample. */
async function timeTap(page, { x, y }) {
  await page.touchscreen.tap(x + 30, y + 30);
  const { samples, sampleRate } = await hear(page, await lastPressTime(page), 0.9);
  return 1000 * measureOnset(samples, sampleRate);
}

export async function benchTapToSound(browser, site): Promise<Row[]> {
  const context = await browser.newContext(PHONE);
  await startRecording(context);
  const app = await context.newPage();
  await app.goto(site.url);
  await app.getByText('Ready to play offline').waitFor();
  await app.goto(`${site.url}#/pitch-pairs?seed=7`);
  await app.getByRole('button', { name: 'Play', exact: true }).tap();
  // Four different notes in turn, so that every tap turns a card and none matches.
  const places = await Promise.all(
    [1, 2, 4, 5].map((number) =>
      app.getByRole('button', { name: `Card ${number},` }).boundingBox(),
    ),
  );

  const toy = await context.newPage();
  await toy.goto(`${site.url}#/xylophone`);
  const bars = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7, 8].map((number) =>
      toy.getByRole('button', { name: `Bar ${number}` }).boundingBox(),
    ),
  );

  site.intercept = (file, response) =>
    file === '/bare' && response.setHeader('content-type', 'text/html').end('<!doctype html>');
  const bare = await context.newPage();
  await bare.goto(`${site.url}bare`);
  await bare.evaluate(bareWebAudio);

  const times = { app: [], toy: [], bare: [] };
  for (let tap = 0; tap <= TAPS; tap++) {
    times.app.push(await timeTap(app, places[tap % places.length]));
    times.toy.push(await timeTap(toy, bars[tap % bars.length]));
    times.bare.push(await timeTap(bare, places[0]));
  }
  await context.close();

  // The first tap of each also starts its audio device. The clock moves in blocks of several
  // milliseconds, which a mean sees through and a median does not.
  const [card, bar, theirs] = [times.app, times.toy, times.bare].map((all) => all.slice(1));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const describe = (values) =>
    `${mean(values).toFixed(1)} ms (median ${median(values).toFixed(1)})`;
  return Object.entries({ card, bar }).map(([target, ours]) => ({
    measure: `Tap on a ${target} to first rendered sample, mean of ${TAPS}`,
    target: `within ${ALLOWANCE_MS} ms of bare Web Audio`,
    result: `${describe(ours)}; bare ${describe(theirs)}`,
    met: mean(ours) - mean(theirs) <= ALLOWANCE_MS,
  }));
}
