import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/days.ts';
import { Random } from '../../../src/core/random.ts';
import { estimateOf, seriesOf } from '../../../src/learning/estimate.ts';
import {
  nextValue,
  recordRound,
  roundStart,
  RoundStartSchema,
} from '../../../src/learning/round.ts';
import { errorOf, tuneLength } from '../../../src/learning/scale.ts';
import { noisyDays, THREE, TWO } from '../../support/noisy-rounds.ts';
import { gaussian } from '../../support/simulated-listeners.ts';

const TUNES = tuneLength({ shortest: 2, longest: 12, luck: (notes) => 0.5 ** notes });
const SUNG = errorOf(200);
const dayOf = (index) => addDays('2025-01-06', index);
const marksOf = (scale, days, listenerOn, seed = 1) =>
  noisyDays([scale], days, listenerOn, new Random(seed))[0].marks;
const children = (count, make) => Array.from({ length: count }, (_, seed) => make(seed));
const doublingsOff = ({ value }, truth) => Math.abs(Math.log2(value / truth));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test('there is no estimate and no start before the first answer', () => {
  const marks = [{ day: dayOf(0) }, { day: dayOf(1), answers: { values: [], right: [] } }];
  expect([estimateOf(THREE, marks), roundStart(THREE, marks)]).toEqual([undefined, null]);
  expect(seriesOf(THREE, marks)).toEqual([]);
});

test.each([
  ['three choices', THREE],
  ['two choices', TWO],
])('with %s, the range holds the truth, and four answers in five are right', (_, scale) => {
  const results = children(200, (seed) => {
    const cents = [20, 60, 150, 300][seed % 4];
    const marks = marksOf(scale, 10, () => ({ cents }), seed);
    const { low, high } = estimateOf(scale, marks);
    return { holds: low < cents && cents < high, right: marks.flatMap((m) => m.answers.right) };
  });
  const share = (flags) => flags.filter(Boolean).length / flags.length;
  // The range also allows for an ear that drifts, which these do not.
  expect(share(results.map(({ holds }) => holds))).toBeGreaterThan(0.8);
  expect(share(results.map(({ holds }) => holds))).toBeLessThan(0.96);
  expect(Math.abs(share(results.flatMap(({ right }) => right)) - 0.8)).toBeLessThan(0.06);
});

test('a child who is often not listening is not taken for one with a coarse ear', () => {
  const estimates = children(30, (seed) =>
    estimateOf(
      THREE,
      marksOf(THREE, 20, () => ({ cents: 50, lapse: 0.35 }), seed),
    ),
  );
  expect(median(estimates.map((each) => doublingsOff(each, 50)))).toBeLessThan(0.35);
  expect(median(estimates.map(({ lapseRate }) => lapseRate))).toBeGreaterThan(0.25);
  expect(estimates.filter(({ status }) => status !== 'heard')).toEqual([]);
});

test('a guesser is never measured and passes no mark, and is known within three weeks', () => {
  for (const scale of [THREE, TWO])
    for (let seed = 0; seed < 10; seed++) {
      const marks = marksOf(scale, 60, () => ({ cents: 50, lapse: 1 }), seed);
      const statuses = seriesOf(scale, marks).map(({ status }) => status);
      expect(statuses).not.toContain('heard');
      expect(statuses.slice(0, 15)).toContain('guessing');
      expect(marks.filter(({ measure }) => measure)).toEqual([]);
    }
});

test.each([
  ['stops hearing', (day) => (day < 40 ? 0.05 : 1), 'guessing'],
  ['begins to hear', (day) => (day < 40 ? 1 : 0.05), 'heard'],
])('a child who %s is noticed in two weeks', (_, lapseOn, status) => {
  const marks = marksOf(THREE, 50, (day) => ({ cents: 80, lapse: lapseOn(day) }));
  expect(estimateOf(THREE, marks).status).toBe(status);
});

test('a tune’s length is followed as a gap is, in whole notes', () => {
  const marks = [];
  for (let day = 0; day < 4; day++) {
    const [start, answers] = [roundStart(TUNES, marks), { values: [], right: [] }];
    while (answers.values.length < 8) {
      answers.values.push(nextValue(TUNES, start, answers));
      answers.right.push(answers.values.at(-1) <= 5);
    }
    marks.push({ day: dayOf(day), ...recordRound(TUNES, start, answers) });
  }
  expect(marks.flatMap(({ answers }) => answers.values).every(Number.isInteger)).toBe(true);
  expect(Math.round(estimateOf(TUNES, marks).value)).toBe(5);
});

test('a measured error is its median, whatever a few wild notes say', () => {
  const random = new Random(1);
  const sung = () => [600, ...children(9, () => Math.abs(60 * gaussian(random)))];
  const marks = children(6, (day) => ({ day: dayOf(day), answers: { values: sung() } }));
  expect(doublingsOff(estimateOf(SUNG, marks), 40)).toBeLessThan(0.25);
});

test('the first question is easy, and every fourth after it', () => {
  const { values } = marksOf(THREE, 10, () => ({ cents: 30 })).at(-1).answers;
  expect(values.flatMap((gap, index) => (gap > 120 ? index : []))).toEqual([0, 4, 8]);
});

test('any log gives a finite estimate, a valid start and a question that can be asked', () => {
  const answer = fc.tuple(fc.oneof(fc.nat(1500), fc.constantFrom(-5, 1e-9, 1e12)), fc.boolean());
  const mark = fc.record({
    day: fc.integer({ min: -900, max: 900 }).map(dayOf),
    answers: fc.array(answer, { maxLength: 200, size: 'max' }).map((all) => ({
      values: all.map(([value]) => value),
      right: all.map(([, right]) => right),
    })),
  });
  const scales = fc.constantFrom(THREE, TWO, TUNES, SUNG);
  fc.assert(
    fc.property(scales, fc.array(mark, { maxLength: 6 }), (scale, marks) => {
      const estimate = estimateOf(scale, marks);
      if (!estimate) return;
      expect(estimate.low).toBeLessThan(estimate.value);
      expect(estimate.high).toBeGreaterThan(estimate.value);
      expect(seriesOf(scale, marks).at(-1)).toMatchObject(estimate);
      expect(estimateOf(scale, structuredClone(marks))).toEqual(estimate);
      const start = v.parse(RoundStartSchema, roundStart(scale, marks));
      const value = nextValue(scale, start, marks[0].answers);
      expect([value > 0, scale.askable(value)]).toEqual([true, value]);
    }),
  );
});
