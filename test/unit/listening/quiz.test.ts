// What every quiz gets from the kit, checked on each game that is one.
import { describe, expect, test } from 'vitest';
import { mean } from '../../../src/core/maths.ts';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { optionsOnLadder } from '../../../src/listening/rules/ladder-game.ts';
import { quizCourse } from '../../../src/listening/rules/quiz/course.ts';
import { quizRules } from '../../../src/listening/rules/quiz/rules.ts';
import { canSkip } from '../../../src/listening/rules/quiz/showing.ts';
import { luckAt } from '../../support/quiz-luck.ts';
import { quizPlayer } from '../../support/quiz-player.ts';
import { Bench } from '../../support/rules-bench.ts';

const QUIZZES = Object.entries(
  import.meta.glob('../../../src/games/*/rules/quiz.ts', { eager: true }),
).flatMap(([path, { quiz }]) => (quiz ? { id: path.split('/').at(-3), quiz } : []));

const aged = (age) => ({ ...NEW_LEARNER, age });
/** As long as the school's four-year-old takes. */
const SECONDS_TO_ANSWER = 1.7;

test('Odd Note and Up or Down are quizzes', () => {
  expect(QUIZZES.map(({ id }) => id)).toEqual(expect.arrayContaining(['odd-note', 'up-or-down']));
});

describe.each(QUIZZES)('$id', ({ quiz }) => {
  const [rules, course] = [quizRules(quiz), quizCourse(quiz)];
  const { nextMove, wrongMove } = quizPlayer(quiz);

  /** `isRight(state)` says how each question is answered. */
  function play(options, isRight, seed = 1) {
    const bench = new Bench(rules, rules.start(options, seed));
    const phases = new Set();
    while (!rules.outcome(bench.state)) {
      phases.add(bench.state.phase);
      const { state } = bench;
      if (state.phase === 'asking') bench.act((isRight(state) ? nextMove : wrongMove)(state));
      bench.wait(20);
    }
    const { state, elapsedMs } = bench;
    const seconds = elapsedMs / 1000 + SECONDS_TO_ANSWER * state.answers.length;
    return { state, seconds, wasShown: phases.has('demonstrating'), ...rules.record(state) };
  }

  test('a link shows each kind of question before it is asked, and two of four pictures', () => {
    for (const { id } of quiz.steps) {
      const bench = new Bench(rules, rules.start({ mode: 'practice', step: id }, 1));
      const shown = new Set();
      while (!rules.outcome(bench.state)) {
        const { phase, example, choices } = bench.state;
        if (phase === 'demonstrating') shown.add(example);
        if (phase === 'asking') {
          const met = choices.filter((choice) => shown.has(choice));
          expect(met, id).toHaveLength(choices.length === 4 ? 2 : choices.length);
          bench.act(nextMove(bench.state));
        }
        bench.wait(500);
      }
    }
  });

  test('an example can be skipped once an answer has been shown, and the same question follows', () => {
    const start = rules.start(rules.readOptions({}), 1);
    const bench = new Bench(rules, start);
    while (!canSkip(bench.state)) bench.wait(10);
    expect(bench.state).toMatchObject({ example: start.choices[0], isPointing: true });
    bench.act({ type: 'demonstrated' });
    expect(bench.state).toMatchObject({ phase: 'playing', question: start.question });
    expect(canSkip(bench.state)).toBe(false);
  });

  const fourInFive = ({ answers }) => answers.length % 5 !== 2;
  const roundFor = (marks, age) =>
    course.activity('check', [{ step: 'won before', grade: 'good' }, ...marks], aged(age));

  /** A round a day, by a child who hears any gap of this many cents and guesses at the rest. */
  function rounds(days, cents, random) {
    const marks = [];
    const hears = ({ question, choices }) =>
      quiz.measure(question) >= cents || random.next() < 1 / choices.length;
    for (let day = 10; day < 10 + days; day++) {
      const played = play(roundFor(marks, 8).options, hears, random.below(2 ** 32));
      marks.push({ ...played, day: `2025-01-${day}` });
    }
    return marks;
  }

  if (quiz.scale)
    describe('its round', () => {
      test('a round is a dozen standard questions, with no step, and three stars however it went', () => {
        const { state, step, grade, level, answers } = play(roundFor([], 8).options, () => false);
        expect([step, grade, level]).toEqual([undefined, undefined, 'round']);
        expect(answers.right).toEqual(Array(12).fill(false));
        expect(rules.outcome(state)).toEqual({ result: 'done', score: null, stars: 3 });
      });

      test('a round starts from the estimate and stays near the edge, with every fourth question easy', () => {
        for (const cents of [30, 200]) {
          const [first, ...later] = rounds(6, cents, new Random(cents));
          expect([first.wasShown, later[0].wasShown]).toEqual([true, false]);
          for (const { answers } of later.slice(2)) {
            const doublings = answers.values.map((value) => Math.log2(value / cents));
            const [easy, rest] = [true, false].map((is) =>
              doublings.filter((_, index) => (index % 4 === 0) === is),
            );
            expect(Math.min(...easy)).toBeGreaterThan(1);
            expect(Math.abs(mean(rest))).toBeLessThan(0.8);
          }
        }
      });

      test('a question that is cut short takes no answer, and one that is left keeps those given', () => {
        const bench = new Bench(
          rules,
          rules.start(roundFor(rounds(1, 50, new Random(1)), 8).options, 1),
        );
        bench.wait(9000);
        bench.act(nextMove(bench.state));
        bench.wait(2000);
        const early = { type: 'answer', choice: bench.state.choices[0] };
        bench.act(early);
        bench.pauseAndResume();
        bench.act(early);
        expect(bench.state).toMatchObject({ phase: 'playing', question: { repeats: 1 } });
        expect(rules.record(bench.state).answers.right).toEqual([true]);
      });

      test('a link with a seed deals the same round to every child', () => {
        const route = { mode: 'round', seed: '7' };
        expect(rules.readOptions(route, rounds(2, 50, new Random(1)), NEW_LEARNER)).toEqual(
          rules.readOptions(route, [], NEW_LEARNER),
        );
      });
    });

  const stepsFor = (age) =>
    quiz.steps.map((_, index) => optionsOnLadder(course.ladder, [], aged(age), index));

  test('a four-year-old’s plays last about a minute, and a lesson is told how long', () => {
    const steps = stepsFor(4).map((options) => ({
      options,
      seconds: course.ladder.secondsOf(options),
    }));
    for (const { options, seconds } of [roundFor([], 4) ?? [], steps].flat()) {
      const taken = mean(
        (quiz.typical ? [1, 2, 3] : [1]).map((seed) => play(options, fourInFive, seed).seconds),
      );
      expect(taken, options.step).toBeLessThan(70);
      expect(Math.abs(seconds / taken - 1), options.step).toBeLessThan(0.1);
    }
  });

  if (quiz.steps.length === 0) return;

  test('at any age a step allows a miss, and luck passes it in under 1% of runs of six tries', () => {
    for (const options of [...stepsFor(4), ...stepsFor(8)]) {
      if (quiz.steps.find(({ id }) => id === options.step).isLesson) continue;
      const { missesAllowed, passes } = luckAt(quiz, options, 6);
      expect(missesAllowed, options.step).toBeGreaterThan(0);
      expect(passes, options.step).toBeGreaterThan(0);
      expect(passes, options.step).toBeLessThan(0.01);
    }
  });

  test('missing every question wins no step', () => {
    for (const options of stepsFor(4)) {
      const { state, grade } = play(options, () => false);
      expect([grade, rules.outcome(state).result], options.step).toEqual(['struggle', 'done']);
    }
  });

  test('a kind of question is shown first until the child has won it', () => {
    const index = quiz.steps.length - 1;
    const after = (grade) =>
      optionsOnLadder(course.ladder, [{ step: quiz.steps[index].id, grade }], aged(8), index);
    expect(play(after('fair'), () => true).wasShown).toBe(true);
    expect(play(after('good'), () => true).wasShown).toBe(false);
  });
});
