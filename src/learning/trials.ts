// Which gap a check asks about next.
import type { Answers } from '../core/records.ts';
import type { Check } from './checks.ts';
import { listeningLikelihood, type Trial } from './likelihood.ts';
import { meanLevel, posterior } from './threshold-grid.ts';

export type { Trial };

export const trialsOf = ({ values, right }: Answers = { values: [] }): Trial[] =>
  values.map((gapCents, index) => ({ gapCents, right: !!right?.[index] }));

const SMALLEST_GAP_CENTS = 3;

/** Easy trials cheer the child up, and tell a wandering mind from a gap too small to hear. */
const EASY_EVERY = 6;
const EASY_FACTOR = 8;
const SMALLEST_EASY_CENTS = 400;

const isEasy = (index: number): boolean => (index + 1) % EASY_EVERY === 0;

function wantedGap(check: Check, trials: readonly Trial[]): number {
  // Halving from an easy trial would spend several more on the way back down.
  const last = trials.findLast((_, index) => !isEasy(index));
  if (!last) return check.firstGapCents;
  const threshold = 2 ** meanLevel(posterior([listeningLikelihood(check, trials)]));
  return isEasy(trials.length)
    ? Math.max(threshold * EASY_FACTOR, SMALLEST_EASY_CENTS)
    : Math.max(threshold * 2 ** check.aimDoublings, last.gapCents / 2);
}

/** In cents, rounded to a tenth because engines differ in the last digits of `exp` and `log2`. */
export function nextGap(check: Check, trials: readonly Trial[]): number {
  const wanted = Math.max(SMALLEST_GAP_CENTS, wantedGap(check, trials));
  const gap = Math.min(check.largestGapCents, wanted);
  return Math.round(gap * 10) / 10;
}
