import { MOVES, type Move } from './rules/patterns.ts';
import { SEATS, type Seat } from './rules/state.ts';

/** Places on the keyboard, whatever its layout. K and L are near the arrows and rarely move. */
const KEY_CODES: Record<Seat, readonly string[]> = {
  0: ['Digit1', 'Digit2', 'Digit3', 'Digit4', 'Digit5', 'Digit6'],
  1: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'KeyK', 'KeyL'],
};

/** A move's key, as `aria-keyshortcuts` spells it. */
export const keyName = (seat: Seat, move: Move): string =>
  KEY_CODES[seat][move - 1]?.replace(/^(Digit|Key)/, '') ?? '';

/** Shift is allowed, because some layouts need it for digits. The rest belong to the browser. */
export function pressOf(event: KeyboardEvent): { seat: Seat; move: Move } | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const code = event.code.replace(/^Numpad/, 'Digit');
  for (const seat of SEATS) {
    const move = MOVES[KEY_CODES[seat].indexOf(code)];
    if (move) return { seat, move };
  }
  return undefined;
}
