import { describe, expect, test } from 'vitest';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { course } from '../../../src/games/pitch-pairs/rules/course.ts';
import { onStep } from '../../../src/games/pitch-pairs/rules/options.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { indexOfStep, PATH_STEPS } from '../../../src/games/pitch-pairs/rules/steps.ts';
import { answerQuestions, clearBoard } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

const aged = (age) => ({ ...NEW_LEARNER, age });
const graded = (index, ...grades) => grades.map((grade) => ({ step: PATH_STEPS[index].id, grade }));
const reach = (index) => [...Array(index).keys()].flatMap((each) => graded(each, 'good', 'good'));
const work = (marks, learner = NEW_LEARNER) => course.activity('work', marks, learner).options;
const begin = (marks, learner) => new Bench(rules, rules.start(work(marks, learner), 7));

describe('where a child starts', () => {
  test.each([
    [null, 'two-coloured-trumpet'],
    [4, 'two-coloured-trumpet'],
    [6, 'three-coloured-trumpet'],
    [10, 'three-half-blank-piano'],
  ])('at the age of %s is %s', (age, step) => {
    expect(work([], aged(age)).step).toBe(step);
    expect(rules.nextOptions([], undefined, aged(age)).step).toBe(step);
  });

  test.each([
    [null, 10],
    [10, 4],
  ])('stays when the age changes from %s to %s after one card', (before, after) => {
    const bench = begin([], aged(before));
    bench.act({ type: 'tap', place: 0 });
    expect(work([rules.record(bench.state)], aged(after)).step).toBe(bench.state.options.step);
  });
});

describe('small hands lose no step', () => {
  const marks = reach(20);

  test('by restarting, however many turns were taken', () => {
    const bench = begin(marks);
    const { deck } = bench.state.table;
    for (let turn = 0; turn < 30; turn++) {
      for (const place of [0, deck.findIndex((face) => face !== deck[0])])
        bench.act({ type: 'tap', place });
      bench.wait(2000);
    }
    const restarts = Array(4).fill(rules.record(bench.state));
    expect(course.ladder.place([...marks, ...restarts], NEW_LEARNER).step).toBe(20);
  });

  test('by touching Easy', () => {
    const bench = begin(marks);
    bench.act({ type: 'switch-level', level: 'easy' });
    const play = rules.record(answerQuestions(clearBoard(bench), 'yyyyyy').state);
    expect(course.ladder.place([...marks, play, play], NEW_LEARNER).step).toBe(21);
  });
});

test('only a child who has passed a step by ear gets the shorter questions', () => {
  const firstByEar = PATH_STEPS.findIndex(({ isLesson }) => !isLesson);
  expect(work(reach(firstByEar)).hasPassedByEar).toBeUndefined();
  expect(work(reach(firstByEar + 1)).hasPassedByEar).toBe(true);
});

test('past the last step the game follows the ear both ways', () => {
  const last = PATH_STEPS.length - 1;
  const stretchAfter = (...grades) =>
    onStep(
      rules.readOptions({}, []),
      last,
      [...reach(last + 1), ...graded(last, ...grades)].map((mark) => ({
        ...mark,
        detail: { colourShown: [] },
      })),
      null,
    ).stretch;
  expect(stretchAfter()).toBeUndefined();
  expect(stretchAfter('good', 'good', 'good', 'good')).toBe(2);
  expect(stretchAfter('good', 'good', 'good', 'good', 'struggle')).toBe(1);
});

test('warm-ups vary over steps that are passed, and a new child has none', () => {
  expect(course.activity('warm-up', [], aged(10))).toBeUndefined();
  const marks = reach(20);
  const chosen = Array.from({ length: 4 }, () => {
    const index = indexOfStep(course.activity('warm-up', marks, NEW_LEARNER).options.step);
    marks.push(...graded(index, 'good'));
    return index;
  });
  expect(new Set(chosen).size).toBe(4);
  expect(Math.max(...chosen)).toBeLessThan(20);
});

test('every step takes two minutes or less', () => {
  for (const index of PATH_STEPS.keys()) {
    expect(course.activity('work', reach(index), NEW_LEARNER).seconds).toBeLessThanOrEqual(120);
  }
});

describe('a mix-up', () => {
  const mixingUp = (deck, step = null) => {
    const flips = [0, 1, 2, 3, 4, 5, 6, 1];
    const detail = { deck: [...deck, ...deck], flips, colourShown: flips.map(() => false) };
    return Array(8).fill({ options: { step }, detail });
  };
  const revisited = (id, plays) =>
    onStep(rules.readOptions({}, []), indexOfStep(id), plays, null).revisit;
  const semitones = [72, 73, 74, 75, 76, 77];

  test('comes back only on boards that can hold it', () => {
    const whiteKeys = mixingUp([72, 74, 76, 77, 79, 81]);
    expect(revisited('four-steps-piano', whiteKeys)).toEqual([72, 74]);
    expect(revisited('tones', whiteKeys)).toEqual([72, 74]);
    expect(revisited('four-blank-harp', whiteKeys)).toEqual([]);
    expect(revisited('six-semitones-piano', mixingUp(semitones))).toEqual([72, 73]);
    expect(revisited('four-steps-piano', mixingUp(semitones))).toEqual([]);
  });

  test('is never read from cards that are no piano keys', () => {
    expect(revisited('semitones', mixingUp(semitones, 'quarter-tones'))).toEqual([]);
  });
});
