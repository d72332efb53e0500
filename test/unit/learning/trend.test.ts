import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { trendOf } from '../../../src/learning/trend.ts';
import { noisyDays, THREE, TWO } from '../../support/noisy-rounds.ts';

const skillsOf = (days, listenerOn, seed = 1) =>
  noisyDays([THREE, TWO], days, listenerOn, new Random(seed));

/** How many of ten children are given this verdict after so many days. */
const called = (verdict, days, listenerOn) =>
  Array.from({ length: 10 }, (_, seed) => trendOf(skillsOf(days, listenerOn, seed))).filter(
    (trend) => trend.verdict === verdict,
  ).length;

test('it is too early at first, however fast the gain, and says how long to wait', () => {
  expect(trendOf([])).toEqual({ verdict: 'too-early', days: 0, daysToTell: 60, ratio: 1 });
  const trend = trendOf(skillsOf(12, (day) => ({ cents: 400 / (day + 1) })));
  expect(trend).toEqual({ verdict: 'too-early', days: 12, daysToTell: 48, ratio: 1 });
});

const toAThird = (days) => (day) => ({ cents: 150 * 3 ** -Math.sqrt(day / days) });

test('an ear that grows three times finer is better, and three times coarser worse', () => {
  expect(called('better', 130, toAThird(130))).toBeGreaterThanOrEqual(9);
  expect(called('worse', 130, (day) => ({ cents: 50 * 3 ** (day / 130) }))).toBeGreaterThanOrEqual(
    9,
  );
});

test('years of practice still show the whole gain', () => {
  const { verdict, ratio } = trendOf(skillsOf(700, toAThird(700)));
  expect(verdict).toBe('better');
  expect(Math.abs(ratio - 0.37)).toBeLessThan(0.12);
});

test.each([
  ['nothing changes', () => ({})],
  ['days vary widely', () => ({ varies: 0.5 })],
  ['only attention grows', (day) => ({ lapse: 0.35 - day / 250 })],
  ['only the first days were bad', (day) => ({ cents: [400, 250, 150][day] ?? 80 })],
  ['the game was not understood for a fortnight', (day) => ({ lapse: day < 10 ? 1 : 0.05 })],
])('a gain is claimed of one in ten at most, where %s', (_, changeOn) => {
  expect(
    called('no-clear-change', 80, (day) => ({ cents: 80, ...changeOn(day) })),
  ).toBeGreaterThanOrEqual(9);
});

test('a skill that joins later, at a finer level, is no gain', () => {
  const [coarse] = skillsOf(80, () => ({ cents: 300 }));
  const [fine] = skillsOf(80, () => ({ cents: 30 }), 2);
  const late = { ...fine, marks: fine.marks.slice(50) };
  expect(trendOf([coarse, late]).verdict).toBe('no-clear-change');
});

test('a sudden drop is noticed within a week', () => {
  expect(called('worse', 65, (day) => ({ cents: day < 60 ? 40 : 160 }))).toBeGreaterThanOrEqual(8);
});

test('a gain that is near the bar is not taken back from week to week', () => {
  const told = Array.from({ length: 6 }, (_, seed) => {
    const skills = skillsOf(130, (day) => ({ cents: 150 * 2 ** -Math.sqrt(day / 130) }), seed);
    const fridays = skills[0].marks.filter(({ day }) => new Date(day).getUTCDay() === 5);
    return fridays
      .map(({ day: friday }) => {
        const soFar = skills.map(({ scale, marks }) => ({
          scale,
          marks: marks.filter(({ day }) => day <= friday),
        }));
        return trendOf(soFar).verdict === 'better' ? '+' : '-';
      })
      .join('');
  });
  expect(told.filter((weeks) => weeks.includes('+')).length).toBeGreaterThanOrEqual(3);
  expect(told.filter((weeks) => weeks.includes('+-'))).toEqual([]);
});
