// Gaps in words. A "key" is the step from one piano key to its neighbour, black or white.
import { msg, str } from '@lit/localize';
import { CENTS_PER_SEMITONE } from '../../music/pitch.ts';
import type { Note } from '../../core/sound.ts';
import type { Estimate } from '../../learning/fit.ts';
import { formatNumber } from '../../platform/language/format.ts';

const SPOKEN_GAPS: readonly (readonly [keys: number, name: () => string])[] = [
  [1 / 20, () => msg('a twentieth of a piano key')],
  [1 / 10, () => msg('a tenth of a piano key')],
  [1 / 6, () => msg('a sixth of a piano key')],
  [1 / 4, () => msg('a quarter of a piano key')],
  [1 / 3, () => msg('a third of a piano key')],
  [1 / 2, () => msg('half a piano key')],
  [3 / 4, () => msg('three quarters of a piano key')],
  [1, () => msg('one piano key')],
  [3 / 2, () => msg('one and a half piano keys')],
  [2, () => msg('two piano keys')],
  [3, () => msg('three piano keys')],
  [4, () => msg('four piano keys')],
];

export function gapInWords(cents: number): string {
  const keys = cents / CENTS_PER_SEMITONE;
  if (keys >= 4.5) return msg(str`${Math.round(keys)} piano keys`);
  const distance = ([spoken]: (typeof SPOKEN_GAPS)[number]): number =>
    Math.abs(Math.log(keys / spoken));
  return SPOKEN_GAPS.reduce((nearest, each) =>
    distance(each) < distance(nearest) ? each : nearest,
  )[1]();
}

export const gapInKeys = (cents: number): string => formatNumber(cents / CENTS_PER_SEMITONE, 2);

export function rangeInWords({ lowCents, highCents }: Estimate): string {
  const [low, high] = [gapInWords(lowCents), gapInWords(highCents)];
  return low === high
    ? msg('The true figure is probably close to that.')
    : msg(str`The true figure is probably between ${low} and ${high}.`);
}

/** Two notes that far apart, on the flute that gaps are measured with. */
export function gapAsNotes(cents: number): Note[] {
  const centre = 76;
  const half = cents / CENTS_PER_SEMITONE / 2;
  return [centre - half, centre + half].map((pitch) => ({
    voice: 'flute',
    pitch,
    recordedNear: centre,
    seconds: 0.6,
  }));
}
