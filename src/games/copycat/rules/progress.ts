// Where a child is in the song book. Plays and their marks give the same answers.
import { isAhead } from '../../../core/growing.ts';
import type { Learner } from '../../../core/records.ts';
import type { Mark } from '../../../core/marks.ts';
import type { Attempt } from '../../../learning/ladder.ts';
import { placeOn } from '../../../learning/place.ts';
import { CLASSIC_IDS, NURSERY_IDS, songOf, type SongId } from '../../../music/songs/songs.ts';
import { ladder } from './ladder.ts';
import { FREE, levelId, type CopyOptions } from './options.ts';
import { phrasesToLearn } from './phrases.ts';
import { lengthOf, STEPS } from './steps.ts';

export type History = readonly (Attempt & Pick<Mark, 'level'>)[];

/** The most notes in a play won by ear, and never fewer than the map shows won past the lessons. */
export function longestTune(plays: History): number {
  const { wins } = placeOn(ladder, plays);
  const won = STEPS.filter(({ isLesson }, index) => !isLesson && wins[index]);
  const onMap = Math.max(0, ...won.map((step) => lengthOf(step) ?? 0));
  return plays.reduce((most, { measure }) => Math.max(most, measure?.notesByEar ?? 0), onMap);
}

const songLevel = (song: SongId): string => levelId({ ...FREE, song });

/** How many of the song's different phrases the child has copied, from its start. */
function phrasesKnown(song: SongId, plays: History): number {
  const own = songLevel(song);
  return plays.reduce(
    (most, { level, measure }) => (level === own ? Math.max(most, measure?.phrases ?? 0) : most),
    0,
  );
}

/** A song from where this child has got to in it. */
export function onSong(song: SongId, plays: History, mostNew = Infinity): CopyOptions {
  const { length } = phrasesToLearn(songOf(song));
  const known = Math.min(phrasesKnown(song, plays), length);
  return { ...FREE, song, known, newPhrases: Math.min(mostNew, length - known) };
}

/** From 0 to 1. */
export const shareKnown = (song: SongId, plays: History): number =>
  Math.min(1, phrasesKnown(song, plays) / phrasesToLearn(songOf(song)).length);

const SONGS_AT_FIRST = 2;
const PLAYS_FOR_A_SONG = 4;

/**
 * Climbing opens the songs of both books, and so does practice, so that a child who climbs slowly
 * still gets them. For a child who is ahead, the classics come first.
 */
export function songsOpen(plays: History, learner: Learner): SongId[] {
  if (learner.isGuest) return [...NURSERY_IDS, ...CLASSIC_IDS];
  // Without the estimate, which would hand an able child most of the book on the first day.
  const climbed = placeOn({ ...ladder, scale: undefined }, plays).furthest / (STEPS.length - 1);
  const practised = plays.filter(({ measure, grade }) => grade ?? measure?.tunes).length;
  const locked = NURSERY_IDS.length - SONGS_AT_FIRST;
  const earned = Math.max(climbed * locked, practised / PLAYS_FOR_A_SONG);
  const nursery = NURSERY_IDS.slice(0, SONGS_AT_FIRST + Math.floor(earned));
  const classics = Math.floor((earned * CLASSIC_IDS.length) / locked);
  return isAhead(learner)
    ? [...CLASSIC_IDS.slice(0, SONGS_AT_FIRST + classics), ...nursery]
    : [...nursery, ...CLASSIC_IDS.slice(0, classics)];
}

/** Of these songs, one that has been begun, or else the first new one, or else the one played longest ago. */
export function nextSong(plays: History, open: readonly SongId[]): SongId {
  // The furthest play of each song says all, and a long log is then gone through only once.
  const furthest = new Map<string, History[number]>();
  const latest = new Map<string, number>();
  plays.forEach((play, index) => {
    if (play.step !== undefined) return;
    latest.set(play.level, index);
    if ((play.measure?.phrases ?? 0) > (furthest.get(play.level)?.measure?.phrases ?? 0))
      furthest.set(play.level, play);
  });
  const songPlays = [...furthest.values()];
  const learnt = open.filter((song) => shareKnown(song, songPlays) === 1);
  const waiting = open.filter((song) => !learnt.includes(song));
  const lastPlayed = (song: SongId): number => latest.get(songLevel(song)) ?? -1;
  const [song = 'hot-cross-buns'] = [
    ...waiting.filter((each) => phrasesKnown(each, songPlays) > 0),
    ...waiting,
    ...learnt.sort((a, b) => lastPlayed(a) - lastPlayed(b)),
  ];
  return song;
}
