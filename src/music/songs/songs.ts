import type { Beat, Instrument } from '../../core/sound.ts';
import { MELODIES } from './melodies.ts';
import { readSong, type Song as AnySong, type SongNote } from './notation.ts';

export { BAR_PITCHES, type SongNote } from './notation.ts';

export type SongId = keyof typeof MELODIES;
export type Song = AnySong<SongId>;

/** Easiest first. */
export const SONG_IDS = Object.keys(MELODIES) as readonly SongId[];
export const SONGS: readonly Song[] = SONG_IDS.map((id) => readSong(id, MELODIES[id]));

export const songOf = (id: SongId): Song => SONGS[SONG_IDS.indexOf(id)] as Song;

/** The songs with these ids, easiest first. An id from a later release is passed over. */
export const songsAmong = (ids: readonly string[]): Song[] =>
  SONGS.filter(({ id }) => ids.includes(id));

/** These notes in their rhythm, as the part 'melody'. Each rings a little into the next. */
export const melodyOf = (notes: readonly SongNote[], voice: Instrument): Beat[] =>
  notes.map(({ at, pitch, seconds }) => ({
    at,
    part: 'melody',
    sound: { voice, pitch, seconds: Math.min(seconds + 0.25, 1.2) },
  }));
