import { css } from 'lit';

export const base = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ol,
  ul {
    margin: 0;
  }
  h1,
  h2,
  h3 {
    font-weight: 600;
  }
  svg,
  img {
    display: block;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  :focus-visible {
    outline: 3px solid var(--focus-ring);
    outline-offset: 2px;
  }
  :is(a, button):focus-visible {
    filter: var(--focus-halo);
  }
  [tabindex='-1']:not(button):focus-visible {
    outline: none;
  }
  [hidden] {
    display: none !important;
  }
  .if-young {
    display: var(--if-young);
  }
  .if-older {
    display: var(--if-older);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

/** A child's screen: it fills the safe area, and resting hands neither scroll, zoom nor select. */
export const screen = css`
  .screen {
    position: fixed;
    inset: var(--guest-bar, 0) 0 0;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    padding: max(var(--gap), env(safe-area-inset-top)) max(var(--gap), env(safe-area-inset-right))
      max(var(--gap), env(safe-area-inset-bottom)) max(var(--gap), env(safe-area-inset-left));
    overflow: clip;
    background: var(--cream);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
`;

/** For a picture painted with backgrounds and shadows, which forced colours would wipe out. */
export const artwork = css`
  :host {
    forced-color-adjust: none;
  }
`;

/** `.toy` is anything that can be pressed: it stands on a solid edge and sinks onto it. */
export const toys = css`
  .toy {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-width: var(--target);
    min-height: var(--target);
    border-radius: var(--radius);
    background: var(--face, var(--white));
    box-shadow: 0 var(--edge) 0 var(--side, var(--white-edge));
    color: var(--ink);
    font-weight: 600;
    text-decoration: none;
    transition:
      translate var(--press-time),
      box-shadow var(--press-time);
  }
  .toy:active:not(:disabled) {
    translate: 0 var(--edge);
    box-shadow: 0 0 0 var(--side, var(--white-edge));
  }
  .toy:disabled {
    opacity: 0.55;
    cursor: default;
  }
  .toy[aria-pressed] {
    --face: var(--white);
    --side: var(--white-edge);
  }
  .toy[aria-pressed='true'] {
    --face: var(--gold-wash);
    --side: var(--violet-edge);
    border: calc(var(--edge) * 0.8) solid var(--violet);
  }
  .toy > svg {
    flex: none;
    width: calc(var(--target) * 0.58);
  }
  .round {
    flex: none;
    width: var(--target);
    height: var(--target);
    border-radius: 50%;
  }
  .pill {
    padding: 0 0.9em;
    border-radius: var(--target);
  }
  /* The one thing to press next. */
  .go {
    --face: var(--green);
    --side: var(--green-edge);
    min-height: calc(var(--target) * 1.3);
    padding: 0 1em 0 0.6em;
    border-radius: var(--target);
    color: var(--white);
    font-size: var(--text-large);
  }
  .go > svg {
    width: var(--target);
  }
  @media (forced-colors: active) {
    .toy {
      border: 2px solid;
    }
    .toy[aria-pressed='true'] {
      border: 5px solid Highlight;
    }
  }
`;

/** For a `<details>` element. */
export const disclosureStyles = css`
  summary {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 44px;
    color: var(--violet);
    font-weight: 600;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    content: '';
    flex: none;
    width: 0.55em;
    height: 0.55em;
    border: solid;
    border-width: 0 2.5px 2.5px 0;
    rotate: 45deg;
    translate: 0 -25%;
  }
  [open] > summary::after {
    rotate: 225deg;
    translate: 0 25%;
  }
  @media print {
    details:not([open]) {
      display: none;
    }
  }
`;
