import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { nextMove } from '../../../src/games/up-or-down/conformance.js';
import { course } from '../../../src/games/up-or-down/rules/course.ts';
import { practise } from '../../../src/games/up-or-down/rules/options.ts';
import { rules } from '../../../src/games/up-or-down/rules/rules.ts';
import { STEPS } from '../../../src/games/up-or-down/rules/steps.ts';
import { eyesOnly, perfectEar, playUpOrDown, swapped } from '../../support/direction-listeners.ts';
import { Bench } from '../../support/rules-bench.ts';

const aged = (age) => ({ ...NEW_LEARNER, age });
const offered = (purpose, marks, learner = NEW_LEARNER) =>
  course.activity(purpose, marks, learner)?.options;
const passing = (steps) => steps.flatMap(({ id }) => Array(2).fill({ step: id, grade: 'good' }));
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

test('four misses in a row bring the demonstration, once in a play', () => {
  const shown = [];
  play(practise('two-700'), (heard) => {
    shown.push(heard.demonstrations);
    return swapped(perfectEar)(heard);
  });
  expect(shown.join('')).toBe('0000111111111');
});

test('a tune that is cut short is played again and not scored, and early taps are ignored', () => {
  const bench = new Bench(rules, rules.start(practise('two-700'), 7));
  bench.wait(1500);
  bench.act({ type: 'answer', shape: 'u' });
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

test('the check opens once wide gaps are passed without the picture', () => {
  expect(offered('check', passing(STEPS.slice(0, 4)))).toBeUndefined();
  expect(offered('check', passing(STEPS.slice(0, 5))).mode).toBe('check');
});

test('warm-ups take turns among the steps that were passed', () => {
  expect(offered('warm-up', [])).toBeUndefined();
  const passed = STEPS.slice(0, 12);
  const marks = passing(passed);
  for (let day = 0; day < 3; day++) marks.push({ ...offered('warm-up', marks), grade: 'good' });
  const warmUps = new Set(marks.slice(-3).map(({ step }) => step));
  expect(passed.filter(({ id }) => warmUps.has(id))).toHaveLength(3);
});

test('a helped play shows the picture half the time, and passes nothing', () => {
  const state = play({ ...practise('two-400'), isHelped: true }, perfectEar);
  const { step, detail } = rules.record(state);
  expect(step).toBe('two-400:helped');
  expect(detail.gapCents[0]).toBe(600);
  expect(detail.wasSeen.filter(Boolean)).toHaveLength(4);
});

test('past the top the gap goes on narrowing, from where the check puts the ear', () => {
  const top = passing(STEPS);
  const gapAfter = (marks) => offered('work', [...marks, { step: 'two-50' }]).gapCents;
  const further = [...top, ...passing([STEPS.at(-1)])];
  expect(gapAfter(further)).toBeLessThan(gapAfter(top));
  expect(gapAfter([...top, { measure: { thresholdCents: 10 } }])).toBeLessThanOrEqual(40);
});

test('a child who hears nothing gets through the lessons and no further', () => {
  const random = new Random(1);
  const marks = [];
  while (marks.length < 40)
    marks.push(rules.record(playUpOrDown(offered('work', marks), eyesOnly, random)));
  expect(course.ladder.place(marks, NEW_LEARNER)).toMatchObject({ furthest: 3, passedByEar: -1 });
});

test.each(['glide-seen', 'two-700', 'pause-500', 'four-400', 'quick-300'])(
  'a lesson is told how long %s takes, to within a quarter',
  (id) => {
    const marks = passing(
      STEPS.slice(
        0,
        STEPS.findIndex((step) => step.id === id),
      ),
    );
    const { options, seconds } = course.activity('work', marks, NEW_LEARNER);
    const bench = new Bench(rules, rules.start(options, 1));
    const { answers } = bench.playOut(nextMove);
    const taken = bench.elapsedMs / 1000 + 1.5 * answers.length;
    expect(Math.abs(seconds / taken - 1)).toBeLessThan(0.25);
  },
);
