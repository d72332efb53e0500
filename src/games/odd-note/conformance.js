import fc from 'fast-check';

export { rightAnswer as nextMove } from '../../../test/support/odd-note-moves.ts';

export const routes = fc.constant({});

export const actions = fc.constantFrom(
  { type: 'hear-again' },
  ...[0, 1, 2].map((bird) => ({ type: 'answer', bird })),
);

export const withOtherAnswer = (state) => ({
  ...state,
  question: { ...state.question, oddBird: (state.question.oddBird + 1) % 3 },
});
