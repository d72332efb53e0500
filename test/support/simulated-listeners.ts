// Seeded stand-ins for children playing Odd Note. Their curve is written apart from the fit's.
import type { Random } from '../../src/core/random.ts';
import { DIFFERENCE_CHECK, nextGap, type Trial } from '../../src/learning/checks.ts';

export interface Ear {
  /** The gap that is answered rightly 70.7% of the time while listening. */
  thresholdCents: number;
  slope: number;
  /** The share of trials spent not listening, and answered by a guess. */
  lapse: number;
}

/** The chance of a right answer to a gap, on the trial with this index. */
export type Listener = (gapCents: number, index: number) => number;

export const EARS: readonly Ear[] = [10, 25, 50, 100, 200, 400].flatMap((thresholdCents) =>
  [1.2, 2, 3.5].flatMap((slope) =>
    [0.02, 0.05, 0.1].map((lapse) => ({ thresholdCents, slope, lapse })),
  ),
);

/** A draw from the standard normal distribution. */
export const gaussian = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());

export const guesser: Listener = () => 1 / 3;

export const listener =
  ({ thresholdCents, slope, lapse }: Ear): Listener =>
  (gapCents) => {
    const unheardAtThreshold = (1 - 0.707) * 1.5;
    const unheard = unheardAtThreshold ** ((gapCents / thresholdCents) ** slope);
    const guesses = lapse + (1 - lapse) * unheard;
    return 1 - (guesses * 2) / 3;
  };

export const givesUpHalfway =
  (ear: Ear): Listener =>
  (gapCents, index) =>
    (index < DIFFERENCE_CHECK.trialsPerRun / 2 ? listener(ear) : guesser)(gapCents, index);

export function playRun(answers: Listener, random: Random, length = DIFFERENCE_CHECK.trialsPerRun) {
  const trials: Trial[] = [];
  while (trials.length < length) {
    const gapCents = nextGap(DIFFERENCE_CHECK, trials);
    trials.push({ gapCents, right: random.next() < answers(gapCents, trials.length) });
  }
  return trials;
}

/** The calendar day that comes this many days after 1 January 2025. */
export const dayAt = (index: number) =>
  new Date(Date.UTC(2025, 0, 1 + index)).toISOString().slice(0, 10);
