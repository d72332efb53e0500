import { css } from 'lit';
import { alertStyles } from '../ui/alert.ts';
import { base, toys } from '../ui/styles.ts';

/** The parents' area is calm: white cards, plain buttons, and text that may scroll and zoom. */
export const calm = [
  base,
  toys,
  alertStyles,
  css`
    :host {
      --gap: 10px;
      --target: 44px;
      --radius: 18px;
      --edge: 3px;
      display: block;
      min-width: 0;
      line-height: 1.35;
      overflow-wrap: anywhere;
    }
    h2 {
      font-size: 1.2em;
      line-height: 1.2;
    }
    h3 {
      font-size: 1em;
    }
    .stack,
    .card {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 14px;
    }
    .card {
      gap: 10px;
      padding: clamp(14px, 3vw, 22px);
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: var(--white);
    }
    .row {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 8px;
    }
    .note {
      color: var(--ink-soft);
      font-size: 0.9em;
    }
    .button {
      display: inline-flex;
      align-items: center;
      justify-content: center;
      justify-self: start;
      gap: 0.4em;
      max-width: 100%;
      min-height: var(--target);
      padding: 4px 1em;
      border: 2px solid var(--white-edge);
      border-radius: 22px;
      background: var(--white);
      color: var(--ink);
      font-weight: 600;
      line-height: 1.15;
      text-decoration: none;
      overflow-wrap: break-word;
    }
    .button > :is(svg, img) {
      flex: none;
      width: 1.4em;
    }
    .button bdi {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .button:disabled {
      opacity: 0.5;
      cursor: default;
    }
    .button.main,
    .button[aria-pressed='true'] {
      border-color: var(--ink);
      background: var(--ink);
      color: var(--white);
    }
    .button.danger {
      border-color: var(--alarm);
      color: var(--alarm);
    }
    label {
      display: grid;
      gap: 4px;
      font-weight: 600;
    }
    input,
    select {
      width: 100%;
      max-width: 20em;
      min-height: var(--target);
      padding: 0 12px;
      border: 2px solid var(--ink-soft);
      border-radius: 12px;
      background: var(--white);
      color: var(--ink);
      font: inherit;
      font-weight: 400;
    }
    summary {
      padding: 10px 0;
      color: var(--violet);
      font-weight: 600;
      cursor: pointer;
    }
    @media (forced-colors: active) {
      .button[aria-pressed='true'],
      [aria-selected='true'] {
        border: 4px solid Highlight;
      }
    }
    @media print {
      .screen-only,
      .button,
      details:not([open]) {
        display: none !important;
      }
      .card {
        gap: 5px;
        padding: 10px;
        break-inside: avoid;
      }
    }
  `,
];

/** Goes after `dialogStyles`. */
export const calmDialog = css`
  .panel > h2 {
    font-size: 1.4em;
  }
  .panel .row {
    justify-content: center;
    max-width: 100%;
  }
`;
