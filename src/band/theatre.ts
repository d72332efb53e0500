// The scenery: a lit backcloth, curtains, the boards and an audience.
import { css, html, svg, type TemplateResult } from 'lit';

const curtain = (side: string): TemplateResult =>
  html`<svg class="curtain ${side}" viewBox="0 0 100 100" preserveAspectRatio="none">
    <path fill="#d92f45" d="M0 0h100Q92 44 30 62q16 16 22 38H0" />
    <path
      fill="#ad1f3c"
      d="M18 0h12Q30 36 10 62q8 20 6 38H8q4-20-4-38Q20 34 18 0M56 0h14Q62 42 22 62q12 18 14 38h-8q0-20-12-38Q54 38 56 0"
    />
    <path fill="var(--gold)" d="M0 61.5q18 1 33-1v2.5q-15 2-33 1" />
  </svg>`;

/** Behind the players. */
export const backcloth = (): TemplateResult =>
  html`<div class="backcloth" aria-hidden="true">
    ${curtain('left')} ${curtain('right')}
    <div class="valance"></div>
  </div>`;

const EARS = [
  'M-9-3a5 5 0 1 1 6-6M9-3a5 5 0 1 0-6-6',
  'M-7-5C-14-28 0-28-1-8M7-5C14-28 0-28 1-8',
  'M-10-2-9-16 0-8 9-16 10-2',
  'M-8 2a8 8 0 1 1 4-9M8 2a8 8 0 1 0-4-9',
];
const SEATS = 41;

/** In front of the players. */
export const audience = (): TemplateResult => {
  const head = (_: unknown, seat: number): TemplateResult =>
    svg`<g transform="translate(${seat * 36} ${26 + ((seat * 7) % 3) * 3})">
      <circle r="11" /><path d=${EARS[(seat * 3) % EARS.length] ?? ''} /><circle cy="24" r="18" />
    </g>`;
  return html`<svg
    class="audience"
    viewBox="0 0 1440 50"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
  >
    ${Array.from({ length: SEATS }, head)}
  </svg>`;
};

/** `--front` is the height of what lies before the players' feet. */
export const theatreStyles = css`
  .backcloth,
  .backcloth > *,
  .backcloth::before,
  .backcloth::after,
  .audience {
    position: absolute;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .backcloth {
    --boards: clamp(26px, 9vh, 100px);
    inset: 0 0 var(--front);
    z-index: -1;
    direction: ltr;
    background:
      repeating-conic-gradient(at 50% 100%, rgb(255 255 255 / 9%) 0 6deg, transparent 0 12deg),
      radial-gradient(farthest-corner at 50% 100%, #ffd9ec, #a596f5 48%, var(--violet));
  }
  .backcloth::before {
    content: '';
    inset: auto 0 calc(var(--boards) * -0.3);
    height: var(--boards);
    background: repeating-linear-gradient(
      #f1bd7c 0 calc(var(--boards) / 3 - 2px),
      #dfa560 0 calc(var(--boards) / 3)
    );
  }
  /* The stage's edge, with its footlights. */
  .backcloth::after {
    content: '';
    inset: calc(100% + var(--boards) * 0.3) 0 -100vh;
    background:
      radial-gradient(closest-side, var(--gold-wash) 42%, var(--gold) 46% 58%, transparent 62%)
        top / calc(var(--boards) * 0.4) calc(var(--boards) * 0.4) space no-repeat,
      linear-gradient(var(--wood-edge) calc(var(--boards) * 0.4), var(--violet-edge) 0);
  }
  .curtain {
    top: 0;
    width: 15vw;
    height: calc(100% - var(--boards) * 0.4);
  }
  .curtain.right {
    right: 0;
    scale: -1 1;
  }
  .valance {
    --scallop: calc(var(--target) * 0.62);
    inset: 0 0 auto;
    height: calc(env(safe-area-inset-top) + var(--scallop) * 1.7);
    background:
      linear-gradient(#e5384b 0 0) top / 100% calc(100% - var(--scallop) + 1px) no-repeat,
      radial-gradient(farthest-side at top, #e5384b 86%, var(--gold) 88% 98%, transparent) bottom /
        calc(var(--scallop) * 2.4) var(--scallop) repeat-x;
  }
  .audience {
    inset: auto 0 0;
    z-index: -1;
    width: 100%;
    height: calc(var(--front) * 0.72);
    overflow: visible;
    fill: var(--ink);
  }
`;
