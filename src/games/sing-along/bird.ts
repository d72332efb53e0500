import { svg } from 'lit';

/**
 * A bird of 100 by 100 that faces right and stands on (50, 100). Classes name the parts that move,
 * and the custom properties give the big bird other feathers.
 */
export const bird = svg`
  <g stroke-linecap="round" stroke-linejoin="round">
    <path class="legs" d="M43 86v12m-5 0h11m8-12v12m-5 0h11" fill="none" stroke="#e5622e" stroke-width="4" />
    <g class="body">
      <path class="tail" d="M24 56C14 54 6 46 4 38c-4 8-2 16 2 21-3 0-5-1-7-2 2 12 12 19 25 19z" fill="var(--quills, #f59f1b)" />
      <path class="tuft" d="M52 22c-9-1-14-7-14-13 5 0 9 3 11 6 0-5 2-10 7-12 2 4 2 9 1 12 3-2 6-3 9-2-1 6-6 9-14 9" fill="var(--quills, #f59f1b)" />
      <circle cx="52" cy="54" r="35" fill="var(--feathers, #ffd23f)" />
      <path d="M44 88c-2-16 14-28 40-20-6 15-22 23-40 20" fill="#fff6d6" />
      <path d="M54 57h3" stroke="#ff8f8f" stroke-width="9" />
      <g class="eyes">
        <path d="M56 39v3m19-4v3" stroke="#fff" stroke-width="16" />
        <g class="pupils">
          <path d="M58 40v2m18.5-3v2" stroke="#2b2350" stroke-width="9" />
          <path d="M59.5 39h.1m18.4-1h.1" stroke="#fff" stroke-width="3" />
        </g>
      </g>
      <g fill="none" stroke="#2b2350" stroke-width="3.2">
        <path class="shut" d="M50 40q6 7 12 0m8-1q5 7 10 0" opacity="0" />
        <path class="beaming" d="M50 44q6-10 12 0m8-1q5-10 10 0" opacity="0" />
      </g>
      <path d="M71 54l14-2-3 11z" fill="#7a1f3d" class="throat" opacity="0" />
      <path class="jaw" d="M71 55h17q-7 8-15 5z" fill="#e5622e" stroke="#e5622e" stroke-width="2" />
      <path class="beak" d="M70 54q4-9 12-6t13 6q-12 4-25 0" fill="#ff8a3d" stroke="#ff8a3d" stroke-width="2" />
      <path class="wing" d="M45 57c3 14-5 23-17 23-5 0-10-2-13-5 4-1 5-2 6-4-3-1-5-3-6-6 10 0 18-14 30-8" fill="var(--quills, #f59f1b)" />
    </g>
  </g>`;

/** A branch of 100 by 40 on top of a trunk. Feet stand on (50, 0). */
export const branch = svg`
  <path d="M12 7C0 4-6 12-6 22 6 24 14 18 12 7M88 7c12-3 18 5 18 15-12 2-20-4-18-15M54 40c2-12 12-17 22-15 0 11-10 18-22 15" fill="#2f9e5b" />
  <path d="M10 6h80" stroke="#b9773d" stroke-width="12" stroke-linecap="round" />
  <path d="M24 20h.1m9 3h.1" stroke="#e5383b" stroke-width="11" stroke-linecap="round" />`;
