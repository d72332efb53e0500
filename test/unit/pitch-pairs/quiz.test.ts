import { describe, expect, test } from 'vitest';
import { FANFARE } from '../../../src/music/fanfare.ts';
import { optionsForStep } from '../../../src/games/pitch-pairs/rules/path.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { indexOfStep } from '../../../src/games/pitch-pairs/rules/steps.ts';
import { answerQuestions, clearBoard } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

function begin(id = 'thirds', changes = {}) {
  const options = {
    ...optionsForStep(indexOfStep(id), [], null),
    hasPassedByEar: true,
    ...changes,
  };
  return new Bench(rules, rules.start(options, 7));
}
const notesOf = ({ phrase }) => phrase.filter(({ sound }) => sound?.voice === 'trumpet');

describe('a question', () => {
  test('plays the note to find and then each card, all alike but for pitch', () => {
    const { cues, state } = clearBoard(begin());
    const { cards, sought } = state.quiz.question;
    const sounds = notesOf(cues.at(-1)).map(({ sound }) => sound);
    expect(sounds.map(({ pitch }) => pitch)).toEqual([cards[sought], ...cards]);
    expect(new Set(sounds.map((sound) => JSON.stringify({ ...sound, pitch: 0 }))).size).toBe(1);
  });

  test.each([
    ['a first step', 'fifths-reminded', {}],
    ['a helped step', 'fifths-long-wait', { isHelped: true }],
  ])('of %s repeats the note before every card', (_name, id, changes) => {
    const { cues, state } = clearBoard(begin(id, changes));
    const { cards, sought } = state.quiz.question;
    expect(notesOf(cues.at(-1)).map(({ sound }) => sound.pitch)).toEqual(
      cards.flatMap((card) => [cards[sought], card]),
    );
  });

  test.each([
    ['fifths', 0.6],
    ['fifths-short-wait', 2],
    ['fifths-long-wait', 3.5],
  ])('of %s must be remembered for %d s', (id, seconds) => {
    const [first, second] = notesOf(clearBoard(begin(id)).cues.at(-1));
    expect(second.at - first.at - first.sound.seconds).toBeCloseTo(seconds);
  });

  test('takes a card from the moment that it sounds, and only one', () => {
    const bench = clearBoard(begin());
    const [, firstCard] = notesOf(bench.act({ type: 'hear-again' })[0]);
    bench.wait(firstCard.at * 1000 - 20);
    bench.act({ type: 'choose', card: 0 });
    expect(bench.state.quiz.answers).toEqual([]);
    bench.wait(40);
    for (const card of [1, 0, 0]) bench.act({ type: 'choose', card });
    expect(bench.state.quiz.answers).toMatchObject([{ chosen: 0 }]);
  });

  test('is put again after a pause', () => {
    const bench = clearBoard(begin());
    const asked = bench.cues.at(-1);
    bench.pauseAndResume();
    expect(bench.state.quiz).toMatchObject({ phase: 'playing', heard: 0 });
    expect(bench.cues.slice(-2)).toEqual([asked, asked]);
  });
});

describe('the grade', () => {
  test.each([
    ['yyyyyy', 'flawless', 3],
    ['nyyyyyny', 'good', 3],
    ['yyyynnn', 'fair', 2],
    ['yynynn', 'struggle', 1],
  ])('of %s is %s, with %i stars, and comes only at the end', (answers, grade, stars) => {
    const bench = answerQuestions(clearBoard(begin()), answers.slice(0, -1));
    expect(rules.outcome(bench.state)).toBeUndefined();
    expect(rules.record(bench.state).grade).toBeUndefined();
    expect(bench.cues).not.toContain(FANFARE);

    answerQuestions(bench, answers.slice(-1));
    expect(rules.outcome(bench.state)).toMatchObject({ result: 'won', stars });
    expect(bench.cues.at(-1)).toBe(FANFARE);
    const { detail, ...record } = rules.record(bench.state);
    expect(record).toMatchObject({ step: 'thirds', grade });
    expect(detail.sought.map((face, n) => (face === detail.chosen[n] ? 'y' : 'n')).join('')).toBe(
      answers,
    );
  });

  test('is still a win after touching Easy, which colours no question', () => {
    const bench = begin();
    bench.act({ type: 'switch-level', level: 'easy' });
    expect(clearBoard(bench).state.quiz.coloured).toEqual([]);
    expect(rules.record(answerQuestions(bench, 'yyyyyy').state).grade).toBe('good');
  });

  test('of a helped play goes to the step’s helped form', () => {
    const bench = answerQuestions(clearBoard(begin('thirds', { isHelped: true })), 'yyyy');
    expect(rules.record(bench.state)).toMatchObject({
      step: 'thirds:helped',
      level: 'medium:thirds',
    });
  });
});
