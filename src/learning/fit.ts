// What one run of a check says about a threshold.
import { total } from '../core/maths.ts';
import type { Check } from './checks.ts';
import { guessingLikelihood, listeningLikelihood } from './likelihood.ts';
import {
  estimateOf,
  posterior,
  PRIOR,
  product,
  type Estimate,
  type Weights,
} from './threshold-grid.ts';
import type { Trial } from './trials.ts';

export type { Estimate, Trial };

const ODDS_OVER_RUN = 10;

const oddsOfListening = (check: Check, trials: readonly Trial[], likelihood: Weights): number =>
  total(product(PRIOR, likelihood)) / guessingLikelihood(check, trials);

/** A run's likelihood, or nothing if it is unfinished or guessing could explain it. */
export function clearLikelihood(check: Check, trials: readonly Trial[]): Weights | undefined {
  if (trials.length < check.trialsPerRun) return undefined;
  const likelihood = listeningLikelihood(check, trials);
  // The second half is judged again alone, to catch a child who began well and then gave up.
  const secondHalf = trials.slice(-check.trialsPerRun / 2);
  const isClear =
    oddsOfListening(check, trials, likelihood) >= ODDS_OVER_RUN &&
    oddsOfListening(check, secondHalf, listeningLikelihood(check, secondHalf)) >=
      check.oddsOverSecondHalf;
  return isClear ? likelihood : undefined;
}

/** A run's threshold, or nothing if the run gave no clear result. */
export function fitRun(check: Check, trials: readonly Trial[]): Estimate | undefined {
  const likelihood = clearLikelihood(check, trials);
  return likelihood && estimateOf(posterior([likelihood]));
}
