import { chanceOfAtLeast } from '../../../core/maths.ts';
import type { Grade } from '../../../core/records.ts';
import { levelOf } from './options.ts';
import { roundsOf, type CopyState } from './state.ts';
import type { Level } from './steps.ts';
import { luckOf } from './tunes.ts';

/** The most often that a player who hears nothing may win a play. */
const MOST_LUCKY_WINS = 0.015;

/** The chance of `hits` or more in so many tries. */
export const chanceOfHits = (hits: number, tries: number, chance: number): number =>
  chanceOfAtLeast(hits, Array<number>(tries).fill(chance));

/** Short tunes are quick to play and easy to guess, so a play has more of them. */
export function tunesInPlay(level: Level): number {
  const luck = luckOf(level);
  if (luck === 1 || level.notes > 6) return 5;
  return luck > 0.3 ? 10 : luck > 0.15 ? 8 : 6;
}

/** How many tunes must be right at the first try: three in five, or more where luck could give that. */
export function passMark(level: Level): number {
  const [tunes, luck] = [tunesInPlay(level), luckOf(level)];
  let mark = Math.ceil((tunes * 3) / 5);
  while (luck < 1 && mark < tunes && chanceOfHits(mark, tunes, luck) > MOST_LUCKY_WINS) mark++;
  return mark;
}

export const firstTries = (state: CopyState): number =>
  roundsOf(state).filter(({ isCopied, misses }) => isCopied && misses === 0).length;

/** Of a play of tunes that has ended. */
export function gradeOf(state: CopyState): Grade {
  const level = levelOf(state.options);
  const right = firstTries(state);
  if (right === state.total && roundsOf(state).every(({ replays }) => replays === 0))
    return 'flawless';
  if (right >= passMark(level)) return 'good';
  const luck = luckOf(level);
  return right > state.total * Math.max(0.2, luck < 1 ? luck : 0) ? 'fair' : 'struggle';
}
