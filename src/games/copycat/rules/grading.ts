import { chanceOfAtLeast } from '../../../core/maths.ts';
import type { Grade } from '../../../core/records.ts';
import { levelOf, type CopyOptions } from './options.ts';
import type { Echo } from './state.ts';
import { luckOf } from './tunes.ts';

/** The most often that luck may win a play. A child who has shown that they hear is given more room. */
const MOST_LUCKY_WINS = { strict: 0.015, trusting: 0.12 };

/** The chance of `hits` or more in so many tries. */
export const chanceOfHits = (hits: number, tries: number, chance: number): number =>
  chanceOfAtLeast(hits, Array<number>(tries).fill(chance));

/** Short tunes are quick to play and easy to guess, so a play has more of them. */
export function tunesInPlay(options: CopyOptions): number {
  if (options.mode) return options.isShort ? (levelOf(options).notes > 4 ? 5 : 6) : 8;
  const level = levelOf(options);
  const luck = luckOf(level);
  if (luck === 1 || level.notes > 6) return 5;
  return options.hasHeard || luck <= 0.15 ? 6 : luck > 0.3 ? 10 : 8;
}

/** How many tunes must be right at the first try: three in five, or more where luck could give that. */
export function passMark(options: CopyOptions, tunes: number): number {
  const luck = luckOf(levelOf(options));
  const most = MOST_LUCKY_WINS[options.hasHeard ? 'trusting' : 'strict'];
  let mark = Math.ceil((tunes * 3) / 5);
  while (luck < 1 && mark < tunes && chanceOfHits(mark, tunes, luck) > most) mark++;
  return mark;
}

export const isFirstTry = ({ isCopied, misses }: Echo): boolean => isCopied && misses === 0;

/** The length that two tunes reached at the first try. One alone could be luck. */
export const longestTwice = (echoes: readonly Echo[]): number | undefined =>
  echoes.flatMap((echo) => (isFirstTry(echo) ? echo.bars.length : [])).sort((a, b) => b - a)[1];

/** Of a play that was to have `total` tunes, and has ended. */
export function gradeOf(options: CopyOptions, echoes: readonly Echo[], total: number): Grade {
  const right = echoes.filter(isFirstTry).length;
  if (right === total && echoes.every(({ replays }) => replays === 0)) return 'flawless';
  if (right >= passMark(options, total)) return 'good';
  const luck = luckOf(levelOf(options));
  return right > echoes.length * Math.max(0.2, luck < 1 ? luck : 0) ? 'fair' : 'struggle';
}
