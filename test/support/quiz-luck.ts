// What guessing comes to at a quiz's step, worked out exactly through the real rules and ladder.
import { chanceOfAtLeast, total } from '../../src/core/maths.ts';
import { isWin, talliesOf } from '../../src/learning/ladder.ts';
import { questionCount } from '../../src/listening/rules/quiz/results.ts';
import { quizRules } from '../../src/listening/rules/quiz/rules.ts';

/** `passes` is the chance that so many tries pass the step by their wins. */
export function luckAt(quiz, options, tries) {
  const rules = quizRules(quiz);
  const state = rules.start(options, 1);
  const { question, choices } = state;
  const right = quiz.answerTo(question);
  const wrong = choices.find((choice) => choice !== right);
  const guesses = Array(questionCount(quiz, state)).fill(1 / choices.length);
  const wins = guesses.flatMap((_, misses) => {
    const answers = guesses.map((_, at) => ({ ...question, chosen: at < misses ? wrong : right }));
    const { step, grade, measure } = rules.record({ ...state, answers });
    const hits = guesses.length - misses;
    const better = misses === 0 ? 0 : chanceOfAtLeast(hits + 1, guesses);
    const chance = chanceOfAtLeast(hits, guesses) - better;
    return isWin(grade) ? { play: { step, grade, measure, purpose: 'work' }, chance } : [];
  });
  const lost = 1 - total(wins.map(({ chance }) => chance));
  const ladder = { steps: quiz.steps.filter(({ id }) => id === options.step) };
  function passing(won, left) {
    if (talliesOf(ladder, won)[0].isPassed) return 1;
    if (left === 0) return 0;
    const onward = wins.map(({ play, chance }) => chance * passing([...won, play], left - 1));
    return total(onward) + lost * passing(won, left - 1);
  }
  return { missesAllowed: wins.length - 1, passes: passing([], tries) };
}
