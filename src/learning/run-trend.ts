// Says whether a threshold has changed. docs/hearing.md explains the method.
import { mean, total } from '../core/maths.ts';
import type { Check } from './checks.ts';
import { LAPSE_PERCENTS, readingsOf, type Measure, type Reading } from './measure.ts';

export type Trend =
  | { readonly verdict: 'too-little'; readonly runsNeeded: number }
  | { readonly verdict: 'better' | 'no-clear-change' | 'worse'; readonly firstCents: number };

/** In these a child is still learning the game. */
const RUNS_LEFT_OUT = 2;
const FEWEST_RUNS = 10;
const MOST_RUNS_AT_FIRST = 8;

/** In standard errors. A parent looks every week, so the bar rises with the number of looks. */
const barFor = ({ barForBetter }: Check, runs: number): number =>
  barForBetter + 0.1 * Math.log(runs / FEWEST_RUNS);
const BAR_FOR_WORSE = 3.3;
/** A sudden drop: each of the latest runs is this much coarser than the middle of those before. */
const DROP = { runs: 3, doublings: 1.4, runsBefore: 20 };

/** How far a child's threshold may vary from day to day, in doublings, and how likely that is. */
const DAILY_SPREADS = [
  { doublings: 0.42, prior: 1 },
  { doublings: 0.7, prior: 0.5 },
];
/** Runs differ less in their true error than their own variances say. */
const OWN_VARIANCE_SHARE = 0.6;
/** The changes that are believable, in doublings. */
const CHANGE_DEVIATION = 3;

/** A lapse rate that holds, or falls evenly and reaches its end after a share of the runs. */
interface Attention {
  readonly fromPercent: number;
  readonly toPercent: number;
  readonly share: number;
  readonly prior: number;
}

const PERCENTS = [3, 15, 35];
const ATTENTIONS = PERCENTS.flatMap((fromPercent) =>
  PERCENTS.filter((toPercent) => toPercent <= fromPercent).flatMap((toPercent): Attention[] =>
    toPercent === fromPercent
      ? [{ fromPercent, toPercent, share: 1, prior: 1 }]
      : [1, 0.4].map((share) => ({ fromPercent, toPercent, share, prior: 1 / 8 })),
  ),
);

const [LOW, MIDDLE, HIGH] = LAPSE_PERCENTS.map(Math.sqrt) as [number, number, number];

/** A run's reading at any lapse rate, from a parabola through the three that it stores. */
function readingAt({ 0: low, 1: middle, 2: high }: readonly Reading[], percent: number): Reading {
  if (!low || !middle || !high) throw new RangeError('A run has three readings');
  const x = Math.sqrt(percent);
  const a = ((x - MIDDLE) * (x - HIGH)) / ((LOW - MIDDLE) * (LOW - HIGH));
  const b = ((x - LOW) * (x - HIGH)) / ((MIDDLE - LOW) * (MIDDLE - HIGH));
  const c = 1 - a - b;
  return {
    level: a * low.level + b * middle.level + c * high.level,
    variance: Math.max(0, a * low.variance + b * middle.variance + c * high.variance),
    evidence: a * low.evidence + b * middle.evidence + c * high.evidence,
  };
}

interface Line {
  /** From the first run to the last, in doublings. */
  readonly change: number;
  readonly variance: number;
  /** The log of how well it explains the answers. */
  readonly evidence: number;
}

/** Weighted least squares. */
function lineThrough(readings: readonly Reading[], dailyDoublings: number): Line {
  let [w, wx, wy, wxx, wxy, wyy, evidence] = [0, 0, 0, 0, 0, 0, 0];
  let index = 0;
  for (const { level: y, variance, evidence: own } of readings) {
    const x = index++ / (readings.length - 1);
    const weight = 1 / (OWN_VARIANCE_SHARE * variance + dailyDoublings ** 2);
    w += weight;
    wx += weight * x;
    wy += weight * y;
    wxx += weight * x * x;
    wxy += weight * x * y;
    wyy += weight * y * y;
    evidence += own + Math.log(weight) / 2;
  }
  const [xx, xy, yy] = [wxx - (wx * wx) / w, wxy - (wx * wy) / w, wyy - (wy * wy) / w];
  const change = xy / xx;
  const misfit = yy - change * xy + Math.log(w * xx) + (change / CHANGE_DEVIATION) ** 2;
  return { change, variance: 1 / xx, evidence: evidence - misfit / 2 };
}

/**
 * The change in standard errors, below 0 for a finer ear. A line is fitted for each way that
 * attention and the daily spread may go, and each counts by how well it explains the answers.
 */
function changeInErrors(measures: readonly Measure[]): number {
  const runs = measures.map(readingsOf);
  const lines = ATTENTIONS.flatMap(({ fromPercent, toPercent, share, prior }) => {
    const readings = runs.map((run, index) => {
      const done = Math.min(1, index / (runs.length - 1) / share);
      return readingAt(run, fromPercent + done * (toPercent - fromPercent));
    });
    return DAILY_SPREADS.map((spread) => ({
      ...lineThrough(readings, spread.doublings),
      prior: prior * spread.prior,
    }));
  });
  const best = Math.max(...lines.map(({ evidence }) => evidence));
  const weights = lines.map(({ evidence, prior }) => prior * Math.exp(evidence - best));
  const average = (of: (line: Line) => number): number =>
    total(lines.map((line, index) => of(line) * (weights[index] ?? 0))) / total(weights);
  const change = average((line) => line.change);
  return change / Math.sqrt(average((line) => line.variance + (line.change - change) ** 2));
}

/** A line is slow to notice a cold or a broken speaker, above all after months of gains. */
function hasDropped(levels: readonly number[]): boolean {
  const before = levels.slice(-DROP.runs - DROP.runsBefore, -DROP.runs).sort((a, b) => a - b);
  const usual = before[Math.floor(before.length / 2)] ?? Infinity;
  return levels.slice(-DROP.runs).every((level) => level > usual + DROP.doublings);
}

/** The measures are those of the counted runs, in the order played. */
export function trendOf(check: Check, counted: readonly Measure[]): Trend {
  if (counted.length < FEWEST_RUNS)
    return { verdict: 'too-little', runsNeeded: FEWEST_RUNS - counted.length };
  const measures = counted.slice(RUNS_LEFT_OUT);
  const levels = measures.map(({ thresholdCents = 1 }) => Math.log2(thresholdCents));
  const first = mean(levels.slice(0, Math.min(MOST_RUNS_AT_FIRST, Math.ceil(levels.length / 3))));
  const firstCents = 2 ** first;
  const isFinerNow = mean(levels.slice(-DROP.runs)) < first;
  const errors = changeInErrors(measures);
  if (hasDropped(levels) || (errors > BAR_FOR_WORSE && !isFinerNow))
    return { verdict: 'worse', firstCents };
  const isBetter = errors < -barFor(check, counted.length) && isFinerNow;
  return { verdict: isBetter ? 'better' : 'no-clear-change', firstCents };
}
