// The two long checks, which measure a threshold from nothing in one sitting. A link with a seed must
// always deal the same check, so this arithmetic is fixed, and shares nothing with the estimate's.
import { clamp, total } from '../core/maths.ts';
import type { Answers } from '../core/records.ts';

export interface Trial {
  readonly gapCents: number;
  readonly right: boolean;
}

export const trialsOf = ({ values, right }: Answers = { values: [] }): Trial[] =>
  values.map((gapCents, index) => ({ gapCents, right: !!right?.[index] }));

export interface Check {
  /** The chance of a right answer without listening. */
  readonly guessRate: number;
  /** The threshold is the gap that an attentive listener gets right this often. */
  readonly rightAtThreshold: number;
  /** The Weibull slopes that the fit allows, each equally likely. */
  readonly slopes: readonly number[];
  readonly trialsPerRun: number;
  readonly firstGapCents: number;
  readonly largestGapCents: number;
  /** Asking this far above the threshold keeps most answers right. */
  readonly aimDoublings: number;
  /** The odds of listening against guessing that a run's second half must reach alone. */
  readonly oddsOverSecondHalf: number;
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
};

/** Whether the second of two notes is higher or lower. A two-way answer says less, so it takes more. */
export const DIRECTION_CHECK: Check = {
  guessRate: 1 / 2,
  rightAtThreshold: 0.79,
  slopes: [1, 1.4, 2],
  trialsPerRun: 38,
  firstGapCents: 1200,
  largestGapCents: 1200,
  aimDoublings: 0.5,
  oddsOverSecondHalf: 1.5,
};

const STEP = 1 / 6;
const LEVELS = Array.from({ length: 61 }, (_, point) => 1 + point * STEP);
const BELL = LEVELS.map((level) => Math.exp(-(((level - Math.log2(80)) / 2.5) ** 2) / 2));
const LAPSES = [
  { rate: 0.02, weight: 0.45 },
  { rate: 0.08, weight: 0.4 },
  { rate: 0.25, weight: 0.15 },
];
const RUNGS = { perDoubling: 24, either: 264 };
const EASY = { every: 6, factor: 8, narrowest: 400 };
const ODDS_OVER_RUN = 10;

const curvesByCheck = new WeakMap<Check, Float64Array[]>();

/** For each slope, the chance of hearing a gap, by the rungs that it lies above the threshold. */
function curvesOf(check: Check): Float64Array[] {
  const missed = (1 - check.rightAtThreshold) / (1 - check.guessRate);
  const curves =
    curvesByCheck.get(check) ??
    check.slopes.map((slope) =>
      Float64Array.from(
        { length: 2 * RUNGS.either },
        (_, rung) => 1 - missed ** (2 ** ((slope * (rung - RUNGS.either)) / RUNGS.perDoubling)),
      ),
    );
  curvesByCheck.set(check, curves);
  return curves;
}

/** The belief in each of `LEVELS` after these trials, and the odds of listening against guessing. */
function fit(check: Check, trials: readonly Trial[]): { belief: number[]; odds: number } {
  const curves = curvesOf(check);
  const asked = trials.map(({ gapCents }) => Math.round(Math.log2(gapCents) * RUNGS.perDoubling));
  const gains = trials.map(({ right }) => (right ? 1 / check.guessRate - 1 : -1));
  const weights = LEVELS.map((level, point) => {
    const shift = RUNGS.either - Math.round(level * RUNGS.perDoubling);
    let sum = 0;
    for (const heard of curves)
      for (const { rate, weight } of LAPSES) {
        let odds = weight / curves.length;
        for (let trial = 0; trial < asked.length; trial++)
          odds *= 1 + (gains[trial] ?? 0) * (1 - rate) * (heard[(asked[trial] ?? 0) + shift] ?? 0);
        sum += odds;
      }
    return sum * (BELL[point] ?? 0);
  });
  const sum = total(weights);
  return { belief: weights.map((weight) => weight / sum), odds: sum / total(BELL) };
}

const isEasy = (index: number): boolean => (index + 1) % EASY.every === 0;

/** In cents, rounded to a tenth because engines differ in the last digits of `exp` and `log2`. */
export function nextGap(check: Check, trials: readonly Trial[]): number {
  // Halving from an easy trial would spend several more on the way back down.
  const last = trials.findLast((_, index) => !isEasy(index));
  if (!last) return check.firstGapCents;
  const { belief } = fit(check, trials);
  const threshold = 2 ** total(LEVELS.map((level, point) => level * (belief[point] ?? 0)));
  const wanted = isEasy(trials.length)
    ? Math.max(threshold * EASY.factor, EASY.narrowest)
    : Math.max(threshold * 2 ** check.aimDoublings, last.gapCents / 2);
  return Math.round(clamp(wanted, 3, check.largestGapCents) * 10) / 10;
}

/** A run's threshold and its 80% range, or nothing if it is unfinished or guessing could explain it. */
export function fitRun(
  check: Check,
  trials: readonly Trial[],
): { cents: number; lowCents: number; highCents: number } | undefined {
  if (trials.length < check.trialsPerRun) return undefined;
  const { belief, odds } = fit(check, trials);
  // The second half is judged again alone, to catch a child who began well and then gave up.
  const secondHalf = fit(check, trials.slice(-check.trialsPerRun / 2));
  if (odds < ODDS_OVER_RUN || secondHalf.odds < check.oddsOverSecondHalf) return undefined;
  const centsAt = (share: number): number => {
    let [point, left] = [0, share];
    while (left > (belief[point] ?? 1)) left -= belief[point++] ?? 0;
    return 2 ** (1 + STEP * (point - 0.5 + left / (belief[point] ?? 1)));
  };
  return { cents: centsAt(0.5), lowCents: centsAt(0.1), highCents: centsAt(0.9) };
}
