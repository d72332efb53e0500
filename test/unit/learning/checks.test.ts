import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { DIFFERENCE_CHECK, fitRun, nextGap } from '../../../src/learning/checks.ts';
import { playRun } from '../../support/simulated-listeners.ts';

function gapsFor(answers) {
  const trials = [];
  for (const right of answers) trials.push({ gapCents: nextGap(DIFFERENCE_CHECK, trials), right });
  return trials.map(({ gapCents }) => gapCents);
}

test('right answers halve the gap from 700 cents at first, and end near the smallest', () => {
  const gaps = gapsFor(Array(24).fill(true));
  expect(gaps.slice(0, 3)).toEqual([700, 350, 175]);
  expect(gaps[22]).toBeLessThan(4);
});

test('wrong answers lead to the largest gap', () => {
  expect(gapsFor(Array(8).fill(false)).slice(-3)).toEqual([1000, 1000, 1000]);
});

test('an easy trial does not hold up the next one', () => {
  const gaps = gapsFor(Array(7).fill(true));
  expect(gaps[6]).toBeLessThan(gaps[4]);
});

test('gaps stay in range, in tenths, never fall by over half, and every sixth is easy', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 24, maxLength: 24 }), (answers) => {
      let last = 0;
      gapsFor(answers).forEach((gap, index) => {
        const isEasy = index % 6 === 5;
        expect(gap).toBeGreaterThanOrEqual(isEasy ? 400 : Math.max(3, last / 2 - 0.051));
        expect(gap).toBeLessThanOrEqual(1000);
        expect(gap).toBe(Number(gap.toFixed(1)));
        if (!isEasy) last = gap;
      });
    }),
  );
});

const hearsFrom = (cents) => playRun((gap) => Number(gap >= cents), new Random(1));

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
