import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { scoredTrials } from '../../../src/games/up-or-down/rules/log.ts';
import { rules } from '../../../src/games/up-or-down/rules/rules.ts';
import { falseNumberRow, listenerRows } from '../../bench/up-or-down.ts';
import {
  noisyEar,
  perfectEar,
  playUpOrDown,
  secondNoteOnly,
  steepEar,
  swapped,
} from '../../support/direction-listeners.ts';

const CHECK = rules.readOptions({ mode: 'check' });
const run = (listener, seed = 1) => playUpOrDown(CHECK, listener, new Random(seed));
const missed = (rows) => rows.filter(({ met }) => !met);

test('a check is 38 trials from an octave down, every sixth easy, and logs a range', () => {
  const state = run(noisyEar({ thresholdCents: 50, lapse: 0 }));
  const { level, step, grade, measure, detail } = rules.record(state);
  expect([level, step, grade]).toEqual(['check', undefined, undefined]);
  expect(rules.outcome(state)).toEqual({ result: 'done', score: null, stars: 3 });
  expect(detail.gapCents).toHaveLength(38);
  expect(detail.gapCents.slice(0, 3)).toEqual([1200, 600, 300]);
  for (const easy of [5, 11, 17, 23, 29, 35])
    expect(detail.gapCents[easy]).toBeGreaterThanOrEqual(400);
  expect(measure.lowCents).toBeLessThan(50);
  expect(measure.highCents).toBeGreaterThan(50);
});

test('a check that is left early has no number', () => {
  const state = run(perfectEar);
  expect(rules.record({ ...state, answers: state.answers.slice(0, 37) }).measure).toBeUndefined();
});

test('a child who has swapped the pictures is taught again, and then measured afresh', () => {
  const ear = noisyEar({ thresholdCents: 50, lapse: 0 });
  const state = run((heard) => (heard.demonstrations < 2 ? swapped(ear) : ear)(heard));
  const { detail, measure } = rules.record(state);
  expect(detail.unscored).toBe(4);
  expect(scoredTrials(detail)).toHaveLength(38);
  expect(scoredTrials(detail)[0]).toEqual({ gapCents: 1200, right: true });
  expect(measure.thresholdCents).toBeLessThan(100);
});

test('a child who stays swapped is let off after twelve answers, with a star and no number', () => {
  const state = run(swapped(perfectEar));
  expect(state.answers).toHaveLength(12);
  expect(rules.outcome(state).stars).toBe(1);
  expect(rules.record(state).measure).toBeUndefined();
});

test('it measures listeners whose curve is steeper than the fit’s own', () => {
  expect(missed(listenerRows('Steep ear', steepEar, 540))).toEqual([]);
});

test('a listener who judges only the second note’s height gets no number', () => {
  expect(missed([falseNumberRow('Second note', secondNoteOnly, 400)])).toEqual([]);
});
