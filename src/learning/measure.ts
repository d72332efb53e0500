// What a run of a check stores with its play, so that nothing later need fit its trials again.
import { total } from '../core/maths.ts';
import type { Check } from './checks.ts';
import { fitRun, type Trial } from './fit.ts';
import { likelihoodAtLapse } from './likelihood.ts';
import { GRID_LEVELS, meanLevel, normalised, PRIOR, product } from './threshold-grid.ts';

export type Measure = Readonly<Record<string, number>>;

/** One run cannot tell a coarse ear from a wandering mind, so it is also read at each of these lapse rates. */
export const LAPSE_PERCENTS = [2, 12, 35] as const;

/** What a run says if its lapse rate is known. A level is log2 of a threshold in cents. */
export interface Reading {
  readonly level: number;
  readonly variance: number;
  /** The log of how well that lapse rate explains the answers. */
  readonly evidence: number;
}

const NAMES = LAPSE_PERCENTS.map((percent) => ({
  percent,
  level: `level${percent}`,
  variance: `variance${percent}`,
  evidence: `evidence${percent}`,
}));

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

function readAtLapse(
  check: Check,
  trials: readonly Trial[],
  names: (typeof NAMES)[number],
): Measure {
  const weights = product(PRIOR, likelihoodAtLapse(check, trials, names.percent / 100));
  const belief = normalised(weights);
  const level = meanLevel(belief);
  const variance = total(
    product(
      belief,
      GRID_LEVELS.map((each) => (each - level) ** 2),
    ),
  );
  return {
    [names.level]: rounded(level, 2),
    [names.variance]: rounded(variance, 2),
    [names.evidence]: rounded(Math.log(total(weights)), 2),
  };
}

/** One for each of `LAPSE_PERCENTS`. */
export const readingsOf = (measure: Measure): Reading[] =>
  NAMES.map((names) => ({
    level: measure[names.level] ?? Math.log2(measure.thresholdCents ?? 1),
    variance: measure[names.variance] ?? 0,
    evidence: measure[names.evidence] ?? 0,
  }));

/** To spread into a play's record. A run with no clear result has no measure. */
export function measureRun(check: Check, trials: readonly Trial[]): { measure?: Measure } {
  const fit = fitRun(check, trials);
  if (!fit) return {};
  const estimate: Measure = {
    thresholdCents: rounded(fit.cents, 1),
    lowCents: rounded(fit.lowCents, 1),
    highCents: rounded(fit.highCents, 1),
  };
  const readings = NAMES.map((names) => readAtLapse(check, trials, names));
  return { measure: readings.reduce((all, each) => ({ ...all, ...each }), estimate) };
}
