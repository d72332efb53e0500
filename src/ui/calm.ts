import { css } from 'lit';
import { alertStyles } from './alert.ts';
import { base, disclosureStyles, toys } from './styles.ts';

/** The parents' area is calm: white cards, plain buttons, and text that may scroll and zoom. */
export const calm = [
  base,
  toys,
  alertStyles,
  disclosureStyles,
  css`
    :host {
      --gap: 10px;
      --target: 48px;
      --radius: 18px;
      --edge: 3px;
      --card-padding: clamp(14px, 3vw, 1.3em);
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
    /* Two abreast, where there is room. */
    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(clamp(40%, 19em, 100%), 1fr));
      gap: 14px;
    }
    .card .columns {
      column-gap: calc(14px + 2 * var(--card-padding));
    }
    .card .stack {
      gap: 10px;
    }
    .card {
      gap: 10px;
      padding: var(--card-padding);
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
    /* A large icon at the head of a card. */
    .emblem > svg {
      flex: none;
      width: 3.6em;
      padding: 0.7em;
      border-radius: 50%;
      background: var(--violet-wash);
      color: var(--violet);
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
      border-radius: 24px;
      background: var(--white);
      color: var(--ink);
      font-weight: 600;
      line-height: 1.15;
      text-align: center;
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
      min-height: var(--target);
      padding: 0 12px;
      border: 2px solid var(--ink-soft);
      border-radius: 12px;
      background: var(--white);
      color: var(--ink);
      font: inherit;
      font-weight: 400;
    }
    textarea {
      padding: 8px 12px;
      border: 2px solid var(--ink-soft);
      border-radius: 12px;
      color: inherit;
      font: inherit;
      font-weight: 400;
      resize: none;
    }
    .tick {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    .tick input {
      flex: none;
      width: 24px;
      min-height: 44px;
      margin: 0;
      accent-color: var(--violet);
    }
    progress {
      width: 100%;
      accent-color: var(--violet);
    }
    @media (forced-colors: none) {
      /* The browser's own arrow touches the border. */
      select {
        --arrow: var(--ink) 50%, transparent 50%;
        padding-inline-end: 36px;
        background:
          linear-gradient(225deg, var(--arrow)) right 20px center / 6px 6px no-repeat,
          linear-gradient(135deg, var(--arrow)) right 14px center / 6px 6px no-repeat,
          var(--white);
        appearance: none;
      }
      select:lang(ar) {
        background-position-x: 14px, 20px;
      }
    }
    @media (forced-colors: active) {
      .button[aria-pressed='true'],
      [aria-selected='true'] {
        border: 4px solid Highlight;
      }
    }
    @media print {
      .screen-only,
      .button {
        display: none !important;
      }
      .columns {
        grid-template-columns: 1fr 1fr;
      }
      .stack,
      .columns {
        gap: 8px;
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
  dialog[open] {
    padding-inline: var(--gap);
  }
  .panel {
    --dialog-width: 28em;
    padding-inline: var(--card-padding);
    background: var(--white);
    box-shadow: none;
  }
  .panel > h2 {
    font-size: 1.4em;
  }
  .panel .row {
    justify-content: center;
    max-width: 100%;
  }
  @media (max-height: 480px) {
    .panel {
      gap: 8px;
      padding-block: 12px;
    }
  }
`;
