import { html, svg, type TemplateResult } from 'lit';
import type { Melody } from '../core/records.ts';
import { BAR_PITCHES } from '../music/songs/songs.ts';
import { instrumentOf, notesOf, pictureOf } from '../music/tunes/recording.ts';
import { INSTRUMENT_PICTURES } from './instruments.ts';
import { noteLook } from './note-looks.ts';

/** More would be too small to tell apart on a phone. */
const NOTES_DRAWN = 7;

/** How a tune begins, as beads in its bars' colours: under its picture, or else over its instrument. */
export function tunePicture(tune: Melody): TemplateResult {
  const picture = pictureOf(tune);
  const notes = notesOf(tune).slice(0, NOTES_DRAWN);
  const gap = Math.min(11, 32 / Math.max(1, notes.length - 1));
  const [lowest, rise, radius] = picture ? [39, 0.7, 2.5] : [24, 2.3, 3.6];
  const beads = notes.map(({ bar }, index) => ({
    x: 22 + (index - (notes.length - 1) / 2) * gap,
    y: lowest - bar * rise,
    colour: noteLook(BAR_PITCHES[bar] ?? 0).colour,
  }));
  return html`
    <svg viewBox="0 0 44 44" aria-hidden="true">
      ${
        picture
          ? svg`<image x="7" y="2" width="30" height="30" href="animals/${picture}.svg" />`
          : svg`<svg x="14" y="27" width="16" height="16">${INSTRUMENT_PICTURES[instrumentOf(tune)]}</svg>`
      }
      <g stroke="var(--ink)" stroke-width=".8">
        <polyline fill="none" points=${beads.map(({ x, y }) => `${x},${y}`).join(' ')} />
        ${beads.map(({ x, y, colour }) => svg`<circle cx=${x} cy=${y} r=${radius} fill=${colour} />`)}
      </g>
    </svg>
  `;
}
