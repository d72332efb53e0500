import { html } from 'lit';
import { gorilla } from './gorilla.ts';

/** The gorilla at its drum. */
export const tile = html`
  <svg viewBox="-80 -120 160 130" aria-hidden="true">
    ${gorilla}
    <path
      d="M-56-62l-13-8m10 24h-15M56-62l13-8M59-46h15"
      stroke="#fff"
      stroke-width="6"
      stroke-linecap="round"
    />
  </svg>
`;
