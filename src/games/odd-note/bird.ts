import { css, svg } from 'lit';

/** A bird of 100 by 110, standing on y = 106. The classes name the parts that move. */
export const bird = svg`
  <path d="M41 92v13m-6 1 6-3 6 3M59 92v13m-6 1 6-3 6 3" fill="none" stroke="#f08a24"
    stroke-width="4" stroke-linecap="round" stroke-linejoin="round" />
  <g class="body">
    <path class="tuft" d="M50 22C38 20 36 10 38 6c5 1 8 5 10 9 0-6 2-11 6-13 3 5 2 10 1 14 3-3 7-5 10-4-1 6-7 10-15 10" fill="#2a5fc4" />
    <path class="wing left" d="M20 48C4 52 0 72 5 85c13-3 24-14 15-37" fill="#2a5fc4" />
    <path class="wing right" d="M80 48c16 4 20 24 15 37-13-3-24-14-15-37" fill="#2a5fc4" />
    <ellipse cx="50" cy="57" rx="37" ry="39" fill="#3f83ee" />
    <ellipse cx="50" cy="77" rx="24" ry="18" fill="#c9e2ff" />
    <path d="M23 57h3m48 0h3" stroke="#ff9ec4" stroke-width="8" stroke-linecap="round" />
    <g class="eyes">
      <path d="M37 43v2m26-2v2" stroke="#fff" stroke-width="19" stroke-linecap="round" />
      <path d="M39 44v2m22-2v2" stroke="#2b2350" stroke-width="10" stroke-linecap="round" />
      <path d="M40.5 43h.1m22 0h.1" stroke="#fff" stroke-width="3.5" stroke-linecap="round" />
    </g>
    <path class="smile" d="M29 47q8-11 16 0m10 0q8-11 16 0" fill="none" stroke="#2b2350"
      stroke-width="4" stroke-linecap="round" opacity="0" />
    <g class="jaw">
      <path d="M42 57h16l-3 5H45z" fill="#7a1f3d" />
      <path d="M43 60q7 3 14 0-2 8-7 8t-7-8" fill="#f08a24" />
    </g>
    <path d="M39 57q11-11 22 0-6 6-11 7-5-1-11-7" fill="#ffc233" />
  </g>`;

/** Inside an element of the class `cheering`, a bird lifts its wings and beams. */
export const cheeringPose = css`
  .left {
    transform-origin: 20px 52px;
  }
  .right {
    transform-origin: 80px 52px;
  }
  .cheering .left {
    transform: rotate(30deg);
  }
  .cheering .right {
    transform: rotate(-30deg);
  }
  .cheering .eyes {
    opacity: 0;
  }
  .cheering .smile {
    opacity: 1;
  }
`;
