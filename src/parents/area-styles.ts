import { css } from 'lit';

export const areaStyles = css`
  :host {
    min-height: 100dvh;
    padding: max(14px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-right))
      max(28px, env(safe-area-inset-bottom)) max(12px, env(safe-area-inset-left));
    box-sizing: border-box;
    background: var(--paper);
    font-size: 1.0625rem;
  }
  .page {
    max-width: 1040px;
    margin: auto;
  }
  h1 {
    flex: 1 0 auto;
    font-size: 1.5em;
  }
  .gate {
    justify-self: center;
    width: min(100%, 24em);
    margin-top: 6vh;
    text-align: center;
  }
  @media print {
    :host {
      min-height: 0;
      padding: 0;
      background: none;
      font-size: 9.5pt;
      print-color-adjust: exact;
    }
  }
  .reminder {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding-inline: 8px;
  }
  .reminder .button {
    flex: none;
  }
`;
