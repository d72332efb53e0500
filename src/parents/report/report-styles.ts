import { css } from 'lit';

export const reportStyles = css`
  .headline {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0;
  }
  .headline > img {
    width: clamp(48px, 9vw, 4.4em);
    margin-inline-end: 0.9em;
  }
  .headline > h2 {
    font-size: clamp(1.1em, 3.4vw, 1.35em);
    text-wrap: balance;
  }
  .headline > p,
  .headline > .button {
    grid-column: 1 / -1;
  }
  @media (min-width: 700px) {
    .headline {
      grid-template-columns: auto minmax(0, 1fr) auto;
      row-gap: 4px;
    }
    .headline > img {
      grid-row: 1 / 3;
    }
    .headline > p {
      grid-area: 2 / 2;
    }
    .headline > .button {
      grid-area: 1 / 3 / 3;
      margin-inline-start: 0.9em;
    }
  }

  .toolbar {
    justify-content: space-between;
  }
  .toolbar .button {
    flex: 1 1 auto;
    padding-inline: min(1em, 1.6vw);
    font-size: min(0.9em, 4.3vw);
  }
  .periods {
    display: flex;
    border-radius: 24px;
    background: var(--white);
    box-shadow: inset 0 0 0 2px var(--white-edge);
  }
  .periods [aria-pressed='false'] {
    border-color: transparent;
    background: none;
  }
  @media (max-width: 640px) {
    .toolbar > * {
      flex: 1 1 100%;
    }
  }

  .wide {
    grid-column: 1 / -1;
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

  .games {
    padding: 0;
    list-style: none;
  }
  .games li {
    border-top: 1px solid var(--rule);
  }
  .best {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 12px;
    padding-bottom: 0.3em;
    font-size: 0.9em;
  }
  .small-print {
    padding-inline: var(--card-padding);
  }

  .print-only {
    display: none;
  }
  @media print {
    .print-only {
      display: block;
    }
  }
`;
