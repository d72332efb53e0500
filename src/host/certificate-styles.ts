import { css } from 'lit';

/** For the document, while a certificate is open: it is then all that prints. */
export const printAlone = css`
  @page {
    size: portrait;
    margin: 12mm;
  }
  @media print {
    body > :not(ladder-certificate) {
      display: none !important;
    }
  }
`;

/** The sheet's shape fits both A4 and US Letter, and all on it is measured by its width. */
export const certificateStyles = css`
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    width: 100%;
    height: 100%;
    max-width: none;
    max-height: none;
    padding: max(var(--gap), env(safe-area-inset-top)) max(var(--gap), env(safe-area-inset-right))
      max(var(--gap) * 2, env(safe-area-inset-bottom)) max(var(--gap), env(safe-area-inset-left));
    overflow: clip;
    border: 0;
    background: var(--wash);
    color: var(--ink);
  }
  .room {
    display: grid;
    flex: 1;
    place-items: center;
    container-type: size;
  }
  .buttons {
    --face: var(--white);
    --side: var(--white-edge);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--gap) * 2);
  }
  @media screen and (orientation: landscape) {
    dialog[open] {
      flex-direction: row;
    }
    .buttons {
      flex-direction: column;
    }
  }

  .paper {
    width: min(100cqw, 75cqh);
    aspect-ratio: 3 / 4;
    container-type: size;
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .sheet {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    height: 100%;
    padding-bottom: 4cqw;
    overflow: clip;
    border: 2.2cqw solid var(--face);
    border-radius: 6cqw;
    background: var(--white);
    color: var(--ink);
    font-size: 3.8cqw;
    line-height: 1.15;
    text-align: center;
  }
  .sheet > * {
    flex: none;
  }
  .bunting {
    width: 100%;
  }
  /* It gives way to a long name or sentence. */
  .sheet > .tune {
    flex: 0 1 15cqw;
    width: 100%;
    min-height: 0;
  }
  h2 {
    margin-top: -3cqw;
    color: var(--violet);
    font-size: 11cqw;
    line-height: 1;
  }
  .honours {
    display: flex;
    align-items: center;
  }
  .honours > svg {
    width: 19cqw;
    rotate: -8deg;
  }
  .honours > svg:last-child {
    rotate: 8deg;
  }
  .rosette {
    position: relative;
    width: 40cqw;
  }
  .rosette img {
    position: absolute;
    top: 8cqw;
    left: 8.5cqw;
    width: 23cqw;
  }
  .name {
    max-width: 86cqw;
    font-size: clamp(3.6cqw, 130cqw / var(--letters), 12cqw);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .deed {
    max-width: 80cqw;
    font-size: 4.6cqw;
    text-wrap: balance;
  }
  footer {
    display: grid;
    grid-template-columns: 28cqw 20cqw 28cqw;
    align-items: end;
    gap: 4cqw;
    font-size: 3.2cqw;
  }
  footer small {
    display: block;
    margin-top: 0.8cqw;
    padding-top: 0.8cqw;
    border-top: 0.3cqw solid;
    color: var(--ink-soft);
  }
  .game {
    height: 16cqw;
    overflow: clip;
    border-radius: 3cqw;
    background: var(--face);
  }
  .game > svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  @media print {
    dialog[open] {
      position: absolute;
      inset: 0 0 auto;
      display: block;
      height: auto;
      padding: 0;
      background: none;
    }
    ::backdrop,
    .buttons {
      display: none;
    }
    .room {
      container-type: normal;
    }
    .paper {
      width: min(100%, 184mm);
    }
  }
`;
