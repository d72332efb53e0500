// The two checks that measure a threshold. They share one fit, and differ only in these figures.

export interface Check {
  /** The chance of a right answer without listening. */
  readonly guessRate: number;
  /** The threshold is the gap that an attentive listener gets right this often. */
  readonly rightAtThreshold: number;
  /** The Weibull slopes that the fit allows, each equally likely. */
  readonly slopes: readonly [number, number, number];
  readonly trialsPerRun: number;
  readonly firstGapCents: number;
  readonly largestGapCents: number;
  /** Asking this far above the threshold keeps most answers right. */
  readonly aimDoublings: number;
  /** The odds of listening against guessing that a run's second half must reach alone. */
  readonly oddsOverSecondHalf: number;
  /** The standard errors of gain that count as better after ten runs. Noisier runs need more. */
  readonly barForBetter: number;
}

/** Which of three notes differs. */
export const DIFFERENCE_CHECK: Check = {
  guessRate: 1 / 3,
  rightAtThreshold: Math.SQRT1_2,
  slopes: [1.3, 2, 3],
  trialsPerRun: 24,
  firstGapCents: 700,
  largestGapCents: 1000,
  aimDoublings: 0.3,
  oddsOverSecondHalf: 2,
  barForBetter: 2.3,
};

/** Whether the second of two notes is higher or lower. */
export const DIRECTION_CHECK: Check = {
  guessRate: 1 / 2,
  rightAtThreshold: 0.79,
  slopes: [1, 1.4, 2],
  // A two-way answer says less than a three-way one. With 36, a noisy ear is measured too loosely.
  trialsPerRun: 38,
  firstGapCents: 1200,
  largestGapCents: 1200,
  aimDoublings: 0.5,
  oddsOverSecondHalf: 1.5,
  barForBetter: 2.5,
};
