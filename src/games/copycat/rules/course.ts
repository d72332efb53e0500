import type { Activity } from '../../../learning/course.ts';
import { courseOf } from '../../../listening/rules/ladder-game.ts';
import { SONG_IDS, songOf, type SongId } from '../../../music/songs/songs.ts';
import { ladder, STRIKE_SECONDS } from './ladder.ts';
import type { CopyOptions } from './options.ts';
import { songSoFar } from './phrases.ts';
import { nextSong, onSong, songsOpen, type History } from './progress.ts';

const NEW_PHRASES_IN_TREAT = 2;
const PHRASE_SECONDS = 16;

/** The next phrases of a song, and then as much of it as is known, with the band. */
function goOnWith(song: SongId, plays: History): Activity<CopyOptions> {
  const options = onSong(song, plays, NEW_PHRASES_IN_TREAT);
  const { known, newPhrases } = options;
  const { bars } = songSoFar(songOf(song), known + newPhrases);
  const seconds = newPhrases * PHRASE_SECONDS + bars.length * STRIKE_SECONDS + 5;
  return { options, seconds: Math.round(seconds) };
}

export const course = courseOf(ladder, {
  treat: (plays, learner) => goOnWith(nextSong(plays, songsOpen(plays, learner)), plays),
  exercises: Object.fromEntries(
    SONG_IDS.map((song) => [song, (plays: History) => goOnWith(song, plays)]),
  ),
});
