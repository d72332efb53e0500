import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { DIFFERENCE_CHECK } from '../../../src/learning/checks.ts';
import { measureRun, readingsOf } from '../../../src/learning/measure.ts';
import { hearingProgress } from '../../../src/learning/progress.ts';
import { trendOf } from '../../../src/learning/run-trend.ts';
import { playChildren } from '../../bench/run-trend.ts';
import { dayAt, onSuccessiveDays, playRun } from '../../support/simulated-listeners.ts';

const hearsFrom = (cents) => playRun((gap) => Number(gap >= cents), new Random(1));
const measureOf = (trials) => measureRun(DIFFERENCE_CHECK, trials).measure;
const progressOf = (...thresholds) =>
  hearingProgress(DIFFERENCE_CHECK, onSuccessiveDays(thresholds.map(hearsFrom)));
const verdictOf = (...thresholds) => progressOf(...thresholds).trend.verdict;
const times = (count, cents) => Array(count).fill(cents);
const width = ({ lowCents, highCents }) => Math.log2(highCents / lowCents);

describe('a run’s measure', () => {
  test('is left out for a run that is unfinished, or all wrong', () => {
    expect(measureRun(DIFFERENCE_CHECK, hearsFrom(20).slice(0, 20))).toEqual({});
    expect(measureRun(DIFFERENCE_CHECK, hearsFrom(Infinity))).toEqual({});
  });

  test('takes misses at easy gaps for lapses', () => {
    const attentive = readingsOf(measureOf(hearsFrom(50)));
    const missesEasyOnes = (gap, index) => Number(gap >= 50 && index !== 5 && index !== 11);
    const wandering = readingsOf(measureOf(playRun(missesEasyOnes, new Random(1))));
    expect(attentive[0].evidence).toBeGreaterThan(attentive[2].evidence);
    expect(wandering[0].evidence).toBeLessThan(wandering[2].evidence);
    expect(2 ** wandering[2].level / 50).toBeCloseTo(1, 0);
  });
});

describe('pooling', () => {
  test('counts only a day’s first clear run, even if travel brings the day back', () => {
    const run = (day, cents) => ({ day: dayAt(day), measure: measureOf(hearsFrom(cents)) });
    const runs = [run(0, Infinity), run(0, 200), run(1, 100), run(0, 20)];
    expect(hearingProgress(DIFFERENCE_CHECK, runs).series).toEqual(progressOf(200, 100).series);
  });

  test('makes one day less sure than its run, and three days surer by root three', () => {
    const { series } = progressOf(60, 60, 60, 60);
    expect(series.map(({ day }) => day)).toEqual([0, 1, 2, 3].map(dayAt));
    // Variances add, and an 80% range is 2.563 deviations wide.
    expect(width(series[0])).toBeCloseTo(Math.hypot(width(measureOf(hearsFrom(60))), 2.563 * 0.4));
    expect(width(series[2])).toBeCloseTo(width(series[0]) / Math.sqrt(3));
  });

  test('rests the latest range on three runs and no earlier one', () => {
    expect(progressOf(400, 30, 40, 50).latest).toEqual(progressOf(10, 30, 40, 50).latest);
    expect(progressOf(400, 40, 50).latest).not.toEqual(progressOf(10, 40, 50).latest);
  });
});

describe('the trend', () => {
  test('needs ten runs, however large the change', () => {
    expect(progressOf().trend).toEqual({ verdict: 'too-little', runsNeeded: 10 });
    expect(progressOf(...times(5, 400), ...times(4, 10)).trend.runsNeeded).toBe(1);
    expect(verdictOf(...times(5, 400), ...times(5, 10))).toBe('better');
  });

  test('leaves out the first two runs', () => {
    const { trend, latest } = progressOf(600, 600, ...times(10, 30));
    expect(trend.verdict).toBe('no-clear-change');
    expect(trend.firstCents).toBeCloseTo(latest.cents);
  });

  test('needs more runs for a smaller gain', () => {
    expect(verdictOf(...times(7, 100), ...times(5, 60))).toBe('no-clear-change');
    expect(verdictOf(...times(32, 100), ...times(30, 60))).toBe('better');
  });

  test('calls three coarse runs in a row worse, even after a gain, and two not yet', () => {
    const gained = [...times(20, 200), ...times(25, 40)];
    expect(verdictOf(...gained, 150, 150)).toBe('better');
    expect(verdictOf(...gained, 150, 150, 150)).toBe('worse');
  });

  test('calls a slow decline worse', () => {
    const declining = Array.from({ length: 40 }, (_, run) => 30 * 2 ** (run / 25));
    expect(verdictOf(...declining)).toBe('worse');
  });

  // Both kinds of child get about twice as fine a figure. The benchmark measures the rates closely.
  test.each([
    ['attentive', 0, 4],
    ['halved', 19, 30],
  ])('of 30 children who are %s, calls %i to %i better', (kind, least, most) => {
    const verdicts = playChildren(DIFFERENCE_CHECK, kind, 30).map(
      (runs) => trendOf(DIFFERENCE_CHECK, runs.filter(Boolean)).verdict,
    );
    const { length } = verdicts.filter((verdict) => verdict === 'better');
    expect(length).toBeGreaterThanOrEqual(least);
    expect(length).toBeLessThanOrEqual(most);
  });
});
