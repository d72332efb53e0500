// Which gap Odd Note asks about next.
import { listeningLikelihood, type Trial } from './likelihood.ts';
import { meanLevel, posterior } from './threshold-grid.ts';

export type { Trial };

export const TRIALS_PER_RUN = 24;
const SMALLEST_GAP_CENTS = 3;
export const LARGEST_GAP_CENTS = 1000;

const FIRST_GAP_CENTS = 700;
/** Asking a little above the threshold keeps most answers right. */
const AIM_DOUBLINGS = 0.3;

/** Easy trials cheer the child up, and tell a wandering mind from a gap too small to hear. */
const EASY_EVERY = 6;
const EASY_FACTOR = 8;
const SMALLEST_EASY_CENTS = 400;

const isEasy = (index: number): boolean => (index + 1) % EASY_EVERY === 0;

function wantedGap(trials: readonly Trial[]): number {
  // Halving from an easy trial would spend several more on the way back down.
  const last = trials.findLast((_, index) => !isEasy(index));
  if (!last) return FIRST_GAP_CENTS;
  const threshold = 2 ** meanLevel(posterior([listeningLikelihood(trials)]));
  return isEasy(trials.length)
    ? Math.max(threshold * EASY_FACTOR, SMALLEST_EASY_CENTS)
    : Math.max(threshold * 2 ** AIM_DOUBLINGS, last.gapCents / 2);
}

/** In cents, rounded to a tenth because engines differ in the last digits of `exp` and `log2`. */
export function nextGap(trials: readonly Trial[]): number {
  const gap = Math.min(LARGEST_GAP_CENTS, Math.max(SMALLEST_GAP_CENTS, wantedGap(trials)));
  return Math.round(gap * 10) / 10;
}
