import { INSTRUMENTS } from '../../src/core/sound.ts';
import { BAR_PITCHES } from '../../src/music/songs/songs.ts';
import { button } from '../e2e/support/app.ts';
import { hear, lastPressTime, startRecording } from '../e2e/support/listening.ts';
import {
  excerpt,
  measureLevels,
  measureOnset,
  measurePeak,
  measurePitch,
  spread,
} from '../support/measure-audio.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';

/** Longer than any bar rings. */
const RING_SECONDS = 1.8;
const FINGERS = 10;
const HANDFULS = 5;

const heardSincePress = async (page, seconds = RING_SECONDS) =>
  hear(page, await lastPressTime(page), seconds);

/** Each bar's distance from its note in cents, and the level of its loudest tenth of a second. */
async function measureBars(page) {
  const bars = [];
  for (const [bar, pitch] of BAR_PITCHES.entries()) {
    await button(page, `Bar ${bar + 1}`).tap();
    const { samples, sampleRate } = await heardSincePress(page);
    const onset = measureOnset(samples, sampleRate);
    const note = excerpt(samples, sampleRate, onset + 0.05, onset + 0.55);
    bars.push({
      cents: 100 * (measurePitch(note, sampleRate) - pitch),
      decibels: Math.max(...measureLevels(samples, sampleRate)),
    });
  }
  return bars;
}

/** The highest sample while ten fingers come down together, again and again, on these bars. */
async function peakOfHands(page, bars) {
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [];
  for (let id = 0; id < FINGERS; id++) {
    const { x, y, width, height } = await button(
      page,
      `Bar ${bars[id % bars.length]}`,
    ).boundingBox();
    touchPoints.push({ id, x: x + (width * (id + 1)) / (FINGERS + 1), y: y + height / 2 });
  }
  const presses = () => page.evaluate(() => window.recorder.presses);
  const before = (await presses()).length;
  for (let handful = 0; handful < HANDFULS; handful++) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const times = (await presses()).slice(before);
  if (times.length !== FINGERS * HANDFULS)
    throw new Error(`Only ${times.length} fingers came down`);
  const { samples } = await hear(page, times[0], times.at(-1) - times[0] + RING_SECONDS);
  return measurePeak(samples);
}

export async function benchXylophone(browser, site): Promise<Row[]> {
  const context = await browser.newContext(PHONE);
  await startRecording(context);
  const page = await context.newPage();
  await page.goto(`${site.url}#/xylophone`);
  const rows = [];
  const peaks = [];
  for (const instrument of INSTRUMENTS) {
    await page.getByRole('button', { name: instrument }).tap();
    await heardSincePress(page, RING_SECONDS + 0.5);
    const bars = await measureBars(page);
    const cents = bars.map((bar) => bar.cents);
    const worst = Math.max(...cents.map(Math.abs));
    const decibels = spread(bars.map((bar) => bar.decibels));
    rows.push({
      measure: `Eight bars, ${instrument}`,
      target: 'within 5 cents and 3 dB of each other',
      result: `${spread(cents).toFixed(1)} cents (${worst.toFixed(1)} from true), ${decibels.toFixed(1)} dB`,
      met: spread(cents) <= 5 && worst <= 5 && decibels <= 3,
    });
    peaks.push(await peakOfHands(page, [1, 2, 3, 4, 5, 6, 7, 8]), await peakOfHands(page, [1]));
  }
  await context.close();
  const peak = Math.max(...peaks);
  return [
    ...rows,
    {
      measure: `Ten fingers ${HANDFULS} times, spread or on one bar, any instrument`,
      target: 'peak under 1',
      result: peak.toFixed(2),
      met: peak > 0 && peak < 1,
    },
  ];
}
