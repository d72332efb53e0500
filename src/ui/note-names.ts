import { msg, str } from '@lit/localize';
import { MIDDLE_C, OCTAVE } from '../core/pitch.ts';

const LETTERS = ['C', 'C♯', 'D', 'D♯', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'A♯', 'B'];

export const noteLetter = (pitch: number): string => LETTERS[pitch % OCTAVE] ?? '';

/** A key from C4 to C6, in words that need no musical training. */
export function noteName(pitch: number): string {
  const letter = noteLetter(pitch);
  if (pitch >= MIDDLE_C + 2 * OCTAVE) return msg(str`top ${letter}`);
  return pitch >= MIDDLE_C + OCTAVE ? msg(str`high ${letter}`) : letter;
}
