// Beliefs about a threshold, as weights on a grid. A level is log2 of a gap in cents.
import { total } from '../core/maths.ts';

export const POINTS_PER_DOUBLING = 6;
const LOWEST_LEVEL = 1;
const HIGHEST_LEVEL = 11;

const PRIOR_CENTRE = Math.log2(80);
const PRIOR_DOUBLINGS = 2.5;

/** The share of belief left outside each end of a range. */
const TAIL = 0.1;

/** One weight for each of `GRID_LEVELS`. Only their ratios matter. */
export type Weights = readonly number[];

/** A threshold, and the range that holds it with probability 80%. Smaller is better. */
export interface Estimate {
  readonly cents: number;
  readonly lowCents: number;
  readonly highCents: number;
}

const levelAt = (point: number): number => LOWEST_LEVEL + point / POINTS_PER_DOUBLING;

export const GRID_LEVELS: readonly number[] = Array.from(
  { length: (HIGHEST_LEVEL - LOWEST_LEVEL) * POINTS_PER_DOUBLING + 1 },
  (_, point) => levelAt(point),
);

export const bellCurve = (deviations: number): number => Math.exp(-(deviations ** 2) / 2);

export function normalised(weights: Weights): Weights {
  const sum = total(weights);
  return weights.map((weight) => weight / sum);
}

export const product = (a: Weights, b: Weights): Weights =>
  a.map((weight, point) => weight * (b[point] ?? 0));

export const PRIOR: Weights = normalised(
  GRID_LEVELS.map((level) => bellCurve((level - PRIOR_CENTRE) / PRIOR_DOUBLINGS)),
);

/** The belief that independent likelihoods leave, with the prior counted once. */
export const posterior = (likelihoods: readonly Weights[]): Weights =>
  normalised(likelihoods.reduce(product, PRIOR));

export const meanLevel = (belief: Weights): number => total(product(belief, GRID_LEVELS));

/** Spreads each point's weight over its cell, so that a range is not snapped to the grid. */
function quantileLevel(belief: Weights, share: number): number {
  let left = share;
  for (let point = 0; point < belief.length; point++) {
    const weight = belief[point] ?? 0;
    if (weight >= left) return levelAt(point - 0.5 + left / weight);
    left -= weight;
  }
  return HIGHEST_LEVEL;
}

export const estimateOf = (belief: Weights): Estimate => ({
  cents: 2 ** quantileLevel(belief, 0.5),
  lowCents: 2 ** quantileLevel(belief, TAIL),
  highCents: 2 ** quantileLevel(belief, 1 - TAIL),
});
