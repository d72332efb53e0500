import { css, html, svg, type TemplateResult } from 'lit';

export const sceneryStyles = css`
  .sea,
  .reef {
    position: fixed;
    z-index: -1;
    forced-color-adjust: none;
  }
  .sea {
    inset: 0;
    width: 100%;
    height: 100%;
    background: linear-gradient(#c9f0ff, #8fcdf7);
  }
  .reef {
    bottom: 5vh;
    left: 0;
    height: min(44vh, 52vw);
  }
  .reef + .reef {
    right: 0;
    left: auto;
    scale: -1 1;
  }
  @media (forced-colors: active) {
    .sea,
    .reef {
      display: none;
    }
  }
`;

const fish = (x: number, y: number, size: number): TemplateResult =>
  svg`<path transform="translate(${x} ${y}) scale(${size})" d="M0 0q4-4 8-1l3-2v6L8 1q-4 3-8-1" />`;

const reef = (coral: string): TemplateResult => html`
  <svg class="reef" viewBox="0 0 50 100" aria-hidden="true">
    <g fill="none" stroke-linecap="round" stroke-width="6">
      <path stroke="#4fc3a1" d="M8 100q-8-14 0-26t0-24 0-24" />
      <path stroke="#7fdab4" d="M19 100q7-12 0-22t0-24" />
      <path stroke=${coral} d="M34 100V78m0 16q-8-1-8-10m8 6q9 0 9-9" />
    </g>
  </svg>
`;

/** The sea bed, in light from above. */
export const scenery = html`
  <svg class="sea" viewBox="0 0 160 100" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path fill="#fff" opacity=".2" d="M30 0h12L22 100H0zM66 0h8l-4 100H50zM96 0h12l22 100h-26z" />
    <g fill="#5aa7e6" opacity=".55">
      ${fish(12, 22, 0.8)} ${fish(24, 17, 0.6)} ${fish(59, 24, 0.4)} ${fish(95, 17, 0.45)}
      ${fish(97, 29, 0.3)} ${fish(134, 20, 0.7)}
    </g>
    <path fill="#f7d794" d="M0 86q30-9 62-2t98-3v19H0z" />
    <path fill="#ffe9b8" d="M0 91q44-7 84-3t76-1v13H0z" />
  </svg>
  ${reef('#ff9d7a')} ${reef('#c79bf5')}
`;
