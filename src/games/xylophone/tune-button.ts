import { msg, str } from '@lit/localize';
import { css, html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Tune } from '../../core/records.ts';
import { BAR_PITCHES } from '../../music/songs/songs.ts';
import { INSTRUMENT_PICTURES, instrumentName } from '../../listening/instruments.ts';
import { noteLook } from '../../listening/note-looks.ts';
import type { ToyAction, ToyState } from './rules/state.ts';
import { instrumentOf, notesOf } from './rules/tunes.ts';

/** More would be too small to tell apart on a phone. */
const NOTES_DRAWN = 7;

export const tuneStyles = css`
  .toy.tune > svg {
    width: 92%;
  }
`;

/** How the tune begins, as beads in its bars' colours, over its instrument. */
function tunePicture(tune: Tune): TemplateResult {
  const notes = notesOf(tune).slice(0, NOTES_DRAWN);
  const gap = Math.min(11, 32 / Math.max(1, notes.length - 1));
  const beads = notes.map(({ bar }, index) => ({
    x: 22 + (index - (notes.length - 1) / 2) * gap,
    y: 24 - bar * 2.3,
    colour: noteLook(BAR_PITCHES[bar] ?? 0).colour,
  }));
  return html`
    <svg viewBox="0 0 44 44" aria-hidden="true">
      <svg x="14" y="27" width="16" height="16">${INSTRUMENT_PICTURES[instrumentOf(tune)]}</svg>
      <g stroke="var(--ink)" stroke-width=".8">
        <polyline fill="none" points=${beads.map(({ x, y }) => `${x},${y}`).join(' ')} />
        ${beads.map(({ x, y, colour }) => svg`<circle cx=${x} cy=${y} r="3.6" fill=${colour} />`)}
      </g>
    </svg>
  `;
}

/** Plays one of the tunes, which are oldest first, or stops it. */
export function tuneButton(
  tune: Tune,
  tunes: readonly Tune[],
  { playing, recording }: ToyState,
  act: (action: ToyAction) => void,
): TemplateResult {
  const isPlaying = playing?.kind === 'tune' && (playing.id ?? tunes.at(-1)?.id) === tune.id;
  const number = tunes.indexOf(tune) + 1;
  const instrument = instrumentName(instrumentOf(tune));
  return html`
    <button
      class="toy tune"
      aria-label=${msg(str`Tune ${number}, ${instrument}, notes: ${tune.pitches.length}`)}
      aria-pressed=${isPlaying}
      ?disabled=${recording !== null}
      @click=${() => act(isPlaying ? { type: 'stop' } : { type: 'play-tune', id: tune.id, melody: tune })}
    >
      ${guard([tune], () => tunePicture(tune))}
    </button>
  `;
}
