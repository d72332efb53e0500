import { FANFARE_VOICES } from '../../../music/fanfare.ts';
import { HIGH_C, isWhiteKey, KEYS, MIDDLE_C } from '../../../music/pitch.ts';
import type { Sound, Voice } from '../../../core/sound.ts';

export const VOICES: readonly Voice[] = ['woodblock', 'harp', ...FANFARE_VOICES];

export const FLIP: Sound = { voice: 'woodblock', decibels: -9 };

/** Marks each of the last seconds. It is higher and softer than a flip. */
export const COUNTDOWN: Sound = { voice: 'woodblock', semitones: 7, decibels: -14 };

const harp = (pitches: readonly number[], secondsApart: number): Sound[] =>
  pitches.map((pitch, index) => ({
    voice: 'harp',
    pitch,
    delay: index * secondsApart,
    decibels: -7,
  }));

/** A lullaby's ending, not a buzzer. */
export const TIME_UP = harp([72, 67, 64, 60], 0.24);

const SCALE = KEYS.filter(isWhiteKey);

/** A rising chord that climbs the scale as the board clears, and ends on C with the last pair. */
export function matchChime(found: number, pairs: number): Sound[] {
  const octave = SCALE.indexOf((MIDDLE_C + HIGH_C) / 2);
  const root = Math.round(((found - 1) / (pairs - 1)) * octave);
  return harp(
    SCALE.filter((_, degree) => [0, 2, 4].includes(degree - root)),
    0.08,
  );
}
