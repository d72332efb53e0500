// A drummer who knows only what it hears, and whose key presses carry the time at which they were made.
import { gapsOf } from '../../../src/games/drum-along/rules/pieces.ts';
import { measureOnsets } from '../../support/measure-audio.ts';
import { audioTime, hear } from './listening.ts';

const COUNT = 4;

export const yourTurn = (page) => page.getByText('Your turn', { exact: true });

/** The audio clock's times of the sounds that began after a silence, from `from` until now. */
export async function onsetsSince(page, from, gapSeconds = 0.15) {
  const { samples, sampleRate } = await hear(page, from, (await audioTime(page)) - from);
  return measureOnsets(samples, sampleRate, { gapSeconds, threshold: 0.02 }).map((at) => from + at);
}

/** Returns the function that presses the space bar at a time on the audio clock. */
export async function spaceBar(page) {
  const devtools = await page.context().newCDPSession(page);
  return async (at) => {
    const timestamp = await page.evaluate(
      (due) => (performance.timeOrigin + performance.now()) / 1000 + due - window.recorder.now(),
      at,
    );
    await page.waitForTimeout(Math.max(0, 1000 * timestamp - Date.now()));
    for (const type of ['keyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', { type, key: ' ', code: 'Space', timestamp });
  };
}

/** Takes the beat from the count before each song, and keeps it, so many seconds late. */
export async function drumToSongs(page, songs, late) {
  const press = await spaceBar(page);
  for (let song = 0, from = 0; song < songs; song++, from = await audioTime(page)) {
    await yourTurn(page).waitFor();
    const onsets = await onsetsSince(page, from);
    const count = onsets
      .map((_, first) => onsets.slice(first, first + COUNT))
      .find((run) => gapsOf(run).every((gap, _, [first]) => Math.abs(gap - first) < 0.03));
    const beat = (count.at(-1) - count[0]) / (COUNT - 1);
    for (let at = count.at(-1) + beat; await yourTurn(page).isVisible(); at += beat)
      await press(at + late);
  }
}
