import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { DIFFERENCE_CHECK } from '../../../src/ear/checks.ts';
import { fitRun } from '../../../src/ear/fit.ts';
import { hearingProgress } from '../../../src/ear/progress.ts';
import { dayAt, onSuccessiveDays, playRun } from '../../support/simulated-listeners.ts';

const hearsFrom = (cents) => playRun((gap) => Number(gap >= cents), new Random(1));
const progressOf = (...thresholds) =>
  hearingProgress(DIFFERENCE_CHECK, onSuccessiveDays(thresholds.map(hearsFrom)));
const rangeOf = ({ cents, lowCents, highCents }) => ({ cents, lowCents, highCents });
const width = ({ lowCents, highCents }) => Math.log2(highCents / lowCents);

test('no runs give no number', () => {
  expect(hearingProgress(DIFFERENCE_CHECK, [])).toEqual({
    counted: [],
    series: [],
    latest: undefined,
    trend: { verdict: 'too-little', runsNeeded: 6 },
  });
});

test("only a day's first clear run counts, even if travel brings the day back", () => {
  const runs = [
    { day: dayAt(0), trials: hearsFrom(20).slice(0, 20) },
    { day: dayAt(0), trials: hearsFrom(Infinity) },
    { day: dayAt(0), trials: hearsFrom(200) },
    { day: dayAt(1), trials: hearsFrom(100) },
    { day: dayAt(0), trials: hearsFrom(20) },
  ];
  expect(hearingProgress(DIFFERENCE_CHECK, runs).counted).toEqual([runs[2], runs[3]]);
});

test('one day is less sure than its run, and three days are surer by about root three', () => {
  const { series } = progressOf(60, 60, 60, 60);
  expect(series.map(({ runsPooled }) => runsPooled)).toEqual([1, 2, 3, 3]);
  expect(series.map(({ day }) => day)).toEqual([0, 1, 2, 3].map(dayAt));
  // Variances add, and an 80% range is 2.563 deviations wide.
  expect(width(series[0])).toBeCloseTo(
    Math.hypot(width(fitRun(DIFFERENCE_CHECK, hearsFrom(60))), 2.563 * 0.4),
    1,
  );
  expect(width(series[2])).toBeCloseTo(width(series[0]) / Math.sqrt(3), 1);
});

test('the latest range rests on three runs and no earlier one', () => {
  expect(progressOf(400, 30, 40, 50).latest).toEqual(progressOf(10, 30, 40, 50).latest);
  expect(progressOf(400, 40, 50).latest).not.toEqual(progressOf(10, 40, 50).latest);
});

test('five runs are too few, however large the change', () => {
  expect(progressOf(400, 400, 400, 10, 10).trend).toEqual({ verdict: 'too-little', runsNeeded: 1 });
});

test('only a large fall is an improvement', () => {
  const { trend } = progressOf(200, 200, 200, 40, 40, 40);
  expect(trend.verdict).toBe('improved');
  expect(trend.earlier).toEqual(rangeOf(progressOf(200, 200, 200).latest));
  expect(trend.later).toEqual(rangeOf(progressOf(40, 40, 40).latest));
  expect(progressOf(50, 50, 50, 40, 40, 40).trend.verdict).toBe('no-clear-change');
  expect(progressOf(40, 40, 40, 200, 200, 200).trend.verdict).toBe('no-clear-change');
});

test.each([
  [7, 3],
  [8, 4],
  [10, 5],
  [30, 5],
])('%i runs are compared %i against as many', (count, runsEachSide) => {
  expect(progressOf(...Array(count).fill(60)).trend).toMatchObject({ runsEachSide });
});
