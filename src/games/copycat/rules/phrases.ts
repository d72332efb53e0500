// A song, as the tunes that the cat teaches.
import type { Song, SongNote } from '../../../music/songs/songs.ts';
import type { Tune } from './tunes.ts';

const tuneOf = (notes: readonly SongNote[]): Tune => ({
  bars: notes.map(({ bar }) => bar),
  seconds: notes.map(({ at, seconds }, index) => (notes[index + 1]?.at ?? at + seconds) - at),
});

/** A phrase that comes again is learnt only once. */
export function firstOccurrences({ phrases }: Song): Song['phrases'] {
  const keys = phrases.map((notes) => notes.map(({ bar }) => bar).join());
  return phrases.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

export const phrasesToLearn = (song: Song): Tune[] => firstOccurrences(song).map(tuneOf);

/** The song from its start, as far as a child who knows so many phrases can play it. */
export function songSoFar(song: Song, known: number): Tune {
  const firstUnknown = firstOccurrences(song)[known]?.[0];
  return tuneOf(firstUnknown ? song.notes.slice(0, song.notes.indexOf(firstUnknown)) : song.notes);
}
