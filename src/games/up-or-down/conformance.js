import fc from 'fast-check';
import { SHAPES } from './rules/shapes.ts';
import { STEPS } from './rules/steps.ts';

export const steps = STEPS;

export const routes = fc.record(
  {
    step: fc.constantFrom('1', '3', 'next', '0', '99', 'nowhere', ...STEPS.map(({ id }) => id)),
    mode: fc.constantFrom('practice', 'practice', 'check', 'round', 'exam'),
  },
  { requiredKeys: [] },
);

const answer = (shape) => ({ type: 'answer', choice: shape });

export const actions = fc.oneof(
  fc.constantFrom({ type: 'hear-again' }, answer('u'), answer('d')),
  fc.constantFrom(...SHAPES.map(answer)),
);

export const nextMove = ({ phase, question }) =>
  phase === 'asking' ? answer(question.shape) : undefined;

export const movesOf = ({ places }, { choices }) => places.map((place) => answer(choices[place]));

export const mistakesIn = ({ answers }) =>
  answers.filter(({ shape, chosen }) => shape !== chosen).length;

export function withOtherAnswer(state) {
  const { question, choices } = state;
  const shape = choices.find((choice) => choice !== question.shape);
  return question.isSeen ? state : { ...state, question: { ...question, shape } };
}
