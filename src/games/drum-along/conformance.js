import fc from 'fast-check';
import { taskOf } from './rules/options.ts';
import { timeIn, turnOpensAt } from './rules/phrases.ts';
import { pieceInHand } from './rules/state.ts';
import { STEPS } from './rules/steps.ts';

export const steps = STEPS;

export const routes = fc.record(
  {
    step: fc.constantFrom('1', '3', '0', '99', 'nowhere', ...STEPS.map(({ id }) => id)),
    mode: fc.constantFrom('practice', 'practice', 'practice', 'beat', 'echo', 'polka'),
  },
  { requiredKeys: [] },
);

export const actions = fc.constantFrom(...Array(9).fill({ type: 'tap' }), { type: 'hear-again' });

export function nextMove(state) {
  const [task, piece] = [taskOf(state.options), pieceInHand(state)];
  if (state.phase !== 'asking') return undefined;
  if (task.kind === 'bang') return { type: 'tap' };
  const place = piece.places[state.taps.length];
  if (place === undefined) return undefined;
  const echoed = turnOpensAt(piece) + 0.5 + place * piece.beatSeconds;
  return { type: 'tap', at: task.kind === 'beat' ? timeIn(piece, task)(place) : echoed };
}

/** The hand only ever points at the drum. */
export const withOtherAnswer = (state) => ({ ...state, pieces: [...state.pieces].reverse() });
