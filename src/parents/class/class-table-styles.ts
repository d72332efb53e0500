import { css } from 'lit';

export const classTableStyles = css`
  .sheet {
    container-type: inline-size;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.9em;
    line-height: 1.15;
  }
  tr {
    border-bottom: 1px solid var(--rule);
  }
  th,
  td {
    padding: 0 0.25em;
    font-weight: 400;
    text-align: start;
  }
  th button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    min-height: 44px;
    font-weight: 600;
    text-align: start;
  }
  th img {
    flex: none;
    width: 1.9em;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.85em;
    font-weight: 400;
  }
  thead {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--white);
    box-shadow: 0 2px var(--rule);
    font-size: 0.85em;
  }
  thead th {
    vertical-align: bottom;
  }
  thead .name {
    width: 18%;
  }
  thead .standing {
    width: 13%;
  }
  thead :is(.week, .last) {
    width: 9%;
  }
  thead .practice {
    width: 23%;
  }
  td.practice {
    padding-block: 0.25em;
  }
  td.week,
  td.practice b {
    font-weight: 600;
  }
  .stale :is(.level, .practice b) {
    color: var(--ink-soft);
    font-weight: 400;
  }
  .stale .name small {
    color: var(--wood-edge);
  }
  .skill {
    padding: 0;
  }
  thead .skill button {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 0;
    padding-block: 0.3em;
  }
  :is(thead, .key) svg,
  .level svg {
    flex: none;
    width: 1.2em;
  }
  thead .skill button > svg:first-child {
    width: min(1.8em, 100%);
  }
  [aria-sort='descending'] .way {
    rotate: 180deg;
  }
  .level {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    font-weight: 600;
  }
  .better {
    color: var(--green-edge);
  }
  .guessing,
  .worse,
  .help .standing {
    color: var(--wood-edge);
    font-weight: 600;
  }
  .help {
    background: var(--gold-wash);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.8em;
    padding: 0;
    font-size: 0.8em;
  }
  .key li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }

  /* On a phone each child takes a few lines, so that nothing scrolls sideways. */
  @media screen {
    @container (max-width: 44em) {
      table,
      thead,
      tbody {
        display: block;
      }
      tr {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
      }
      thead.tall {
        position: static;
      }
      tbody tr {
        padding-bottom: 0.4em;
      }
      tr > .name {
        width: 45%;
      }
      tr > .standing {
        width: 33%;
      }
      thead tr > .week,
      tr > .week {
        width: 22%;
      }
      thead tr > .last,
      tr > .last {
        width: 30%;
      }
      .skill {
        width: calc(69% / var(--skills));
      }
      tr > .practice {
        width: 100%;
      }
      td.practice.none {
        padding: 0;
      }
    }
    /* With large text, each cell takes a line. */
    @container (max-width: 14em) {
      thead {
        position: static;
      }
      .sheet tr > :not(.skill) {
        width: 100%;
      }
      .skill {
        width: calc(99% / var(--skills));
      }
      .level {
        flex-wrap: wrap;
      }
    }
  }
  @media print {
    table {
      font-size: 8.5pt;
      line-height: 1.05;
    }
    thead {
      position: static;
      box-shadow: none;
    }
    tr {
      break-inside: avoid;
    }
    th button {
      min-height: 5.1mm;
    }
    th img {
      width: 4.4mm;
    }
    td.practice {
      padding-block: 0;
    }
  }
`;
