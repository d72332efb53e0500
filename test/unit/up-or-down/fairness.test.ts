// Nothing but the way that the pitch moves may give an answer away.
import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { isWin } from '../../../src/learning/ladder.ts';
import { pitchesOf, play } from '../../../src/games/up-or-down/rules/phrases.ts';
import { drawQuestion } from '../../../src/games/up-or-down/rules/questions.ts';
import { rules } from '../../../src/games/up-or-down/rules/rules.ts';
import { STEPS } from '../../../src/games/up-or-down/rules/steps.ts';
import {
  eyesOnly,
  louderIsUp,
  playUpOrDown,
  secondNoteOnly,
} from '../../support/direction-listeners.ts';

const practise = (step) => rules.readOptions({ step });
const BY_EAR = STEPS.filter(({ isLesson }) => !isLesson);
const CHECK = rules.readOptions({ mode: 'check' });

/** The same question, dealt by the same dice, for each of the choices in turn. */
function withEachAnswer(options, seed) {
  const state = rules.start(options, seed);
  const step = STEPS.find(({ id }) => id === options.step);
  return state.choices.map((shape) => {
    const dice = new Random(seed);
    const pick = dice.pick.bind(dice);
    dice.pick = (items) => (items.includes(shape) ? shape : pick(items));
    const question = drawQuestion({ ...state, step, value: state.question.gapCents, random: dice });
    return { question, phrase: play(question, step) };
  });
}

const withoutPitch = ({ phrase }) =>
  phrase.map(({ sound, ...beat }) => ({
    ...beat,
    ...sound,
    ...{ pitch: 0, glideTo: sound?.glideTo && 0, recordedNear: 0 },
  }));

test.each([...BY_EAR.map(({ id }) => [id, practise(id)]), ['the check', CHECK]])(
  'in %s, the last note, the levels, the lengths and the timing do not depend on the answer',
  (_, options) => {
    for (let seed = 0; seed < 10; seed++) {
      const [first, ...others] = withEachAnswer(options, seed);
      for (const other of others) {
        const pitches = pitchesOf(other.question);
        expect(other.question.shape).not.toBe(first.question.shape);
        expect(pitches.at(-1)).toBeCloseTo(pitchesOf(first.question).at(-1), 9);
        expect(pitches.filter((pitch) => pitch < 60 || pitch > 88)).toEqual([]);
        expect(withoutPitch(other)).toEqual(withoutPitch(first));
        const notes = other.phrase.filter(({ sound }) => sound?.pitch);
        expect(new Set(notes.map(({ sound }) => sound.recordedNear)).size).toBe(1);
      }
    }
  },
);

test.each([
  ['hears nothing', eyesOnly, ['glide-1200', 'level-500', 'three-500']],
  ['judges only the second note', secondNoteOnly, ['two-1200']],
  ['takes loud for up', louderIsUp, ['loud-700']],
])('a player who %s passes under one run of six tries in twenty', (_, listener, ids) => {
  const random = new Random(1);
  for (const id of ids) {
    const wins = () => isWin(rules.record(playUpOrDown(practise(id), listener, random)).grade);
    const passes = () => Array.from({ length: 6 }, wins).filter(Boolean).length >= 2;
    expect(Array.from({ length: 60 }, passes).filter(Boolean).length, id).toBeLessThan(3);
  }
});
