import { expect, test } from 'vitest';
import { SAY_TASK } from '../../../src/core/game-rules.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { nextMove } from '../../../src/games/tune-detective/conformance.js';
import { CLUES, PUZZLES } from '../../../src/games/tune-detective/rules/puzzles.ts';
import { scoresOf } from '../../../src/games/tune-detective/rules/questions.ts';
import { quiz } from '../../../src/games/tune-detective/rules/quiz.ts';
import { rules } from '../../../src/games/tune-detective/rules/rules.ts';
import { shortened, STEPS } from '../../../src/games/tune-detective/rules/steps.ts';
import { cluesHeard } from '../../../src/games/tune-detective/rules/tally.ts';
import { caseViewOf } from '../../../src/games/tune-detective/showing.ts';
import { Bench } from '../../support/rules-bench.ts';
import { answerFor, questionsAt, readClue } from '../../support/tune-listeners.ts';

const read = (route, plays = []) => rules.readOptions(route, plays, NEW_LEARNER);
const passing = (step) => Array(2).fill({ step, grade: 'good', purpose: 'work' });
const playOut = (options) => new Bench(rules, rules.start(options, 7)).playOut(nextMove);

test('there are at least 40 steps, and at least three of each clue', () => {
  expect(STEPS.length).toBeGreaterThanOrEqual(40);
  for (const clue of CLUES)
    expect(STEPS.filter((step) => step.clue === clue).length, clue).toBeGreaterThanOrEqual(3);
});

test('at every step the answer is in the sound, and every note can be played', () => {
  for (const step of [...STEPS, ...STEPS.map(shortened)])
    for (const { question, phrase } of questionsAt(step, 30)) {
      const { puzzle, answer } = question;
      expect(answerFor(readClue(puzzle, phrase), PUZZLES[puzzle].answers), step.id).toBe(answer);
      const isPlayable = ({ at, sound: { pitch, seconds, decibels } }) =>
        at > 0 && pitch >= 43 && pitch <= 92 && seconds >= 0.09 && decibels < 9;
      expect(
        phrase.filter((beat) => !isPlayable(beat)),
        step.id,
      ).toEqual([]);
    }
});

test('?clue= opens the child’s step of that clue, or with a seed its first, and keeps to it', () => {
  for (const clue of CLUES)
    expect(read({ clue }).step).toBe(STEPS.find((step) => step.clue === clue).id);
  expect(read({ clue: 'mood' }, passing('mood-1')).step).toBe('mood-2');
  expect(read({ clue: 'mood', seed: '7' }, passing('mood-1')).step).toBe('mood-1');
  expect(read({ clue: 'mood', step: 'loud-2' }).step).toBe('loud-2');
  expect(read({ clue: 'smell' })).toEqual(read({}));
  expect(rules.nextOptions([], read({ clue: 'mood' }), NEW_LEARNER).step).toBe('mood-1');
});

test('a seed deals the same tunes in every release', () => {
  const dealt = ['mood-1', 'metre-1', 'last-1'].map((step) =>
    playOut(read({ step }))
      .answers.slice(0, 3)
      .map((each) => `${scoresOf(each)[0].excerpt.song} ${each.answer}`)
      .join(', '),
  );
  expect(dealt).toMatchInlineSnapshot(`
    [
      "cuckoo major, jingle-bells minor, shepherds major",
      "little-hans two, amazing-grace three, twinkle two",
      "undefined higher, undefined lower, undefined higher",
    ]
  `);
});

test('a mixed step offers each question its own answers', () => {
  const bench = new Bench(rules, rules.start(read({ step: 'mixed-1' }), 7));
  const { answers } = bench.playOut(nextMove);
  expect(bench.cues.filter((cue) => cue === SAY_TASK)).toHaveLength(11);
  expect(answers.slice(0, 4).map(({ puzzle }) => puzzle)).toEqual([
    'touch',
    'swell',
    'drift',
    'touch',
  ]);
  expect(answers.filter(({ answer, chosen }) => answer === chosen)).toHaveLength(11);
});

test('every question on a piece is about the same performance', () => {
  const { answers } = playOut({ mode: 'sample', step: 'a-piece' });
  expect(new Set(answers.map((each) => JSON.stringify(quiz.play(each)))).size).toBe(1);
  expect(new Set(answers.map(({ puzzle }) => puzzle)).size).toBe(5);
});

test('the scene is the same whatever the hidden answer', () => {
  for (const { id } of STEPS)
    for (const phase of ['playing', 'asking']) {
      const state = { ...rules.start(read({ step: id }), 3), phase, notesHeard: 2 };
      const [one, other] = state.choices.map((answer) =>
        caseViewOf({ ...state, question: { ...state.question, answer } }),
      );
      expect(one, id).toEqual(other);
    }
});

test('a parent is told that a clue is heard only on evidence', () => {
  const answered = (moodRight) => ({ measure: { moodAsked: 11, moodRight } });
  const heard = (marks) => cluesHeard(marks).flatMap(({ clue, isHeard }) => (isHeard ? clue : []));
  expect(heard([])).toEqual([]);
  expect(heard([7, 8, 6].map(answered))).toEqual([]);
  expect(heard([10, 9].map(answered))).toEqual(['mood']);
  expect(heard(passing('touch-1'))).toEqual(['touch']);
  expect(rules.record(playOut(read({ clue: 'mood' }))).measure).toEqual({
    ...answered(11).measure,
    worth: 2,
  });
  const short = { step: 'touch-1', grade: 'good', measure: { worth: 0.38 } };
  expect(heard(Array(6).fill(short))).toEqual([]);
});
