import { svg } from 'lit';

/** A goat of 100 by 100 that faces right and stands on (48, 100). Classes name the parts that move. */
export const goat = svg`
  <g stroke-linecap="round" stroke-linejoin="round">
    <path class="tail" d="M22 64C10 64 6 54 9 45c9 2 16 8 13 19" fill="#fff4e0" />
    <g class="hind" stroke-width="9">
      <path d="M27 78v15m11-15v15" stroke="#d98e45" />
      <path d="M27 94v2m11-2v2" stroke="#6b4430" />
    </g>
    <g class="fore" stroke-width="9">
      <path d="M54 78v15m11-15v15" stroke="#d98e45" />
      <path d="M54 94v2m11-2v2" stroke="#6b4430" />
    </g>
    <path d="M35 70h19" stroke="#f2b066" stroke-width="36" />
    <path d="M31 65h6" stroke="#fff4e0" stroke-width="13" />
    <path class="scarf" d="M50 58 33 52l3 11zm0 0q12 10 26 1" fill="#e5383b" stroke="#e5383b" stroke-width="7" />
    <g class="head">
      <path d="M52 22C52 12 48 7 41 5c13-4 22 3 21 15m6 0C67 8 76 1 89 5c-7 2-11 7-11 17" fill="#8a5a3c" />
      <path class="ear near" d="M48 28C38 22 28 26 24 34c8 7 20 7 24-6" fill="#d98e45" />
      <path class="ear far" d="M82 28c10-6 20-2 24 6-8 7-20 7-24-6" fill="#d98e45" />
      <path d="M65 37v2" stroke="#f2b066" stroke-width="43" />
      <path d="M56 17q5-7 9-3 5-4 9 3-4 8-9 9-5-1-9-9M59 56h14q0 9-7 14-7-5-7-14" fill="#fff4e0" />
      <path d="M61 50h10" stroke="#fff4e0" stroke-width="20" />
      <g class="eyes">
        <path d="M55 33v2m21-2v2" stroke="#fff" stroke-width="13" />
        <path class="pupils" d="M56 33.5v2m21-2v2" stroke="#2b2350" stroke-width="7.5" />
      </g>
      <g fill="none" stroke="#2b2350" stroke-width="2.6">
        <path class="shut" d="M50 34q5 6 10 0m11 0q5 6 10 0" opacity="0" />
        <path class="beaming" d="M50 37q5-8 10 0m11 0q5-8 10 0" opacity="0" />
        <path class="smile" d="M60 52q6 5 12 0" />
      </g>
      <path class="mouth" d="M60 51h12q0 7-6 7t-6-7" fill="#7a1f3d" opacity="0" />
      <path d="M64 45h4l-2 2z" stroke="#e5785a" stroke-width="4" />
    </g>
  </g>`;
