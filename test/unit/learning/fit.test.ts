import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { DIFFERENCE_CHECK } from '../../../src/learning/checks.ts';
import { fitRun } from '../../../src/learning/fit.ts';
import { guessingLikelihood, listeningLikelihood } from '../../../src/learning/likelihood.ts';
import {
  bellCurve,
  estimateOf,
  GRID_LEVELS,
  normalised,
} from '../../../src/learning/threshold-grid.ts';
import { playRun } from '../../support/simulated-listeners.ts';

const bell = (centre, deviation) =>
  normalised(GRID_LEVELS.map((level) => bellCurve((level - centre) / deviation)));

const hearsFrom = (cents) => playRun((gap) => Number(gap >= cents), new Random(1));

test('the range of a normal belief lies 1.2816 deviations either side of its centre', () => {
  const { cents, lowCents, highCents } = estimateOf(bell(6, 1));
  expect(cents).toBeCloseTo(64);
  expect(Math.log2(lowCents)).toBeCloseTo(6 - 1.2816, 2);
  expect(Math.log2(highCents)).toBeCloseTo(6 + 1.2816, 2);
});

test('a right answer has chance 70.7% at the threshold, less the mean lapse of 7.85%', () => {
  const chances = listeningLikelihood(DIFFERENCE_CHECK, [{ gapCents: 64, right: true }]);
  expect(chances[GRID_LEVELS.indexOf(6)]).toBeCloseTo(0.7071 * 0.9215 + 0.0785 / 3, 4);
  expect(chances[0]).toBeCloseTo(0.9215 + 0.0785 / 3, 4);
  expect(chances.at(-1)).toBeCloseTo(1 / 3, 2);
});

test('a guess is right one time in three', () => {
  const trials = [true, false, false].map((right) => ({ gapCents: 50, right }));
  expect(guessingLikelihood(DIFFERENCE_CHECK, trials)).toBeCloseTo(4 / 27, 10);
});

test.each([12, 60, 300])('a listener who hears %i cents and no less is placed near it', (cents) => {
  expect(
    Math.abs(Math.log2(fitRun(DIFFERENCE_CHECK, hearsFrom(cents)).cents / cents)),
  ).toBeLessThan(0.5);
});

test('a run with no miss is placed below the smallest gap', () => {
  expect(fitRun(DIFFERENCE_CHECK, hearsFrom(0)).cents).toBeLessThan(3);
});

test('there is no result from an unfinished run, from misses, or from a good first half', () => {
  expect(fitRun(DIFFERENCE_CHECK, [])).toBeUndefined();
  expect(fitRun(DIFFERENCE_CHECK, hearsFrom(60).slice(0, 23))).toBeUndefined();
  expect(fitRun(DIFFERENCE_CHECK, hearsFrom(Infinity))).toBeUndefined();
  const givesUp = (_gap, index) => Number(index < 12 || index % 3 === 0);
  expect(fitRun(DIFFERENCE_CHECK, playRun(givesUp, new Random(1)))).toBeUndefined();
});
