import { html } from 'lit';

/** The bird sings into a microphone. It is drawn in few strokes, since the first screen holds it. */
export const tile = html`
  <svg
    viewBox="0 0 160 130"
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d="M52 100v14m16-14v14" stroke="#e5622e" stroke-width="4" />
    <path d="M24 118h72" stroke="#b9773d" stroke-width="10" />
    <path d="M30 74 12 56m18 22L10 72m48-40L48 16m12 16 4-19" stroke="#f59f1b" stroke-width="10" />
    <path d="M60 66h.1" stroke="#ffd23f" stroke-width="76" />
    <path d="M50 76l-12 8" stroke="#f59f1b" stroke-width="20" />
    <path d="M104 60 82 66l18 10" stroke="#f2622e" stroke-width="8" />
    <path d="M57 50q6 7 12 0m9-2q5 7 10 0" stroke="#2b2350" stroke-width="4" />
    <path d="m146 118-14-28" stroke="#2b2350" stroke-width="13" />
    <path d="M127 80h.1" stroke="#5b4bd6" stroke-width="32" />
    <path d="M120 76q2-5 8-5M116 42V20l9 4M142 34V12l9 4" stroke="#fff" stroke-width="4" />
    <path d="M111 43h.1m26-8h.1" stroke="#fff" stroke-width="13" />
  </svg>
`;
