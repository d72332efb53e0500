// Plays any quiz from its declaration, for the conformance suite and for the games' own tests.
import fc from 'fast-check';
import { Random } from '../../src/core/random.ts';
import { isRight, stepOf } from '../../src/listening/rules/quiz/quiz.ts';

const answer = (choice) => ({ type: 'answer', choice });

export function quizPlayer(quiz) {
  const choicesAt = (step) => quiz.choices(step, new Random(0));
  const everyChoice = new Set([undefined, ...quiz.steps].flatMap(choicesAt));
  const wrongChoice = ({ choices, question }) =>
    choices.find((choice) => choice !== quiz.answerTo(question));
  return {
    steps: quiz.steps,
    routes: fc.record(
      {
        step: fc.constantFrom(
          '1',
          '3',
          '0',
          '99',
          'next',
          'far',
          ...quiz.steps.map(({ id }) => id),
        ),
        mode: fc.constantFrom('practice', 'practice', 'check', 'round', 'exam'),
      },
      { requiredKeys: [] },
    ),
    actions: fc.oneof(
      fc.constantFrom({ type: 'hear-again' }, ...choicesAt().map(answer)),
      fc.constantFrom(...[...everyChoice].map(answer)),
    ),
    nextMove: ({ phase, question }) =>
      phase === 'asking' ? answer(quiz.answerTo(question)) : undefined,
    wrongMove: (state) => (state.phase === 'asking' ? answer(wrongChoice(state)) : undefined),
    movesOf: ({ places }, { choices }) => places.map((place) => answer(choices[place])),
    mistakesIn: ({ answers }) => answers.filter((each) => !isRight(quiz, each)).length,
    withOtherAnswer(state) {
      const { isSeen, repeats } = state.question;
      const other = quiz.example(wrongChoice(state), stepOf(quiz, state.options));
      return isSeen ? state : { ...state, question: { ...other, isSeen, repeats } };
    },
  };
}
