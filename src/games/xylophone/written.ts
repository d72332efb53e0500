// What the toy's stave shows.
import type { Melody } from '../../core/records.ts';
import { passageOf, type Passage } from '../../music/engraving.ts';
import type { Song } from '../../music/songs/songs.ts';
import { songFrom } from '../../music/tunes/song-from.ts';

/** More would be too small to read on a phone. */
const MOST_NOTES_WRITTEN = 12;

/** The start of a child's tune, in the rhythm that the band gives it. */
export function tuneWritten(melody: Melody): Passage {
  const song = songFrom(melody);
  return passageOf(song, song.phrases[0]?.slice(0, MOST_NOTES_WRITTEN) ?? []);
}

/** The phrase of the song's note at this index. */
export function phraseWritten(song: Song, index: number): Passage {
  const note = song.notes[index];
  return passageOf(song, song.phrases.find((phrase) => note && phrase.includes(note)) ?? []);
}
