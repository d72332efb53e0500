import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { rules } from '../../../src/games/up-or-down/rules/rules.ts';
import { falseNumberRow, listenerRows } from '../../bench/up-or-down.ts';
import {
  noisyEar,
  perfectEar,
  playUpOrDown,
  secondNoteOnly,
  steepEar,
  swapped,
  thresholdOf,
} from '../../support/direction-listeners.ts';

const CHECK = rules.readOptions({ mode: 'check' });
const run = (listener, seed = 1) => playUpOrDown(CHECK, listener, new Random(seed));
const missed = (rows) => rows.filter(({ met }) => !met);

test('a check is 38 trials from an octave down, every sixth easy, and gives a range', () => {
  const state = run(noisyEar({ thresholdCents: 50, lapse: 0 }));
  const { level, step, grade, detail } = rules.record(state);
  expect([level, step, grade]).toEqual(['check', undefined, undefined]);
  expect(rules.outcome(state)).toEqual({ result: 'done', score: null, stars: 3 });
  expect(detail.gapCents).toHaveLength(38);
  expect(detail.gapCents.slice(0, 3)).toEqual([1200, 600, 300]);
  for (const easy of [5, 11, 17, 23, 29, 35])
    expect(detail.gapCents[easy]).toBeGreaterThanOrEqual(400);
  expect(thresholdOf(state).lowCents).toBeLessThan(50);
  expect(thresholdOf(state).highCents).toBeGreaterThan(50);
});

test('a check that is left early has no number', () => {
  const state = run(perfectEar);
  expect(thresholdOf({ ...state, answers: state.answers.slice(0, 37) })).toBeUndefined();
});

test('a child who has swapped the pictures is taught again, and then measured afresh', () => {
  const ear = noisyEar({ thresholdCents: 50, lapse: 0 });
  const state = run((heard) => (heard.demonstrations < 2 ? swapped(ear) : ear)(heard));
  const { detail, answers } = rules.record(state);
  expect(detail.unscored).toBe(4);
  expect(answers.values).toHaveLength(38);
  expect([answers.values[0], answers.right[0]]).toEqual([1200, true]);
  expect(thresholdOf(state).cents).toBeLessThan(100);
});

test('a child who stays swapped is let off after twelve answers, with a star and no number', () => {
  const state = run(swapped(perfectEar));
  expect(state.answers).toHaveLength(12);
  expect(rules.outcome(state).stars).toBe(1);
  expect(thresholdOf(state)).toBeUndefined();
});

test('it measures listeners whose curve is steeper than the fit’s own', () => {
  expect(missed(listenerRows('Steep ear', steepEar, 540))).toEqual([]);
});

test('a listener who judges only the second note’s height gets no number', () => {
  expect(missed([falseNumberRow('Second note', secondNoteOnly, 400)])).toEqual([]);
});
