import { svg } from 'lit';

/** An owl of 100 by 110 that stands on (50, 110). Classes name the parts that move. */
export const owl = svg`
  <g stroke-linecap="round" stroke-linejoin="round">
    <path d="M35 107h9m12 0h9" stroke="#ff9a1f" stroke-width="7" />
    <path class="wing near" d="M26 62C10 68 8 86 15 98c13-4 18-20 11-36" fill="#7d4e2d" />
    <path d="M50 68v9" stroke="#a86b3c" stroke-width="58" />
    <path d="M50 80v5" stroke="#ffe9c4" stroke-width="36" />
    <path d="M40 84l3 3 3-3m8 0 3 3 3-3m-13 8 3 3 3-3" fill="none" stroke="#d9a066" stroke-width="2.4" />
    <g class="head">
      <path d="M16 34 11 15l21 8m52 11 5-19-21 8" fill="#7d4e2d" stroke="#7d4e2d" stroke-width="4" />
      <path d="M38 45h24" stroke="#a86b3c" stroke-width="50" />
      <path d="M36 48h0m28 0h0" stroke="#ffe9c4" stroke-width="33" />
      <g class="eyes">
        <path d="M36 48h0m28 0h0" stroke="#ffd23f" stroke-width="22" />
        <g class="pupils">
          <path d="M37 48h0m26 0h0" stroke="#2b2350" stroke-width="14" />
          <path d="M39.5 45h0m26 0h0" stroke="#fff" stroke-width="4.5" />
        </g>
      </g>
      <g fill="none" stroke="#2b2350" stroke-width="3">
        <path class="shut" d="M28 48q8 8 16 0m12 0q8 8 16 0" opacity="0" />
        <path class="beaming" d="M28 51q8-11 16 0m12 0q8-11 16 0" opacity="0" />
      </g>
      <path d="M46 56h8l-4 8z" fill="#ff9a1f" stroke="#ff9a1f" stroke-width="3" />
      <g class="hat">
        <path d="M27 26C27 1 73 1 73 26z" fill="#1fb5a9" />
        <path d="M42 9l-3 16M58 9l3 16M32 17h36" fill="none" stroke="#d2f4ec" stroke-width="1.8" />
        <path d="M20 29q30-8 60 0M45 4l5 3 5-3" fill="none" stroke="#12857c" stroke-width="5.5" />
      </g>
    </g>
    <g class="wing far">
      <path d="M86 92l7-17" stroke="#2b2350" stroke-width="5" />
      <circle cx="98" cy="63" r="12" fill="#d3effd" fill-opacity=".8" stroke="#ffd23f" stroke-width="4.5" />
      <path d="M73 64c13 4 19 16 15 28-13 0-20-12-15-28" fill="#7d4e2d" />
    </g>
  </g>`;
