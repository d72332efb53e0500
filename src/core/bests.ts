import type { Best, Play, Score } from './records.ts';

export const beats = (score: Score, other: Score): boolean =>
  score.better === 'lower' ? score.value < other.value : score.value > other.value;

/** Only a game that one child played to its end sets a best. */
const setsBest = (play: Play): boolean => play.players.length === 1 && play.outcome !== 'abandoned';

/** The first player's best on the play's level, once the play is counted. */
export function withPlay(best: Best | undefined, play: Play): Best {
  const earlier = best?.score ?? null;
  const score = setsBest(play) ? play.score : null;
  return {
    childId: play.players[0] ?? '',
    game: play.game,
    level: play.level,
    score: score && (!earlier || beats(score, earlier)) ? score : earlier,
    stars: Math.max(best?.stars ?? 0, play.stars),
    totalStars: (best?.totalStars ?? 0) + play.stars,
  };
}

/** The cache of bests that a log adds up to. */
export function bestsOf(plays: readonly Play[]): Best[] {
  const bests = new Map<string, Best>();
  for (const play of plays) {
    const key = JSON.stringify([play.players[0], play.game, play.level]);
    if (play.outcome !== 'abandoned') bests.set(key, withPlay(bests.get(key), play));
  }
  return [...bests.values()];
}
