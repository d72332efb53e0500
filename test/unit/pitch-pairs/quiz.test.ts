import { describe, expect, test } from 'vitest';
import { FANFARE } from '../../../src/music/fanfare.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { answerQuestions, clearBoard } from '../../support/pairs-moves.ts';
import { stepOptions } from '../../support/pitch-steps.ts';
import { Bench } from '../../support/rules-bench.ts';

const begin = (id = 'thirds', changes = {}) =>
  new Bench(rules, rules.start(stepOptions(id, changes), 7));
const notesOf = ({ phrase }) => phrase.filter(({ sound }) => sound?.voice === 'trumpet');

describe('a question', () => {
  test('plays the note to find and then each card, all alike but for pitch', () => {
    const { cues, state } = clearBoard(begin());
    const { cards, sought } = state.quiz.question;
    const sounds = notesOf(cues.at(-1)).map(({ sound }) => sound);
    expect(sounds.map(({ pitch }) => pitch)).toEqual([cards[sought], ...cards]);
    expect(new Set(sounds.map((sound) => JSON.stringify({ ...sound, pitch: 0 }))).size).toBe(1);
  });

  test('of a first step repeats the note before every card', () => {
    const { cues, state } = clearBoard(begin('fifths-reminded'));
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

  test('roves, so that no card can be known by its own pitch', () => {
    const { answers } = answerQuestions(clearBoard(begin()), 'yyyyyy').state.quiz;
    expect(new Set(answers.map(({ cards }) => Math.min(...cards))).size).toBeGreaterThan(3);
  });

  test('gives way to another after a pause, and is not scored', () => {
    const bench = clearBoard(begin());
    const { question } = bench.state.quiz;
    bench.pauseAndResume();
    expect(bench.state.quiz).toMatchObject({ phase: 'playing', heard: 0, answers: [] });
    expect(bench.state.quiz.question).not.toEqual(question);
  });
});

describe('the answers that are logged for the estimate', () => {
  const logged = (...game) =>
    rules.record(answerQuestions(clearBoard(begin(...game)), 'yn').state).answers;

  test.each([
    ['thirds', 400],
    ['four-quarter-tones', 50],
  ])('are those of %s, even if the game is left', (id, cents) => {
    expect(logged(id)).toEqual({ values: [cents, cents], right: [true, false] });
  });

  // prettier-ignore
  test.each([
    'two-coloured-find', 'fifths-reminded', 'fifths-short-wait', 'fourths-bird', 'four-steps-piano',
    'tunes-leaping', 'duet-fifths', 'octaves-thirds',
  ])('are never those of %s', (id) => expect(logged(id)).toBeUndefined());
});

describe('the grade', () => {
  test.each([
    ['yyyyyy', 'flawless', 3, 'won'],
    ['nyyyyyny', 'good', 3, 'won'],
    ['yyyynnn', 'fair', 2, 'done'],
    ['yynynn', 'struggle', 1, 'done'],
    ['nnn', 'struggle', 1, 'done'],
  ])('of %s is %s, with %i stars, and comes only at the end', (answers, grade, stars, result) => {
    const bench = answerQuestions(clearBoard(begin()), answers.slice(0, -1));
    expect(rules.outcome(bench.state)).toBeUndefined();
    expect(rules.record(bench.state).grade).toBeUndefined();
    expect(bench.cues).not.toContain(FANFARE);

    answerQuestions(bench, answers.slice(-1));
    expect(rules.outcome(bench.state)).toMatchObject({ result, stars });
    expect(rules.outcome(bench.state).score?.value).toBe(result === 'won' ? 3 : undefined);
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
});
