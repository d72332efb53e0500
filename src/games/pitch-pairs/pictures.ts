import { html, svg, type TemplateResult } from 'lit';
import type { Level, Spacing } from './rules/board.ts';
import { noteLook } from '../../listening/note-looks.ts';

/** A card of 20 by 26, with a note's colour and shape or else blank. */
function miniCard(x: number, tilt: number, pitch?: number): TemplateResult {
  const look = pitch === undefined ? undefined : noteLook(pitch);
  return svg`
    <g transform="translate(${x} 3) rotate(${tilt} 10 26)" color=${look?.ink ?? 'none'}>
      <rect width="20" height="26" rx="4.5" fill=${look?.colour ?? 'var(--white)'}
        stroke="var(--ink)" stroke-width="1.4" />
      <svg x="3" y="6" width="14" height="14">${look?.picture}</svg>
    </g>`;
}

/** Two cards as they look at that level. */
export const levelPicture = (level: Level): TemplateResult => html`
  <svg viewBox="0 0 48 32" aria-hidden="true">
    ${miniCard(5, -8, level === 'hard' ? undefined : 60)}
    ${miniCard(23, 8, level === 'easy' ? 67 : undefined)}
  </svg>
`;

const STAIRS: Record<Spacing, { rise: number; run: number; notes: readonly number[] }> = {
  wide: { rise: 11, run: 17, notes: [60, 67, 74] },
  steps: { rise: 5.5, run: 12, notes: [60, 62, 64] },
  semitones: { rise: 2, run: 8, notes: [60, 61, 62] },
};

/** Three notes on stairs: the closer the notes, the lower the steps. */
export function spacingPicture(spacing: Spacing): TemplateResult {
  const { rise, run, notes } = STAIRS[spacing];
  const stair = (pitch: number, index: number): TemplateResult => {
    const x = 24 + (index - 1) * run;
    const y = 16 - (index - 1) * rise;
    return svg`
      <path d="M${x} ${y}V33" stroke="var(--ink-soft)" stroke-width="2" stroke-linecap="round" />
      <circle cx=${x} cy=${y} r="4.6" fill=${noteLook(pitch).colour}
        stroke="var(--ink)" stroke-width="1.2" />`;
  };
  return html`<svg viewBox="0 -1 48 36" aria-hidden="true">${notes.map(stair)}</svg>`;
}
