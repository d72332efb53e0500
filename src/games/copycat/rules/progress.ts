// Where a child is on the ladder and in the song book. Plays and their marks give the same answers.
import type { Mark } from '../../../core/marks.ts';
import { placeOnLadder, type LadderPlace } from '../../../learning/ladder.ts';
import { SONG_IDS, songOf, type SongId } from '../../../music/songs/songs.ts';
import { phrasesToLearn } from './phrases.ts';
import { stepIndex, STEPS } from './steps.ts';

export type History = readonly Pick<Mark, 'level' | 'step' | 'grade' | 'measure'>[];

const OLDEST_START = stepIndex('la-first-lit');

function startAtAge(age: number | null): number {
  if (age === null || age < 7) return 0;
  return age < 9 ? stepIndex('two-notes-first-lit') : OLDEST_START;
}

/** The first step played fixes the start, so an age given later moves no child. */
export function startOf(plays: History, age: number | null = null): number {
  const first = plays.find(({ step }) => step !== undefined);
  if (!first) return startAtAge(age);
  const index = stepIndex(first.level);
  return index > 0 && index <= OLDEST_START ? index : 0;
}

export const placeOf = (plays: History, age: number | null = null): LadderPlace =>
  placeOnLadder(STEPS, plays, startOf(plays, age));

export const songLevel = (song: SongId): string => `song:${song}`;

/** How many of the song's different phrases the child has copied, from its start. */
export function phrasesKnown(song: SongId, plays: History): number {
  const own = songLevel(song);
  return plays.reduce(
    (most, { level, measure }) => (level === own ? Math.max(most, measure?.phrases ?? 0) : most),
    0,
  );
}

/** From 0 to 1. */
export const shareKnown = (song: SongId, plays: History): number =>
  Math.min(1, phrasesKnown(song, plays) / phrasesToLearn(songOf(song)).length);

export const songsLearnt = (plays: History): SongId[] =>
  SONG_IDS.filter((song) => shareKnown(song, plays) === 1);

const SONGS_AT_FIRST = 2;
const PLAYS_FOR_A_SONG = 4;

/** Climbing opens songs, and so does practice, so that a child who climbs slowly still gets them. */
export function songsOpen(plays: History): SongId[] {
  const climbed = placeOf(plays).furthest / (STEPS.length - 1);
  const practised = plays.filter(({ grade }) => grade !== undefined).length;
  const earned = Math.max(
    climbed * (SONG_IDS.length - SONGS_AT_FIRST),
    practised / PLAYS_FOR_A_SONG,
  );
  return SONG_IDS.slice(0, SONGS_AT_FIRST + Math.floor(earned));
}

/** A song that has been begun, or else the easiest new one, or else the one played longest ago. */
export function nextSong(plays: History): SongId {
  const songPlays = plays.filter(({ step }) => step === undefined);
  const learnt = songsLearnt(songPlays);
  const waiting = songsOpen(plays).filter((song) => !learnt.includes(song));
  const latest = new Map(songPlays.map(({ level }, index) => [level, index]));
  const lastPlayed = (song: SongId): number => latest.get(songLevel(song)) ?? -1;
  const [song = 'hot-cross-buns'] = [
    ...waiting.filter((each) => phrasesKnown(each, songPlays) > 0),
    ...waiting,
    ...learnt.sort((a, b) => lastPlayed(a) - lastPlayed(b)),
  ];
  return song;
}
