import { html, svg } from 'lit';
import { bird } from './bird.ts';

/** The three birds on their branch, standing still. */
export const tile = html`
  <svg viewBox="0 0 360 190" aria-hidden="true">
    <path d="M20 150h320" stroke="var(--wood)" stroke-width="15" stroke-linecap="round" />
    <path
      d="M322 156c-4 16 4 28 20 30 4-14-4-26-20-30M46 156c-16 0-26 8-26 22 16 2 26-8 26-22"
      fill="var(--grass-edge)"
    />
    ${[20, 130, 240].map((x) => svg`<g transform="translate(${x} 39)">${bird}</g>`)}
    <path
      d="M118 34V12l10 4M228 34V12l10 4"
      fill="none"
      stroke="var(--white)"
      stroke-width="4"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
    <path d="M113 35h-1m111 0h-1" stroke="var(--white)" stroke-width="14" stroke-linecap="round" />
  </svg>
`;
