import type { Hint } from '../../core/game-view.ts';
import { hidesNumbers } from './rules/options.ts';
import { canPress, type DanceState } from './rules/state.ts';

const PADS = { element: 'dance-pads', selector: 'button' };
const MOVES_MIMED = 4;

/** Player 1's next moves, where the strip shows them anyway. Otherwise every pad alike. */
export function danceHint(state: DanceState): Hint | undefined {
  if (!canPress(state, 0)) return undefined;
  const { options, pattern, dancers } = state;
  if (options.mode === 'solo' || hidesNumbers(options)) return { ...PADS, kind: 'point' };
  const [{ place }] = dancers;
  return {
    ...PADS,
    kind: 'demonstrate',
    places: pattern.slice(place, place + MOVES_MIMED).map((move) => move - 1),
  };
}
