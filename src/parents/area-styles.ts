import { css } from 'lit';

/** The part of a dialog that scrolls, so that its buttons stay in view. It leaves room for a focus ring. */
export const scrollerStyles = css`
  .scroller {
    width: calc(100% + 12px);
    min-height: 0;
    padding: 6px;
    overflow-y: auto;
    text-align: start;
  }
  .scroller.columns {
    grid-template-columns: repeat(auto-fit, minmax(clamp(40%, 19em, 100%), 1fr));
  }
`;

export const areaStyles = css`
  :host {
    --margin: clamp(10px, 2.4vw, 24px);
    min-height: 100dvh;
    padding: max(14px, env(safe-area-inset-top)) max(var(--margin), env(safe-area-inset-right))
      max(28px, env(safe-area-inset-bottom)) max(var(--margin), env(safe-area-inset-left));
    box-sizing: border-box;
    background: var(--paper);
    font-size: 1.0625rem;
  }
  @media (min-width: 1500px) {
    :host {
      font-size: 1.25rem;
    }
  }
  .page {
    max-width: 62em;
    margin: auto;
  }
  h1 {
    flex: 1 0 auto;
    font-size: 1.5em;
  }
  .gate {
    justify-self: center;
    width: min(100%, 24em);
    margin-top: max(0px, 50dvh - 17em);
    text-align: center;
  }
  .gate > .emblem {
    justify-self: center;
  }
  @media (max-height: 480px) {
    .gate > .emblem {
      display: none;
    }
  }
  @media print {
    :host {
      min-height: 0;
      padding: 0;
      background: none;
      font-size: 8.5pt;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
  }
`;
