// What is added up over a child's whole log, so that a screen need not read it all.
import { ageOf, keysOf } from './growing.ts';
import { stampOf } from './fields.ts';
import { ownScoreOf } from './marks.ts';
import { msByDayOf } from './plays.ts';
import type { Best, Child, Learner, Play, Score } from './records.ts';

type MsByDay = Readonly<Record<string, number>>;

export interface Summary {
  readonly bests: readonly Best[];
  /** By game id, then by day. */
  readonly time: Readonly<Record<string, MsByDay>>;
  /** The stamp of the play in which each song was first learnt. */
  readonly songs: Readonly<Record<string, number>>;
  readonly voice: { readonly range: [number, number]; readonly stamp: number } | null;
}

export const beats = (score: Score, other: Score): boolean =>
  score.better === 'lower' ? score.value < other.value : score.value > other.value;

/** An abandoned game earns nothing. */
function bestsOf(play: Play): Best[] {
  const { game, level, outcome, score, stars } = play;
  if (outcome === 'abandoned' || (!score && stars === 0)) return [];
  return [{ game, level, score: ownScoreOf(play), stars, totalStars: stars }];
}

const betterOf = (a: Best, b: Best): Best => ({
  ...a,
  score: b.score && (!a.score || beats(b.score, a.score)) ? b.score : a.score,
  stars: Math.max(a.stars, b.stars),
  totalStars: a.totalStars + b.totalStars,
});

export function summaryOfPlay(play: Play): Summary {
  const { songs = [], voiceRange } = play.learnt ?? {};
  const stamp = stampOf(play);
  return {
    bests: bestsOf(play),
    time: { [play.game]: msByDayOf(play) },
    songs: Object.fromEntries(songs.map((song) => [song, stamp])),
    voice: voiceRange ? { range: voiceRange, stamp } : null,
  };
}

/** The result does not depend on the order or the grouping of the parts. */
export function addSummaries(parts: readonly Summary[]): Summary {
  const bests = new Map<string, Best>();
  const time: Record<string, Record<string, number>> = {};
  const songs = new Map<string, number>();
  let voice: Summary['voice'] = null;
  for (const part of parts) {
    for (const best of part.bests) {
      const key = `${best.game} ${best.level}`;
      const earlier = bests.get(key);
      bests.set(key, earlier ? betterOf(earlier, best) : best);
    }
    for (const [game, msByDay] of Object.entries(part.time)) {
      const sums = (time[game] ??= {});
      for (const [day, ms] of Object.entries(msByDay)) sums[day] = (sums[day] ?? 0) + ms;
    }
    for (const [song, stamp] of Object.entries(part.songs))
      songs.set(song, Math.min(stamp, songs.get(song) ?? stamp));
    if (part.voice && (!voice || part.voice.stamp > voice.stamp)) voice = part.voice;
  }
  return {
    bests: [...bests].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, best]) => best),
    time,
    songs: Object.fromEntries(songs),
    voice,
  };
}

export const summaryOf = (plays: readonly Play[]): Summary =>
  addSummaries(plays.map(summaryOfPlay));

/**
 * With one more play, which takes the place of any `earlier` copy. A best or what was learnt cannot
 * be taken out again: where the play lacks one of the copy's, there is nothing to give.
 */
export function withPlay(summary: Summary, play: Play, earlier?: Play): Summary | undefined {
  if (!earlier) return addSummaries([summary, summaryOfPlay(play)]);
  const [[best], [old]] = [bestsOf(play), bestsOf(earlier)];
  const isAsGood =
    best?.level === old?.level &&
    !!best &&
    !!old &&
    best.stars >= old.stars &&
    (!old.score || (!!best.score && !beats(old.score, best.score)));
  if (earlier.learnt || (old && !isAsGood)) return undefined;
  const msTakenOut = Object.entries(msByDayOf(earlier)).map(([day, ms]) => [day, -ms] as const);
  const takenOut = {
    ...summaryOf([]),
    bests: old ? [{ ...old, totalStars: -old.totalStars }] : [],
    time: { [earlier.game]: Object.fromEntries(msTakenOut) },
  };
  return addSummaries([summary, takenOut, summaryOfPlay(play)]);
}

/** In all games together. */
export const msOn = ({ time }: Summary, day: string): number =>
  Object.values(time).reduce((sum, msByDay) => sum + (msByDay[day] ?? 0), 0);

export const bestOn = ({ bests }: Summary, game: string, level: string): Best | undefined =>
  bests.find((best) => best.game === game && best.level === level);

export const learnerOf = (child: Child, { songs, voice }: Summary, today: string): Learner => ({
  age: ageOf(child, today),
  songs: Object.entries(songs)
    .sort(([, a], [, b]) => a - b)
    .map(([song]) => song),
  voiceRange: voice?.range ?? null,
  ...(child.isGuest && { isGuest: true }),
  ...(child.isExperienced && { isExperienced: true }),
  ...(keysOf(child, today) !== 'shapes' && { keys: keysOf(child, today) }),
});
