import { html } from 'lit';
import { bird } from './bird.ts';

/** The bird, lifted by the notes from a microphone. */
export const tile = html`
  <svg viewBox="0 0 160 130" aria-hidden="true">
    <g transform="translate(62 8) scale(.95)">${bird}</g>
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d="M82 108h62" stroke="#b9773d" stroke-width="10" />
      <path d="m12 120 16-28" stroke="#2b2350" stroke-width="13" />
      <path d="M34 82h.1" stroke="#5b4bd6" stroke-width="32" />
      <path d="M30 76q4-4 9-2M26 48V26l9 4M56 34V12l9 4" stroke="#fff" stroke-width="4" />
      <path d="M21 49h-1m31-14h-1" stroke="#fff" stroke-width="13" />
    </g>
  </svg>
`;
