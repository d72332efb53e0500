import { css } from 'lit';

export const reportStyles = css`
  report-overview .button {
    justify-self: stretch;
  }

  .columns h3 {
    font-size: 1.2em;
  }
  h4 {
    margin: 0 0 4px;
  }
  h4,
  b {
    font-weight: 600;
  }
  .card header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
  }
  .skill header svg {
    width: 1.8em;
  }
  .card header h3 {
    flex: 1 1 8em;
  }
  .steps {
    display: flex;
    align-items: center;
    gap: 1px;
    forced-color-adjust: none;
  }
  .steps i {
    flex: 1;
    height: 0.7em;
    border-radius: 2px;
    background: var(--white-edge);
  }
  .steps .passed {
    background: var(--violet);
  }
  .steps .here {
    flex-grow: 2;
    height: 1.1em;
    border: 1px solid var(--ink);
    background: var(--gold);
  }

  .toolbar .button,
  .periods .button {
    flex: 1 1 auto;
    padding-inline: min(1em, 1.6vw);
    font-size: min(0.9em, 4.3vw);
  }
  .toolbar .note {
    flex: 1 1 11em;
  }
  .periods {
    display: flex;
    flex-wrap: wrap;
    border-radius: 24px;
    background: var(--white);
    box-shadow: inset 0 0 0 2px var(--white-edge);
  }
  .periods [aria-pressed='false'] {
    border-color: transparent;
    background: none;
  }
  @media (min-width: 641px) {
    .toolbar,
    .periods {
      justify-self: start;
    }
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 0;
    list-style: none;
    font-size: 0.9em;
    font-weight: 600;
  }
  .figures li {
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
    font-weight: 600;
  }
  @media print {
    .print-only {
      display: block;
    }
    /* Each column fills by itself, so that a short card leaves no hole. */
    .sections {
      display: block;
      columns: 3;
      font-size: 0.92em;
      line-height: 1.25;
    }
    .sections > .card {
      gap: 4px;
      margin-bottom: 6px;
      padding-block: 7px;
    }
    .columns h3 {
      font-size: 1.05em;
    }
    .figures {
      gap: 3px;
    }
    .figures li {
      padding-block: 0.1em;
    }
    data-table {
      display: none;
    }
  }
`;
