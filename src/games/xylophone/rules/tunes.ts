import type { CuedBeat } from '../../../core/game-rules.ts';
import type { Melody } from '../../../core/records.ts';
import { INSTRUMENTS, NOTE_SECONDS, type Instrument, type Note } from '../../../core/sound.ts';
import { BAR_PITCHES } from '../../../music/songs/songs.ts';
import type { ToyAction } from './state.ts';

export const MOST_TUNES = 6;
export const LONGEST_TUNE_MS = 30_000;
export const MOST_NOTES = 200;

/** Notes this close together are shown as one chord. */
const CHORD_MS = 60;
/** A breath between the tap and the tune. */
const LEAD_SECONDS = 0.3;

export const barSound = (voice: Instrument, bar: number): Note => ({
  voice,
  pitch: BAR_PITCHES[bar] ?? 0,
  // Quick bars ring on over each other, and would add up to more than any other game.
  decibels: -2,
});

/** A tune from a backup may name an instrument that this release lacks. */
export const instrumentOf = ({ instrument }: Melody): Instrument =>
  INSTRUMENTS.find((known) => known === instrument) ?? 'xylophone';

/** The notes that these bars can play, in order of time, whatever a backup held. */
export const notesOf = ({ pitches, onsetsMs }: Melody): { bar: number; atMs: number }[] =>
  pitches
    .slice(0, MOST_NOTES)
    .map((pitch, index) => ({ bar: BAR_PITCHES.indexOf(pitch), atMs: onsetsMs[index] ?? Infinity }))
    .filter(({ bar, atMs }) => bar >= 0 && atMs <= LONGEST_TUNE_MS)
    .sort((a, b) => a.atMs - b.atMs);

export function tunePhrase(melody: Melody): CuedBeat<ToyAction>[] {
  const notes = notesOf(melody);
  const beats = notes.map(({ bar, atMs }, index): CuedBeat<ToyAction> => {
    const at = LEAD_SECONDS + atMs / 1000;
    const chord = notes.slice(0, index + 1).filter((note) => atMs - note.atMs < CHORD_MS);
    const bars = chord.map((note) => note.bar);
    return { at, sound: barSound(instrumentOf(melody), bar), action: { type: 'heard', bars } };
  });
  return [...beats, { at: (beats.at(-1)?.at ?? 0) + NOTE_SECONDS, action: { type: 'ended' } }];
}
