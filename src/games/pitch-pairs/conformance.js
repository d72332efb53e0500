import fc from 'fast-check';
import { BOARD_INSTRUMENTS, LEVELS, PAIR_COUNTS, SPACINGS } from './rules/board.ts';
import { routesOf } from '../../../test/support/route-options.ts';

export {
  perfectTap as nextMove,
  withOtherDeal as withOtherAnswer,
} from '../../../test/support/pairs-moves.ts';

export const routes = routesOf({
  level: LEVELS,
  pairs: PAIR_COUNTS,
  spacing: SPACINGS,
  instrument: BOARD_INSTRUMENTS,
  step: ['next', 'none', 'other'],
});

const ofType = (type, fields) => fc.record({ type: fc.constant(type), ...fields });

export const actions = fc.oneof(
  { weight: 8, arbitrary: ofType('tap', { place: fc.integer({ min: -1, max: 24 }) }) },
  { weight: 1, arbitrary: ofType('switch-level', { level: fc.constantFrom(...LEVELS) }) },
  { weight: 1, arbitrary: ofType('lay-out', { columns: fc.constant(2) }) },
);

export { PATH_STEPS as steps } from './rules/steps.ts';
