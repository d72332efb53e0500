import blossom from 'icon:fluent-emoji-flat/blossom';
import tree from 'icon:fluent-emoji-flat/deciduous-tree';
import tulip from 'icon:fluent-emoji-flat/tulip';
import { css, html, type TemplateResult } from 'lit';
import { cssVars } from '../ui/css-vars.ts';

/** Each plant's picture, its place in hundredths of the screen, and its size. */
const PLANTS = [
  [tree, 76, 17, 15],
  [tree, 90, 23, 19],
  [tree, 5, 90, 21],
  [tulip, 62, 25, 6],
  [blossom, 95, 52, 6],
  [tulip, 4, 62, 7],
  [blossom, 21, 86, 7],
  [tulip, 84, 93, 8],
  [blossom, 94, 96, 7],
] as const;

export const meadowStyles = css`
  .meadow {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: var(--sunrise-wash);
  }
  .meadow > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .meadow > .if-older {
    background: linear-gradient(var(--dusk-wash), var(--peach-wash) 45%);
  }
  .meadow i {
    position: absolute;
    top: var(--y);
    left: var(--x);
    width: var(--size);
    translate: -50% -70%;
  }
  @media (forced-colors: active) {
    .meadow {
      display: none;
    }
  }
`;

/** The hills or mountains that the trail crosses. The hills stretch to any screen, while the plants keep their shape. */
export const meadow = (): TemplateResult => html`
  <div class="meadow">
    <svg
      class="if-older"
      viewBox="0 0 160 100"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <circle cx="96" cy="27" r="9" fill="var(--white)" />
      <path
        d="m0 40 18-15 14 10 16-13 18 14 12-12 16 13 12-8 10 6 18-17 26 22v60H0"
        fill="var(--dusk-light)"
      />
      <path d="m0 58 24-16 22 14 18-9 20 12 18-14 24 14 16-9 18 8v42H0" fill="#8596bd" />
      <path d="m0 72 30 6 28-10 30 11 26-8 46 9v20H0" fill="var(--dusk)" />
      <path d="m0 92 40-6 36 7 40-8 44 6v9H0" fill="var(--night-light)" />
    </svg>
    <svg class="if-young" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 24Q22 14 48 21T100 17v83H0" fill="var(--grass-wash)" />
      <path d="M0 34q30 4 56-5t44-1v72H0" fill="#c8eba3" />
      <path d="M0 66q26-12 54-2t46-4v40H0" fill="#b6e488" />
      <path d="M0 86q34 6 60 0t40 0v14H0" fill="var(--grass)" />
    </svg>
    ${PLANTS.map(
      ([picture, x, y, size]) =>
        html`<i
          class="if-young"
          ${cssVars({ '--x': `${x}%`, '--y': `${y}%`, '--size': `${size}vmin` })}
          >${picture}</i
        >`,
    )}
  </div>
`;
