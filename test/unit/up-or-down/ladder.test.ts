import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { nextMove } from '../../../src/games/up-or-down/conformance.js';
import { course } from '../../../src/games/up-or-down/rules/course.ts';
import { rules } from '../../../src/games/up-or-down/rules/rules.ts';
import { STEPS } from '../../../src/games/up-or-down/rules/steps.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { optionsOnLadder } from '../../../src/listening/rules/ladder-game.ts';
import {
  eyesOnly,
  noisyEar,
  perfectEar,
  playUpOrDown,
  swapped,
} from '../../support/direction-listeners.ts';
import { Bench } from '../../support/rules-bench.ts';

const practise = (step) => rules.readOptions({ step });
const aged = (age) => ({ ...NEW_LEARNER, age });
const offered = (purpose, marks, learner = NEW_LEARNER) =>
  course.activity(purpose, marks, learner)?.options;
const play = (options, listener) => playUpOrDown(options, listener, new Random(1));
const missing = (count) => (heard) =>
  (heard.earlier.length % 2 === 0 && heard.earlier.length < 2 * count
    ? swapped(perfectEar)
    : perfectEar)(heard);

test('the ladder runs from glides with a picture to four notes by ear', () => {
  expect(STEPS.length).toBeGreaterThanOrEqual(20);
  expect(STEPS[0]).toMatchObject({ manner: 'glide', picture: 'always' });
  expect(STEPS.at(-1).shapes[0]).toHaveLength(3);
  expect(STEPS.filter(({ picture }) => picture)).toEqual(STEPS.filter(({ isLesson }) => isLesson));
});

test('a route names a step by id or number, and a seed deals the same tunes in every release', () => {
  expect(rules.readOptions({ step: '5' })).toEqual(rules.readOptions({ step: 'two-1200' }));
  const { answers } = new Bench(rules, rules.start(practise('two-700'), 7)).playOut(nextMove);
  expect(answers.map(({ shape }) => shape).join('')).toMatchInlineSnapshot(`"dudduuuududud"`);
  expect(answers[0].centre.toFixed(2)).toMatchInlineSnapshot(`"78.23"`);
});

test.each([
  [0, 'flawless', 'won', 3],
  [1, 'good', 'won', 3],
  [2, 'good', 'won', 2],
  [3, 'fair', 'done', 1],
  [5, 'struggle', 'done', 1],
])('%i misses in thirteen are %s', (misses, grade, result, stars) => {
  const state = play(practise('two-700'), missing(misses));
  expect(rules.record(state)).toMatchObject({ step: 'two-700', level: 'two-700', grade });
  expect(rules.outcome(state)).toMatchObject({ result, stars });
});

test('four misses in a row bring the demonstration back, once in a play', () => {
  const shown = [];
  play(practise('two-700'), (heard) => {
    shown.push(heard.demonstrations);
    return swapped(perfectEar)(heard);
  });
  expect(shown.join('')).toBe('1111222222222');
});

test('a tune that is cut short is played again and not scored, and early taps are ignored', () => {
  const bench = new Bench(rules, rules.start({ ...practise('two-700'), demonstrates: false }, 7));
  bench.wait(1500);
  bench.act({ type: 'answer', choice: 'u' });
  bench.pauseAndResume();
  bench.wait(5000);
  bench.act({ type: 'hear-again' });
  expect(bench.cues).toEqual(Array(3).fill(bench.cues[0]));
  expect(bench.state).toMatchObject({ answers: [], question: { repeats: 2 } });
});

test('an older child skips two lessons, and an age given later moves nobody', () => {
  const first = (age) => offered('work', [], aged(age)).step;
  expect([null, 4, 7].map(first)).toEqual(['glide-seen', 'glide-seen', 'two-half-seen']);
  for (const step of ['glide-seen', 'two-half-seen'])
    for (const age of [null, 4, 9])
      expect(offered('work', [{ step, grade: 'fair' }], aged(age)).step).toBe(step);
});

test('only a plain move of two notes, heard and not seen, is logged as the standard question', () => {
  const logged = STEPS.filter(({ id }) => rules.record(play(practise(id), perfectEar)).answers);
  expect(logged.map(({ id }) => id)).toEqual(
    [1200, 900, 700, 500, 400, 300, 200, 150, 100, 70, 50].map((gap) => `two-${gap}`),
  );
  expect(rules.record(play(practise('two-300'), missing(1))).answers).toEqual({
    values: Array(13).fill(300),
    right: [false, ...Array(12).fill(true)],
  });
});

test('a new kind of tune is asked at a gap that this child can hear, if the tune has room for it', () => {
  const gapAfterRounds = (thresholdCents, id) => {
    const [random, marks] = [new Random(1), []];
    const ear = noisyEar({ thresholdCents, lapse: 0.02 });
    for (const day of ['2025-01-06', '2025-01-07', '2025-01-08'])
      marks.push({
        day,
        ...rules.record(playUpOrDown(offered('check', marks, aged(8)), ear, random)),
      });
    const index = STEPS.findIndex((step) => step.id === id);
    return rules.start(optionsOnLadder(course.ladder, marks, aged(8), index), 1).question.gapCents;
  };
  expect(gapAfterRounds(250, 'arches-700')).toBeGreaterThan(500);
  expect(gapAfterRounds(25, 'arches-700')).toBeLessThan(200);
  expect(gapAfterRounds(250, 'four-400')).toBe(400);
});

test('a child who hears nothing passes the lessons and nothing else', () => {
  const random = new Random(1);
  const marks = [];
  while (marks.length < 40)
    marks.push(rules.record(playUpOrDown(offered('work', marks), eyesOnly, random)));
  expect(placeOn(course.ladder, marks).passed.lastIndexOf(true)).toBe(2);
});
