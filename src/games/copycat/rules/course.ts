import { isYoung } from '../../../core/growing.ts';
import type { Learner } from '../../../core/records.ts';
import type { Activity } from '../../../learning/course.ts';
import { courseOf } from '../../../listening/rules/ladder-game.ts';
import { SONG_IDS, songOf, type SongId } from '../../../music/songs/songs.ts';
import { ladder, STRIKE_SECONDS } from './ladder.ts';
import type { CopyOptions } from './options.ts';
import { songSoFar } from './phrases.ts';
import { nextSong, onSong, songsOpen, type History } from './progress.ts';

const NEW_PHRASES_IN_TREAT = 2;
const PHRASE_SECONDS = 16;
/** Misses can make a song half as long again, so a young child's is planned shorter than a minute. */
const YOUNG_SONG_SECONDS = 55;

/** The next phrases of a song, and then as much of it as is known, with the band. */
function goOnWith(
  song: SongId,
  plays: History,
  learner: Learner,
  mostNew = NEW_PHRASES_IN_TREAT,
): Activity<CopyOptions> {
  const options = onSong(song, plays, mostNew);
  const { known, newPhrases } = options;
  const { bars } = songSoFar(songOf(song), known + newPhrases);
  const seconds = newPhrases * PHRASE_SECONDS + bars.length * STRIKE_SECONDS + 5;
  if (isYoung(learner) && newPhrases > 1 && seconds > YOUNG_SONG_SECONDS)
    return goOnWith(song, plays, learner, 1);
  return { options, seconds: Math.round(seconds) };
}

export const course = courseOf(ladder, {
  treat: (plays, learner) => goOnWith(nextSong(plays, songsOpen(plays, learner)), plays, learner),
  exercises: Object.fromEntries(
    SONG_IDS.map((song) => [
      song,
      (plays: History, learner: Learner) => goOnWith(song, plays, learner),
    ]),
  ),
});
