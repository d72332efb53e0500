// Says whether a threshold has changed, from a line through a child's runs.
import type { Measure } from './measure.ts';

export type Trend =
  | { readonly verdict: 'too-little'; readonly runsNeeded: number }
  | { readonly verdict: 'better' | 'no-clear-change' | 'worse'; readonly firstCents: number };

/** In these a child is still learning the game. */
const RUNS_LEFT_OUT = 2;
const FEWEST_RUNS = 8;
const BAR = 3;

/** The measures are those of the counted runs, in the order played. */
export function trendOf(measures: readonly Measure[]): Trend {
  if (measures.length < FEWEST_RUNS)
    return { verdict: 'too-little', runsNeeded: FEWEST_RUNS - measures.length };
  const levels = measures.slice(RUNS_LEFT_OUT).map((each) => Math.log2(each.thresholdCents ?? 1));
  const middle = (levels.length - 1) / 2;
  const sum = (term: (level: number, time: number) => number): number =>
    levels.reduce((total, level, index) => total + term(level, index - middle), 0);
  const mean = sum((level) => level) / levels.length;
  const squares = sum((_, time) => time ** 2);
  const slope = sum((level, time) => level * time) / squares;
  const spread = sum((level, time) => (level - mean - slope * time) ** 2) / (levels.length - 2);
  const errors = slope / Math.sqrt(Math.max(spread, 0.3) / squares);
  const verdict = errors < -BAR ? 'better' : errors > BAR ? 'worse' : 'no-clear-change';
  return { verdict, firstCents: 2 ** (mean - slope * middle) };
}
