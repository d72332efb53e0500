import { html, svg } from 'lit';
import { octopus } from './octopus-picture.ts';

const bar = (note: string, place: number): unknown =>
  svg`<path d="M${22 + place * 23} ${92 + place * 2}v${30 - place * 4}" stroke="var(--note-${note})" />`;

/** The octopus at its bars. */
export const tile = html`
  <svg viewBox="0 0 160 136" aria-hidden="true">
    <path d="M-300 112q380-40 760 0v300h-760" fill="#ffe9b8" />
    ${octopus}
    <g stroke-width="19" stroke-linecap="round">
      <path d="m8 96 144 8M8 118l144-8" stroke="var(--wood-edge)" stroke-width="5" />
      ${['c', 'd', 'e', 'f', 'g', 'a'].map(bar)}
    </g>
  </svg>
`;
