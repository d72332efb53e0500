import { stepFor, type Activity, type Course } from '../../../learning/course.ts';
import { songOf } from '../../../music/songs/songs.ts';
import { tunesInPlay } from './grading.ts';
import { levelOf, onLadder, onSong, onStep, type CopyOptions } from './options.ts';
import { songSoFar } from './phrases.ts';
import { nextSong, placeOf, type History } from './progress.ts';
import { STEPS } from './steps.ts';

const NEW_PHRASES_IN_TREAT = 2;
const PHRASE_SECONDS = 16;
/** A child finds a bar in about this long. */
const STRIKE_SECONDS = 0.9;
const BETWEEN_TUNES_SECONDS = 2.5;
/** About one tune in three is played twice. */
const TRIES_AT_A_TUNE = 1.3;

function tunes(options: CopyOptions): Activity<CopyOptions> {
  const level = levelOf(options);
  const oneTry = level.notes * (60 / level.tempo + STRIKE_SECONDS) + BETWEEN_TUNES_SECONDS;
  return { options, seconds: Math.round(tunesInPlay(level) * TRIES_AT_A_TUNE * oneTry) };
}

/** The next phrases of a song, and then as much of it as is known, with the band. */
function treat(plays: History): Activity<CopyOptions> {
  const song = nextSong(plays);
  const options = onSong(song, plays, NEW_PHRASES_IN_TREAT);
  const { known, newPhrases } = options;
  const { bars } = songSoFar(songOf(song), known + newPhrases);
  const seconds = newPhrases * PHRASE_SECONDS + bars.length * STRIKE_SECONDS + 5;
  return { options, seconds: Math.round(seconds) };
}

export const course: Course<CopyOptions> = {
  ladder: { steps: STEPS, place: (marks, { age }) => placeOf(marks, age) },
  activity(purpose, marks, { age }) {
    if (purpose === 'work') return tunes(onLadder(marks, age));
    if (purpose === 'treat') return treat(marks);
    const index = stepFor(purpose, placeOf(marks));
    return index === undefined ? undefined : tunes(onStep(index, marks));
  },
};
