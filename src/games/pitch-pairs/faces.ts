import { msg, str } from '@lit/localize';
import { html, svg, type TemplateResult } from 'lit';
import { noteLook } from '../../listening/note-looks.ts';
import type { Face } from '../pairs/card.ts';
import type { PitchOptions } from './rules/board.ts';
import { facesAreKeys, pitchesByFace } from './rules/cards.ts';

/** No note's colour, since these sounds are no piano keys. */
const COLOURS = ['sky', 'honey', 'pink', 'mint'];

/** One dot for each note, as high as it stands among all the board's notes. */
function contour(pitches: readonly number[], all: readonly number[]): TemplateResult {
  const heights = [...new Set(all)].sort((a, b) => a - b);
  const yOf = (pitch: number): number => 20 - (16 * heights.indexOf(pitch)) / (heights.length - 1);
  const dots = pitches.map((pitch, n) => ({
    x: 12 + 7 * (2 * n + 1 - pitches.length),
    y: yOf(pitch),
  }));
  return html`
    <svg
      viewBox="0 0 24 24"
      aria-hidden="true"
      fill="currentColor"
      stroke="currentColor"
      stroke-linecap="round"
    >
      <path d=${heights.map((pitch) => `M1 ${yOf(pitch)}h22`).join('')} stroke-opacity=".25" />
      <path d="M${dots.map(({ x, y }) => `${x} ${y}`).join(' ')}" stroke-width="2" />
      ${dots.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="3.4" />`)}
    </svg>
  `;
}

/** How a card looks once it may be seen. */
export function faceOf(options: PitchOptions, face: number): Face {
  if (facesAreKeys(options)) return noteLook(face);
  const byFace = pitchesByFace(options);
  const index = [...byFace.keys()].indexOf(face);
  return {
    name: msg(str`sound ${index + 1}`),
    colour: `var(--${COLOURS[index] ?? 'sky'})`,
    ink: 'var(--ink)',
    picture: contour(byFace.get(face) ?? [], [...byFace.values()].flat()),
  };
}
