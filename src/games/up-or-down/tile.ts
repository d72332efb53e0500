import { html } from 'lit';
import { goat } from './goat.ts';

/** The goat on its peak, with the way up and the way down. */
export const tile = html`
  <svg viewBox="0 0 160 130" aria-hidden="true">
    <path
      d="M16 122 56 88h48l40 34z"
      fill="#2f9e73"
      stroke="#2f9e73"
      stroke-width="12"
      stroke-linejoin="round"
    />
    <g transform="translate(38 2) scale(.82)">${goat}</g>
    <g fill="none" stroke-width="8" stroke-linecap="round" stroke-linejoin="round">
      <path d="M19 82V48M8 58l11-11 11 11" stroke="#f2622e" />
      <path d="M141 48v34m-11-10 11 11 11-11" stroke="#2a78d6" />
    </g>
  </svg>
`;
