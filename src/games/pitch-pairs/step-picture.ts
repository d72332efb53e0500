import { html, type TemplateResult } from 'lit';
import { boardNotes, type Board, type Spacing } from './rules/board.ts';
import { noteLook } from '../../ui/note-looks.ts';
import { boardPicture } from '../pairs/board-picture.ts';
import { INSTRUMENT_PICTURES } from '../../ui/instruments.ts';

/** A stone's colour tells how close its notes are. */
const STONE_COLOURS: Record<Spacing, string> = {
  wide: 'var(--violet)',
  steps: 'var(--teal-edge)',
  semitones: 'var(--note-a-sharp)',
};

/** A step of the path as its cards and its instrument. */
export function stepPicture(board: Board): TemplateResult {
  const notes = boardNotes(board);
  const coloured = { easy: notes.length, medium: Math.floor(notes.length / 2), hard: 0 }[
    board.level
  ];
  const fillOf = (card: number): string => {
    const note = notes.slice(0, coloured)[Math.floor(card / 2)];
    return note === undefined ? 'var(--white)' : noteLook(note).colour;
  };
  return html`
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" rx="25" fill=${STONE_COLOURS[board.spacing]} />
      <svg x="13" y="15" width="70" height="72" stroke="var(--white)">
        ${boardPicture(board.pairs, fillOf)}
      </svg>
      <circle cx="96" cy="8" r="27" fill="var(--white)" />
      <svg x="77" y="-11" width="38" height="38">${INSTRUMENT_PICTURES[board.instrument]}</svg>
    </svg>
  `;
}
