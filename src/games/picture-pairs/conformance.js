import fc from 'fast-check';
import { LEVELS, SETS } from './rules/options.ts';
import { routesOf } from '../../../test/support/route-options.ts';

export {
  perfectTap as nextMove,
  withOtherDeal as withOtherAnswer,
} from '../../../test/support/pairs-moves.ts';

export const routes = routesOf({ level: LEVELS, set: SETS, clock: ['on', 'off'], players: [1, 2] });

export const actions = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.integer({ min: -1, max: 36 }).map((place) => ({ type: 'tap', place })),
  },
  { weight: 1, arbitrary: fc.constant({ type: 'lay-out', columns: 2 }) },
);
