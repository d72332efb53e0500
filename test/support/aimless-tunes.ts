// What small children record on the toy.
import fc from 'fast-check';
import { BAR_PITCHES } from '../../src/music/songs/notation.ts';
import { LONGEST_TUNE_MS, MOST_NOTES } from '../../src/music/tunes/recording.ts';

/** From each note's bar and the milliseconds until the next, as far as the toy would record. */
export function recordingOf(notes) {
  let at = 0;
  const onsetsMs = notes
    .slice(0, MOST_NOTES)
    .map(([, wait]) => Math.round((at += wait) - wait))
    .filter((onset) => onset <= LONGEST_TUNE_MS);
  const pitches = onsetsMs.map((_, index) => BAR_PITCHES[notes[index][0]]);
  return { instrument: 'xylophone', pitches, onsetsMs };
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const slide = (from, to, ms, rest) =>
  times(Math.abs(to - from) + 1, (step) => {
    const bar = from + step * Math.sign(to - from);
    return [bar, bar === to ? rest : ms];
  });
const cluster = (bars, rest) => bars.map((bar, index) => [bar, bars[index + 1] >= 0 ? 9 : rest]);

export const AIMLESS = {
  'one note': recordingOf([[6, 0]]),
  hammering: recordingOf(times(40, (n) => [3, 130 + ((n * 37) % 70)])),
  glissandi: recordingOf(
    times(6, (n) => (n % 2 ? slide(7, 0, 0, 400) : slide(0, 7, 35, 700))).flat(),
  ),
  'long gaps': recordingOf(times(5, (n) => [(n * 3) % 8, 4000 + 900 * n])),
  clusters: recordingOf(
    times(12, (n) => cluster([n % 3, 6, 1 + (n % 3), 5 + 2 * (n % 2)], 420)).flat(),
  ),
  'the longest': recordingOf(
    times(MOST_NOTES, (n) => [(n * n + (n >> 2)) % 8, 70 + ((n * 53) % 160)]),
  ),
};

const bar = fc.nat(7);
const ms = (min, max) => fc.integer({ min, max });
const gesture = fc.oneof(
  fc.array(fc.tuple(bar, ms(150, 1200)), { minLength: 1 }),
  fc.tuple(bar, ms(0, 12_000)).map((note) => [note]),
  fc
    .tuple(bar, fc.array(ms(60, 260), { minLength: 4, maxLength: 60, size: 'max' }))
    .map(([same, waits]) => waits.map((wait) => [same, wait])),
  fc.tuple(bar, bar, ms(0, 110), ms(0, 1500)).map((args) => slide(...args)),
  fc.tuple(fc.uniqueArray(bar, { minLength: 2 }), ms(100, 900)).map((args) => cluster(...args)),
);

export const anyRecording = fc
  .array(gesture, { minLength: 1, maxLength: 25, size: 'max' })
  .map((gestures) => recordingOf(gestures.flat()));
