import type { CuedBeat } from '../../../core/game-rules.ts';
import type { Melody } from '../../../core/records.ts';
import { NOTE_SECONDS, type Instrument, type Note } from '../../../core/sound.ts';
import { BAR_PITCHES } from '../../../music/songs/songs.ts';
import { CHORD_MS, instrumentOf, notesOf } from '../../../music/tunes/recording.ts';
import type { ToyAction } from './state.ts';

export const MOST_TUNES = 6;

/** A breath between the tap and the tune. */
const LEAD_SECONDS = 0.3;

export const barSound = (voice: Instrument, bar: number): Note => ({
  voice,
  pitch: BAR_PITCHES[bar] ?? 0,
  // Quick bars ring on over each other, and would add up to more than any other game.
  decibels: -2,
});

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
