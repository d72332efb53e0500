import { css } from 'lit';

export const overviewStyles = css`
  :host,
  .column {
    display: grid;
    gap: 10px 14px;
  }
  .column {
    grid-template: 1fr / minmax(0, 1fr);
  }
  :host {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    line-height: 1.3;
    overflow-wrap: anywhere;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 8px;
    padding: 12px clamp(12px, 3vw, 1.3em);
    border: 1px solid var(--rule);
    border-radius: 18px;
    background: var(--white);
  }
  ul,
  ol {
    padding: 0;
    list-style: none;
  }
  b {
    font-weight: 600;
  }
  small {
    color: var(--ink-soft);
    font-size: 0.85em;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.7em;
  }
  header img {
    flex: none;
    width: clamp(40px, 9vw, 3.6em);
  }
  h2 {
    font-size: clamp(1.05em, 3.4vw, 1.3em);
    line-height: 1.2;
    text-wrap: balance;
  }
  h3 {
    font-size: 0.95em;
  }
  .verdict {
    font-size: 0.95em;
  }
  .help {
    border-color: var(--gold);
    background: var(--gold-wash);
  }
  .part,
  ::slotted(*) {
    display: grid;
    gap: 6px;
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font-size: 0.9em;
  }
  .facts li {
    padding: 0.15em 0.55em;
    border-radius: 10px;
    background: var(--violet-wash);
  }

  .skills {
    grid-template-rows: 1fr;
    gap: 0;
    padding-block: 4px 8px;
  }
  .skills ul {
    display: grid;
  }
  .skills li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding-block: 0.35em;
    line-height: 1.2;
  }
  .skills li + li {
    border-top: 1px solid var(--rule);
  }
  .skills li > svg {
    flex: none;
    width: min(2em, 10vw);
    border-radius: 6px;
    background: var(--white);
    forced-color-adjust: none;
  }
  .lines {
    display: grid;
    flex: 1;
    gap: 2px;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.4em;
  }
  .line > :is(b, h3) {
    flex: 1 1 6em;
  }
  small:empty {
    display: none;
  }
  .dots {
    display: flex;
    gap: 2px;
  }
  .dots i {
    width: 0.6em;
    height: 0.6em;
    border: 1.5px solid var(--violet);
    border-radius: 50%;
    forced-color-adjust: none;
  }
  .dots .reached {
    background: var(--violet);
  }
  .standing {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
  .standing svg {
    flex: none;
    width: 1.2em;
  }
  .better {
    color: var(--green-edge);
    font-weight: 600;
  }
  .guessing,
  .worse {
    color: var(--wood-edge);
    font-weight: 600;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 44px;
    padding-inline: 0.6em;
    border: 2px solid var(--white-edge);
    border-radius: 22px;
    font-size: 0.9em;
    font-weight: 600;
  }
  button svg {
    flex: none;
    width: 1.2em;
  }

  .practice {
    font-size: 0.95em;
  }
  .practice .line > b {
    flex: initial;
  }
  .practice ul {
    display: grid;
    gap: 4px;
  }
  .practice p {
    flex: 1 1 9em;
  }
  .practice small {
    display: block;
  }

  .week {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 6px 1em;
    padding-block: 10px;
  }
  .week small {
    display: block;
  }
  .week ol {
    display: flex;
    flex: 1 1 15em;
    gap: 5px;
  }
  .week li {
    flex: 1;
    padding-block: 0.25em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink-soft);
    font-size: 0.85em;
    text-align: center;
    forced-color-adjust: none;
  }
  .week .practised {
    background: var(--violet);
    color: var(--white);
    font-weight: 600;
  }

  @media print {
    :host,
    .column {
      gap: 6px 8px;
    }
    section,
    .week {
      gap: 4px;
      padding-block: 7px;
    }
    .part {
      gap: 4px;
      padding-top: 4px;
    }
    .practice ul {
      gap: 1px;
    }
    button {
      display: none;
    }
  }
`;
