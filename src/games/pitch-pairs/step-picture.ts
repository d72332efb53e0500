import { css, html, type TemplateResult } from 'lit';
import { boardNotes, type Board, type Spacing } from '../../core/pitch-board.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { noteLook } from '../../ui/note-looks.ts';
import { boardPicture } from '../pairs/board-picture.ts';
import { INSTRUMENT_PICTURES } from '../../ui/instruments.ts';

/** A stone's colour tells how close its notes are. */
const STONES: Record<Spacing, readonly [face: string, side: string]> = {
  wide: ['var(--violet)', 'var(--violet-edge)'],
  steps: ['var(--teal-edge)', 'var(--green-edge)'],
  semitones: ['var(--note-a-sharp)', 'var(--ink)'],
};

/** The holder sets `--stone`, the picture's width. */
export const stepPictureStyles = css`
  .stone {
    position: relative;
    display: block;
    width: var(--stone);
    height: var(--stone);
    padding: calc(var(--stone) * 0.14);
    border-radius: 30%;
    background: var(--face);
    box-shadow: 0 calc(var(--stone) * 0.08) 0 var(--side);
  }
  .stone > svg {
    width: 100%;
    height: 100%;
    stroke: var(--white);
  }
  .walker img {
    width: 100%;
  }
  .instrument {
    position: absolute;
    top: -14%;
    right: -18%;
    width: 48%;
    padding: 7%;
    border-radius: 50%;
    background: var(--white);
  }
`;

/** A step of the path as a stone, which shows its cards and its instrument. */
export function stepPicture(board: Board): TemplateResult {
  const notes = boardNotes(board);
  const coloured = { easy: notes.length, medium: Math.floor(notes.length / 2), hard: 0 }[
    board.level
  ];
  const fillOf = (card: number): string => {
    const note = notes.slice(0, coloured)[Math.floor(card / 2)];
    return note === undefined ? 'var(--white)' : noteLook(note).colour;
  };
  const [face, side] = STONES[board.spacing];
  return html`
    <span class="stone" ${cssVars({ '--face': face, '--side': side })}>
      ${boardPicture(board.pairs, fillOf)}
      <span class="instrument">${INSTRUMENT_PICTURES[board.instrument]}</span>
    </span>
  `;
}
