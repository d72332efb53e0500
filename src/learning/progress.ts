// Pools runs of a check across days, and says whether the threshold has changed.
import type { Check } from './checks.ts';
import type { Measure } from './measure.ts';
import type { Estimate } from './threshold-grid.ts';
import { trendOf, type Trend } from './run-trend.ts';

/** A mark or a play of a check. One without a measure gave no clear result. */
export interface Run {
  readonly day: string;
  readonly measure?: Measure | undefined;
}

type ClearRun = Run & { readonly measure: Measure };

/** The threshold as it stood on a day, from that day's counted run and up to two before it. */
export interface PooledEstimate extends Estimate {
  readonly day: string;
}

export interface HearingProgress {
  /** One point for each counted run. */
  readonly series: readonly PooledEstimate[];
  readonly latest: PooledEstimate | undefined;
  readonly trend: Trend;
}

const RUNS_POOLED = 3;
/** A tired or lively day moves a child's threshold by about this much. */
const DAILY_DOUBLINGS = 0.4;
/** An 80% range reaches this many standard deviations either way. */
const RANGE_DEVIATIONS = 1.2816;

/** Each day's first clear run, so that trying again cannot improve the figure. */
function countedRuns(runs: readonly Run[]): ClearRun[] {
  const byDay = new Map<string, ClearRun>();
  for (const { day, measure } of runs)
    if (measure?.thresholdCents && !byDay.has(day)) byDay.set(day, { day, measure });
  return [...byDay.values()];
}

function pool(runs: readonly ClearRun[], day: string): PooledEstimate {
  let [weights, levels] = [0, 0];
  for (const { measure } of runs) {
    const { thresholdCents = 1, lowCents = 1, highCents = 1 } = measure;
    const deviation = Math.log2(highCents / lowCents) / (2 * RANGE_DEVIATIONS);
    const weight = 1 / (deviation ** 2 + DAILY_DOUBLINGS ** 2);
    weights += weight;
    levels += weight * Math.log2(thresholdCents);
  }
  const cents = 2 ** (levels / weights);
  const reach = 2 ** (RANGE_DEVIATIONS / Math.sqrt(weights));
  return { cents, lowCents: cents / reach, highCents: cents * reach, day };
}

/** Everything that may be said of a child's runs, given in the order played. */
export function hearingProgress(check: Check, runs: readonly Run[]): HearingProgress {
  const counted = countedRuns(runs);
  const series = counted.map(({ day }, index) =>
    pool(counted.slice(Math.max(0, index + 1 - RUNS_POOLED), index + 1), day),
  );
  return {
    series,
    latest: series.at(-1),
    trend: trendOf(
      check,
      counted.map(({ measure }) => measure),
    ),
  };
}
