import { css } from 'lit';

export const reportStyles = css`
  .headline {
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 16px;
  }
  .headline > img {
    width: clamp(48px, 9vw, 76px);
  }
  .headline > h2 {
    align-self: center;
    font-size: clamp(1.2em, 3.4vw, 1.5em);
  }
  .headline > :not(img, h2) {
    grid-column: 1 / -1;
  }
  .toolbar {
    justify-content: space-between;
  }
  .toolbar .button {
    padding-inline: 0.55em;
    font-size: min(0.9em, 4.3vw);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    gap: 14px;
  }
  .next {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .next div {
    flex: 1 1 20em;
  }

  .stones {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .stones i {
    flex: 1;
    height: 0.8em;
    border-radius: 4px;
    background: var(--rule);
    forced-color-adjust: none;
  }
  .stones .reached {
    background: var(--violet);
  }
  .stones .here {
    height: 1.5em;
    background: var(--gold);
    outline: 2px solid var(--ink);
  }
  .mix-up p {
    flex: 1;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-weight: 600;
  }
  .figures p {
    padding: 0.3em 0.7em;
    border-radius: 10px;
    background: var(--violet-wash);
  }
  td:first-child {
    white-space: nowrap;
  }
  .bests {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 12px;
    padding-top: 0.4em;
    border-top: 1px solid var(--rule);
  }
  .bests p {
    font-size: 0.9em;
  }
  .bests > :nth-child(even) {
    text-align: end;
  }
  .bests data-table {
    grid-column: 1 / -1;
  }

  .print-only {
    display: none;
  }
  @media print {
    .print-only {
      display: block;
    }
    .cards {
      grid-template-columns: 1fr 1fr;
      gap: 8px;
    }
  }
`;
