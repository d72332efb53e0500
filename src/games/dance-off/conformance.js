import fc from 'fast-check';
import * as options from './rules/options.ts';
import { routesOf } from '../../../test/support/route-options.ts';
import { rightMove, wrongMove } from '../../../test/unit/dance-off/dancing.ts';

export const routes = routesOf({
  mode: options.MODES,
  rounds: options.ROUND_COUNTS,
  patterns: options.GROWTHS,
  moves: options.MOVE_COUNTS,
  checkpoints: options.SWITCH,
  numbers: options.SWITCH,
  headstart: options.HEAD_STARTS,
  strength: options.STRENGTHS,
  curtain: options.SWITCH,
});

const press = fc.record({
  type: fc.constant('press'),
  seat: fc.constantFrom(0, 1),
  move: fc.integer({ min: 1, max: 6 }),
  isDouble: fc.boolean(),
});

export const actions = fc.oneof(
  { weight: 8, arbitrary: press },
  { weight: 1, arbitrary: fc.constant({ type: 'watch-again' }) },
);

/** A Solo ends with a mistake, which this player makes at five moves. */
export function nextMove(state) {
  if (state.phase !== 'open') return undefined;
  const isTired = state.options.mode === 'solo' && state.pattern.length >= 5;
  return isTired ? wrongMove(state, 0) : rightMove(state, 0);
}

export const movesOf = ({ places }) =>
  places.map((place) => ({ type: 'press', seat: 0, move: place + 1 }));

export const mistakesIn = ({ dancers }) => dancers[0].slips;

/** The pattern is hidden in Solo, and in a race without numbers. */
export function withOtherAnswer(state) {
  const { mode, numbers, moves } = state.options;
  if (mode !== 'solo' && numbers === 'on') return state;
  return { ...state, pattern: state.pattern.map((move) => (move % moves) + 1) };
}
