// Pools runs of a check across days, and says whether the threshold has fallen.
import type { Check } from './checks.ts';
import { clearLikelihood } from './fit.ts';
import {
  bellCurve,
  chanceOfLower,
  estimateOf,
  POINTS_PER_DOUBLING,
  posterior,
  type Estimate,
  type Weights,
} from './threshold-grid.ts';
import type { Trial } from './trials.ts';

export interface Run {
  readonly day: string;
  readonly trials: readonly Trial[];
}

/** The threshold as it stood on a day, from that day's counted run and up to two before it. */
export interface PooledEstimate extends Estimate {
  readonly day: string;
  readonly runsPooled: number;
}

export type Trend =
  | { readonly verdict: 'too-little'; readonly runsNeeded: number }
  | {
      readonly verdict: 'no-clear-change' | 'improved';
      readonly earlier: Estimate;
      readonly later: Estimate;
      readonly runsEachSide: number;
    };

export interface HearingProgress<R extends Run = Run> {
  /** Each day's first clear run. */
  readonly counted: readonly R[];
  /** One point for each counted run. */
  readonly series: readonly PooledEstimate[];
  readonly latest: PooledEstimate | undefined;
  readonly trend: Trend;
}

const RUNS_POOLED = 3;
const FEWEST_RUNS_EACH_SIDE = 3;
const MOST_RUNS_EACH_SIDE = 5;
const CERTAINTY_OF_IMPROVEMENT = 0.99;

/** A tired or lively day moves a child's threshold by about this much. */
const DAILY_DOUBLINGS = 0.4;
const DAILY_POINTS = DAILY_DOUBLINGS * POINTS_PER_DOUBLING;
const DAILY_REACH = Math.ceil(4 * DAILY_POINTS);
const DAILY_SPREAD = Array.from({ length: 2 * DAILY_REACH + 1 }, (_, index) =>
  bellCurve((index - DAILY_REACH) / DAILY_POINTS),
);

/** Turns evidence about one day's threshold into evidence about the usual one. */
function allowForTheDay(likelihood: Weights): Weights {
  const lastPoint = likelihood.length - 1;
  return likelihood.map((_, point) => {
    let sum = 0;
    for (let index = 0; index < DAILY_SPREAD.length; index++) {
      const source = Math.min(lastPoint, Math.max(0, point + index - DAILY_REACH));
      sum += (DAILY_SPREAD[index] ?? 0) * (likelihood[source] ?? 0);
    }
    return sum;
  });
}

function trendOf(days: readonly Weights[]): Trend {
  const runsEachSide = Math.min(MOST_RUNS_EACH_SIDE, Math.floor(days.length / 2));
  if (runsEachSide < FEWEST_RUNS_EACH_SIDE) {
    return { verdict: 'too-little', runsNeeded: 2 * FEWEST_RUNS_EACH_SIDE - days.length };
  }
  const earlier = posterior(days.slice(0, runsEachSide));
  const later = posterior(days.slice(-runsEachSide));
  const hasImproved = chanceOfLower(later, earlier) >= CERTAINTY_OF_IMPROVEMENT;
  return {
    verdict: hasImproved ? 'improved' : 'no-clear-change',
    earlier: estimateOf(earlier),
    later: estimateOf(later),
    runsEachSide,
  };
}

/** Everything that may be said of a child's runs, given oldest first. */
export function hearingProgress<R extends Run>(
  check: Check,
  runs: readonly R[],
): HearingProgress<R> {
  const countedByDay = new Map<string, R>();
  const days: Weights[] = [];
  const series: PooledEstimate[] = [];
  for (const run of runs) {
    const likelihood = countedByDay.has(run.day) ? undefined : clearLikelihood(check, run.trials);
    if (!likelihood) continue;
    countedByDay.set(run.day, run);
    days.push(allowForTheDay(likelihood));
    const pooled = days.slice(-RUNS_POOLED);
    series.push({ ...estimateOf(posterior(pooled)), day: run.day, runsPooled: pooled.length });
  }
  return {
    counted: [...countedByDay.values()],
    series,
    latest: series.at(-1),
    trend: trendOf(days),
  };
}
