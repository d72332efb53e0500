import { join } from 'node:path';
import { measurePitch } from '../../support/measure-audio.ts';

/** Records the sound of every page that the context opens from now on. */
export const startRecording = (context) =>
  context.addInitScript({ path: join(import.meta.dirname, 'recorder.js') });

export const audioTime = (page) => page.evaluate(() => window.recorder.now());

export const lastPressTime = (page) => page.evaluate(() => window.recorder.presses.at(-1));

/** `{ samples, sampleRate }` of a stretch of the audio clock, once it has been played. */
export const hear = (page, from, seconds) =>
  page.evaluate((stretch) => window.recorder.hear(...stretch), [from, seconds]);

/** The pitch in that stretch as a MIDI note number, or undefined for silence. */
export async function pitchHeard(page, from, seconds) {
  const { samples, sampleRate } = await hear(page, from, seconds);
  return measurePitch(samples, sampleRate);
}
