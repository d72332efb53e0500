import { svg } from 'lit';

const mirrored = (half: unknown): unknown => svg`${half}<g transform="scale(-1 1)">${half}</g>`;

const arm = svg`<g transform="translate(28 -54)">
  <g class="arm"><path d="M0 0Q22 24-10 19" stroke="#51478c" stroke-width="15" fill="none" /><circle cx="-13" cy="18" r="8" fill="#f6d3b3" /></g>
  <g class="raised" opacity="0"><path d="M0 0Q24-4 22-34" stroke="#51478c" stroke-width="15" fill="none" /><circle cx="22" cy="-39" r="8" fill="#f6d3b3" /></g>
</g>`;

/** A gorilla of 120 by 112 that sits on (0, 0) behind its drum. Classes name the parts that move. */
export const gorilla = svg`
  <g stroke-linecap="round" stroke-linejoin="round">
    <path d="M-32-6C-42-50-28-68 0-68S42-50 32-6z" fill="#6a5fa8" />
    <path d="M-6-47H6" stroke="#9a91d1" stroke-width="22" />
    ${mirrored(svg`<path d="M22-9h12" stroke="#51478c" stroke-width="18" /><path d="M39-12v6" stroke="#f6d3b3" stroke-width="12" />`)}
    <g transform="translate(0 -79)"><g class="head">
      <path d="M-27 1h54" stroke="#f6d3b3" stroke-width="12" />
      <path d="M0-32C12-30 26-18 26 2S14 24 0 24-26 22-26 2-12-30 0-32" fill="#6a5fa8" />
      <path d="M-20-17q20-8 40 0" stroke="#ffd23f" stroke-width="6" fill="none" />
      <path d="M-9-3v1M9-3v1M-7 11H7" stroke="#f6d3b3" stroke-width="22" />
      <path class="eyes" d="M-9-4v2M9-4v2" stroke="#fff" stroke-width="12" />
      <path class="eyes pupils" d="M-8-3v1M8-3v1" stroke="#2b2350" stroke-width="7" />
      <g fill="none" stroke="#2b2350" stroke-width="2.4">
        <path d="M-4 6l1 1M4 6 3 7" />
        <path class="shut" d="M-14-3q5 5 10 0m8 0q5 5 10 0" opacity="0" />
        <path class="beaming" d="M-14 0q5-7 10 0m8 0q5-7 10 0" opacity="0" />
        <path class="smile" d="M-8 13q8 6 16 0" />
      </g>
      <path class="mouth" d="M-9 11H9q0 9-9 9t-9-9" fill="#7a1f3d" opacity="0" />
    </g></g>
    <path d="M-21-28-15 0q15 5 30 0l6-28z" fill="#1fb5a9" />
    <path d="m-18-21 7 18 6-16L0-2l5-17 6 16 7-18" fill="none" stroke="#fff4e0" stroke-width="2" />
    <ellipse cy="-28" rx="22" ry="7" fill="#fff4e0" stroke="#f59a23" stroke-width="3" />
    ${mirrored(arm)}
  </g>`;
