// What one run of Odd Note says about a threshold.
import { guessingLikelihood, listeningLikelihood } from './likelihood.ts';
import {
  estimateOf,
  posterior,
  PRIOR,
  product,
  total,
  type Estimate,
  type Weights,
} from './threshold-grid.ts';
import { TRIALS_PER_RUN, type Trial } from './trials.ts';

export type { Estimate };

const ODDS_OVER_RUN = 10;
/** The second half is judged again alone, to catch a child who began well and then gave up. */
const ODDS_OVER_SECOND_HALF = 2;

const oddsOfListening = (trials: readonly Trial[], likelihood: Weights): number =>
  total(product(PRIOR, likelihood)) / guessingLikelihood(trials);

/** A run's likelihood, or nothing if it is unfinished or guessing could explain it. */
export function clearLikelihood(trials: readonly Trial[]): Weights | undefined {
  if (trials.length < TRIALS_PER_RUN) return undefined;
  const likelihood = listeningLikelihood(trials);
  const secondHalf = trials.slice(-TRIALS_PER_RUN / 2);
  const isClear =
    oddsOfListening(trials, likelihood) >= ODDS_OVER_RUN &&
    oddsOfListening(secondHalf, listeningLikelihood(secondHalf)) >= ODDS_OVER_SECOND_HALF;
  return isClear ? likelihood : undefined;
}

/** A run's threshold, or nothing if the run gave no clear result. */
export function fitRun(trials: readonly Trial[]): Estimate | undefined {
  const likelihood = clearLikelihood(trials);
  return likelihood && estimateOf(posterior([likelihood]));
}
