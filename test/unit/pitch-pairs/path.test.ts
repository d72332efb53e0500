import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { course } from '../../../src/games/pitch-pairs/rules/course.ts';
import { offered } from '../../../src/games/pitch-pairs/rules/options.ts';
import { path } from '../../../src/games/pitch-pairs/rules/path.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { optionsOnLadder } from '../../../src/listening/rules/ladder-game.ts';
import { answerQuestions, clearBoard } from '../../support/pairs-moves.ts';
import { indexOfStep, stepOptions } from '../../support/pitch-steps.ts';
import { Bench } from '../../support/rules-bench.ts';
import {
  followPath,
  ORDINARY,
  PERFECT,
  playGame,
  POOR_EAR,
} from '../../support/simulated-players.ts';

const aged = (age) => ({ ...NEW_LEARNER, age });
const work = (marks, learner = NEW_LEARNER) => course.activity('work', marks, learner).options;
const round = (marks, age) => course.activity('check', marks, aged(age))?.options;
const begin = (options) => new Bench(rules, rules.start(options, 7));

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
    const bench = begin(work([], aged(before)));
    bench.act({ type: 'tap', place: 0 });
    expect(work([rules.record(bench.state)], aged(after)).step).toBe(bench.state.options.step);
  });
});

test('touching Easy loses no win', () => {
  const bench = begin(stepOptions('fourths-bird'));
  bench.act({ type: 'switch-level', level: 'easy' });
  const play = rules.record(answerQuestions(clearBoard(bench), 'yyyyyy').state);
  expect(placeOn(path, [play, play]).passed[indexOfStep('fourths-bird')]).toBe(true);
});

test('one win by a link to the last step opens nothing', () => {
  const options = rules.readOptions({ step: '62' }, [], NEW_LEARNER);
  const play = { ...playGame(PERFECT, options, new Random(1)), purpose: 'link' };
  expect(placeOn(path, [play])).toMatchObject({ step: 0, furthest: 0, passedByEar: -1 });
});

const [fine, coarse] = [ORDINARY, POOR_EAR].map((player) => followPath(player, 24, new Random(1)));

describe('a round', () => {
  test('comes only after a lesson has shown its question', () => {
    expect(round(fine.slice(0, 1), 8)).toBeUndefined();
    expect(round(fine.slice(0, 4), 8)).toMatchObject({ mode: 'round' });
  });

  test('opens with a board, which is smaller for a young child', () => {
    expect([4, 8].map((age) => begin(round(fine, age)).state.table.deck.length)).toEqual([4, 6]);
    expect(course.activity('check', fine, aged(4)).seconds).toBeLessThanOrEqual(60);
  });

  test('stays near each child’s edge, with every fourth question easy', () => {
    const [narrow, wide] = [fine, coarse].map(
      (plays) =>
        rules.record(answerQuestions(clearBoard(begin(round(plays, 8))), 'yyynyyyy').state).answers
          .values,
    );
    expect(wide[1]).toBeGreaterThan(2 * narrow[1]);
    for (const easy of [0, 4]) expect(narrow[easy]).toBeGreaterThan(3 * narrow[easy + 1]);
    expect(narrow[3]).toBeLessThan(narrow[1]);
  });

  test('is no try at a step, and earns its stars however it goes', () => {
    const { state } = answerQuestions(clearBoard(begin(round(fine, 8))), 'nnnnn');
    expect(rules.outcome(state)).toEqual({ result: 'done', score: null, stars: 3 });
    expect(rules.record(state)).toMatchObject({
      level: 'round',
      answers: { right: Array(5).fill(false) },
    });
    expect(Object.keys(rules.record(state))).not.toContain('step');
    expect(Object.keys(rules.record(state))).not.toContain('grade');
  });

  test('leads back to the path', () => {
    const played = playGame(ORDINARY, round(fine, 8), new Random(1));
    expect(rules.nextOptions([...fine, played], played.options, aged(8)).step).toBeTypeOf('string');
  });
});

test('the estimate passes marks that were never played', () => {
  const { passed } = placeOn(path, fine);
  const unplayed = path.steps.filter(({ id }) => !fine.some(({ step }) => step === id));
  expect(unplayed.filter(({ id }) => passed[indexOfStep(id)]).length).toBeGreaterThan(5);
});

test('a new kind of question is asked at a gap that suits the child', () => {
  const unmet = (plays) => plays.filter(({ step }) => step !== 'fourths-bird');
  const gapFor = (plays) =>
    optionsOnLadder(path, unmet(plays), NEW_LEARNER, indexOfStep('fourths-bird')).gap;
  expect(gapFor(fine)).toBeLessThan(5);
  expect(gapFor(coarse)).toBeGreaterThan(5);
});

test('a coarse ear comes to tunes and duets, without passing the narrow gaps before them', () => {
  const { passed } = placeOn(path, followPath(POOR_EAR, 80, new Random(1)));
  const ids = ['semitones', 'tunes-leaping', 'tunes-stepping', 'duet-fifths'];
  expect(ids.map((id) => passed[indexOfStep(id)])).toEqual([false, true, true, true]);
});

describe('a mix-up', () => {
  const mixingUp = (deck, step = null) => {
    const flips = [0, 1, 2, 3, 4, 5, 6, 1];
    const detail = { deck: [...deck, ...deck], flips, colourShown: flips.map(() => false) };
    return Array(8).fill({ options: { step }, detail });
  };
  const revisited = (id, plays) => offered(stepOptions(id), stepOptions(id), plays).revisit;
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
