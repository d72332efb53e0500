import { chanceOfAtLeast } from '../../../core/maths.ts';
import type { Grade } from '../../../core/records.ts';
import type { Round } from './state.ts';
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
export function passMark(level: Level, tunes: number): number {
  const luck = luckOf(level);
  let mark = Math.ceil((tunes * 3) / 5);
  while (luck < 1 && mark < tunes && chanceOfHits(mark, tunes, luck) > MOST_LUCKY_WINS) mark++;
  return mark;
}

export const isFirstTry = ({ isCopied, misses }: Round): boolean => isCopied && misses === 0;

/** Of a play that was to have `total` tunes, and has ended. */
export function gradeOf(level: Level, rounds: readonly Round[], total: number): Grade {
  const right = rounds.filter(isFirstTry).length;
  if (right === total && rounds.every(({ replays }) => replays === 0)) return 'flawless';
  if (right >= passMark(level, total)) return 'good';
  const luck = luckOf(level);
  return right > rounds.length * Math.max(0.2, luck < 1 ? luck : 0) ? 'fair' : 'struggle';
}
