import fc from 'fast-check';
import { BOARD_INSTRUMENTS, LEVELS, PAIR_COUNTS, SPACINGS } from './rules/board.ts';
import { withOtherDeal } from '../../../test/support/pairs-moves.ts';
import { routesOf } from '../../../test/support/route-options.ts';

export { rightMove as nextMove } from '../../../test/support/pairs-moves.ts';

export function withOtherAnswer(state) {
  const { quiz } = state;
  if (!quiz) return withOtherDeal(state);
  const question = { ...quiz.question, sought: (quiz.question.sought + 1) % 3 };
  return { ...withOtherDeal(state), quiz: { ...quiz, question } };
}

export const routes = routesOf({
  level: LEVELS,
  pairs: PAIR_COUNTS,
  spacing: SPACINGS,
  instrument: BOARD_INSTRUMENTS,
  step: ['next', 'none', '2', '28', 'duet-tones', 'tunes-close', 'octaves-tones'],
});

const ofType = (type, fields) => fc.record({ type: fc.constant(type), ...fields });

export const actions = fc.oneof(
  { weight: 8, arbitrary: ofType('tap', { place: fc.integer({ min: -1, max: 24 }) }) },
  { weight: 1, arbitrary: ofType('switch-level', { level: fc.constantFrom(...LEVELS) }) },
  { weight: 2, arbitrary: ofType('choose', { card: fc.integer({ min: -1, max: 3 }) }) },
  { weight: 1, arbitrary: ofType('hear-again', {}) },
  { weight: 1, arbitrary: ofType('lay-out', { columns: fc.constant(2) }) },
);

export { PATH_STEPS as steps } from './rules/steps.ts';
