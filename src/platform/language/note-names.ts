import { msg, str } from '@lit/localize';
import { aboutLanguage, type NoteNaming } from './languages.ts';
import { MIDDLE_C, OCTAVE } from '../../music/pitch.ts';
import { pageLanguage } from './format.ts';

/** For each key of an octave, the white key that it is named after. */
const WHITE_KEY = [0, 0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6];

let chosenNaming: NoteNaming | null = null;

/** With null, the names follow the language. */
export function chooseNoteNaming(naming: NoteNaming | null): void {
  chosenNaming = naming;
}

/** The names of the seven white keys, with spaces between them. */
export const scaleIn = (naming: NoteNaming): string =>
  ({
    letters: 'C D E F G A B',
    german: 'C D E F G A H',
    solfege: msg('Do Re Mi Fa Sol La Si', { desc: 'Seven names with one space between each.' }),
  })[naming];

export function noteLetter(pitch: number): string {
  const naming = chosenNaming ?? aboutLanguage(pageLanguage()).notes;
  const key = pitch % OCTAVE;
  const name = scaleIn(naming).split(' ')[WHITE_KEY[key] ?? 0] ?? '';
  const isSharp = WHITE_KEY[key] === WHITE_KEY[key - 1];
  if (!isSharp) return name;
  return naming === 'german' ? `${name}is` : `${name}♯`;
}

/** A key from C4 to C6, in words that need no musical training. */
export function noteName(pitch: number): string {
  const letter = noteLetter(pitch);
  if (pitch >= MIDDLE_C + 2 * OCTAVE) return msg(str`top ${letter}`);
  return pitch >= MIDDLE_C + OCTAVE ? msg(str`high ${letter}`) : letter;
}
