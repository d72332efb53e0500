import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { isWin } from '../../../src/learning/ladder.ts';
import { path } from '../../../src/games/pitch-pairs/rules/path.ts';
import { drawQuestion, FINDS, newQuiz } from '../../../src/games/pitch-pairs/rules/quiz.ts';
import { gradeOf } from '../../../src/games/pitch-pairs/rules/results.ts';
import { plainStep } from '../../../src/listening/rules/ladder-game.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import {
  HALF_A_YEAR,
  placeAfterGames,
  shareOfRunsPassed,
  STEPS_BY_EAR,
} from '../../bench/pitch-pairs.ts';
import { clearBoard } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';
import { NO_EAR, ORDINARY } from '../../support/simulated-players.ts';

const [FIRST_BY_EAR] = STEPS_BY_EAR;
const cleared = (options) => clearBoard(new Bench(rules, rules.start(options, 1))).state;

/** The exact chance of a win when each answer is right one time in three. */
function luck(state) {
  const grade = gradeOf(state);
  if (grade) return Number(isWin(grade));
  const after = (chosen) =>
    luck({
      ...state,
      quiz: { ...state.quiz, answers: [...state.quiz.answers, { sought: 0, chosen }] },
    });
  return after(0) / 3 + (2 * after(1)) / 3;
}

const chanceOfTwoWins = (each, plays) =>
  1 - (1 - each) ** plays - plays * each * (1 - each) ** (plays - 1);

test('on every step that counts, a perfect board and luck pass under 1% of runs of six', () => {
  for (const index of STEPS_BY_EAR) {
    const state = cleared(plainStep(path, index));
    expect(state.quiz.coloured).toEqual([]);
    expect(chanceOfTwoWins(luck(state), 6)).toBeLessThan(0.01);
  }
});

test('half a year of luck, all spent on one step, earns a first step by ear under 2% of the time', () => {
  const each = luck(cleared({ ...plainStep(path, FIRST_BY_EAR), finds: FINDS.most }));
  expect(chanceOfTwoWins(each, HALF_A_YEAR)).toBeLessThan(0.02);
});

test('the answer is as likely in each place, wherever the last one was', () => {
  const options = plainStep(path, FIRST_BY_EAR);
  const counts = Array(9).fill(0);
  let last = newQuiz(options, 1, []);
  for (let draw = 0; draw < 4500; draw++) {
    const next = { ...last, ...drawQuestion(options, last) };
    counts[3 * last.question.sought + next.question.sought]++;
    last = next;
  }
  expect(counts.filter((count) => Math.abs(count - 500) > 70)).toEqual([]);
});

test('a player with perfect memory and no ear passes under 5% of its runs of six tries', () => {
  expect(shareOfRunsPassed(FIRST_BY_EAR, 150, new Random(1))).toBeLessThan(0.05);
});

test('in half a year it finishes the lessons and no more', () => {
  const { passed } = placeAfterGames(NO_EAR, HALF_A_YEAR, new Random(1));
  expect(passed.lastIndexOf(true)).toBe(FIRST_BY_EAR - 1);
});

test('a player who listens passes steps by ear within twenty games', () => {
  expect(placeAfterGames(ORDINARY, 20, new Random(1)).passedByEar).toBeGreaterThan(FIRST_BY_EAR);
});
