import { css, html, type TemplateResult } from 'lit';
import { cssVars, palette } from './css-vars.ts';

export const backdropStyles = css`
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    background: var(--wash);
  }
  .backdrop .cloud {
    fill: var(--white);
    fill-opacity: 0.6;
  }
  .backdrop .hill {
    fill: var(--face);
    fill-opacity: 0.2;
  }
  @media (forced-colors: active) {
    .backdrop {
      display: none;
    }
  }
`;

/** Quiet hills and clouds behind a child's screen, in the screen's own colour. */
export const backdrop = (colour: string): TemplateResult => html`
  <svg
    class="backdrop"
    viewBox="0 0 160 100"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
    ${cssVars(palette(colour))}
  >
    <path
      class="cloud if-young"
      d="M8 30a4 4 0 0 1 1-8 6 6 0 0 1 11-3 5 5 0 0 1 7 4 3.5 3.5 0 0 1 0 7zM131 42a3.5 3.5 0 0 1 0-7 5 5 0 0 1 8-4 6 6 0 0 1 10 3 4 4 0 0 1 1 8zM86 17a3 3 0 0 1 0-6 5 5 0 0 1 9-2 4 4 0 0 1 6 3 2.5 2.5 0 0 1 0 5zM50 52a3 3 0 0 1 0-6 4.5 4.5 0 0 1 8-2 4 4 0 0 1 6 3 2.5 2.5 0 0 1 0 5z"
    />
    <path class="hill if-older" d="m0 72 20-16 14 10 24-22 26 26 16-12 14 8 22-18 24 22v30H0z" />
    <path class="hill if-young" d="M0 76q22-16 48-2t54 4 58-8v30H0z" />
    <path class="hill" d="M0 90q30-10 56-2t52-2 52 4v10H0z" />
  </svg>
`;
