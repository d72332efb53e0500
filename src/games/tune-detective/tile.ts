import { html } from 'lit';
import { owl } from './owl.ts';

/** The owl, on the trail of a note. */
export const tile = html`
  <svg viewBox="0 0 160 130" aria-hidden="true">
    <path d="M14 121h112" stroke="#6b4430" stroke-width="9" stroke-linecap="round" />
    <g transform="translate(14 5)">${owl}</g>
    <path d="M134 46V16l14 6" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round" />
    <circle cx="128" cy="46" r="8.5" fill="#fff" />
  </svg>
`;
