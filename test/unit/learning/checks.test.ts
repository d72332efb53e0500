import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIFFERENCE_CHECK, nextGap } from '../../../src/learning/checks.ts';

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
