import type { Beat, Instrument } from '../../core/sound.ts';
import { CLASSICS } from './classics.ts';
import { MELODIES } from './melodies.ts';
import { readSong, type Song as AnySong, type SongNote } from './notation.ts';

export { BAR_PITCHES, type SongNote } from './notation.ts';

const WRITTEN = { ...MELODIES, ...CLASSICS };

export type SongId = keyof typeof WRITTEN;
export type Song = AnySong<SongId>;

/** The nursery songs and then the classics, each easiest first. A route may name one by its place. */
export const SONG_IDS = Object.keys(WRITTEN) as readonly SongId[];
export const NURSERY_IDS = Object.keys(MELODIES) as readonly SongId[];
export const CLASSIC_IDS = Object.keys(CLASSICS) as readonly SongId[];
export const SONGS: readonly Song[] = SONG_IDS.map((id) => readSong(id, WRITTEN[id]));

export const songOf = (id: SongId): Song => SONGS[SONG_IDS.indexOf(id)] as Song;

/** The songs with these ids, in the order of the books. An id from a later release is passed over. */
export const songsAmong = (ids: readonly string[]): Song[] =>
  SONGS.filter(({ id }) => ids.includes(id));

/** These notes in their rhythm, as the part 'melody'. Each rings a little into the next. */
export const melodyOf = (notes: readonly SongNote[], voice: Instrument): Beat[] =>
  notes.map(({ at, pitch, seconds }) => ({
    at,
    part: 'melody',
    sound: { voice, pitch, seconds: Math.min(seconds + 0.25, 1.2) },
  }));
