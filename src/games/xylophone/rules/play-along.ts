import type { CuedBeat } from '../../../core/game-rules.ts';
import type { Beat, Instrument } from '../../../core/sound.ts';
import { accompanimentOf } from '../../../music/songs/accompaniment.ts';
import { melodyOf, type Song } from '../../../music/songs/songs.ts';
import type { ToyAction } from './state.ts';

/** This band does not wait, so it takes its time. */
const SLOWER = 1.25;
/** A bar lights this long before it is due, which is about how long a child takes to react. */
const WARNING_SECONDS = 0.3;
/** The melody only guides: the child's own notes stand out above it. */
const GUIDE_DECIBELS = -9;
const LAST_CHORD_SECONDS = 1.2;

type ToyBeat = CuedBeat<ToyAction>;

/** A count-in, then the song with its band, its melody on another instrument than the child's. */
export function songPhrase(song: Song, childPlays: Instrument): ToyBeat[] {
  const counts = song.beatsPerMeasure === 3 ? 3 : 4;
  const timeOf = (at: number): number => (counts * song.beatSeconds + at) * SLOWER;
  const countIn = Array.from({ length: counts }, (_, count): Beat => ({
    at: (count - counts) * song.beatSeconds,
    sound: { voice: 'woodblock', decibels: -10 },
  }));
  const guide = melodyOf(song.notes, childPlays === 'flute' ? 'piano' : 'flute').map(
    ({ at, sound }): Beat => ({ at, sound: sound && { ...sound, decibels: GUIDE_DECIBELS } }),
  );
  const music = [...countIn, ...guide, ...accompanimentOf(song)].map((beat) => ({
    ...beat,
    at: timeOf(beat.at),
  }));
  const lights = song.notes.flatMap(({ at, bar }, index): ToyBeat[] => {
    const previous = song.notes[index - 1];
    const lightAt = previous
      ? Math.max(timeOf(at) - WARNING_SECONDS, timeOf((previous.at + at) / 2))
      : 0;
    return [
      { at: lightAt, action: { type: 'light', bar } },
      { at: timeOf(at), action: { type: 'heard', bars: [bar] } },
    ];
  });
  const end = timeOf(song.notes.at(-1)?.at ?? 0) + LAST_CHORD_SECONDS;
  const ended: ToyBeat = { at: end, action: { type: 'ended' } };
  return [...music, ...lights, ended].sort((a, b) => a.at - b.at);
}
