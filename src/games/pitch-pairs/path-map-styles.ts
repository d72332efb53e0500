import { css } from 'lit';

export const pathMapStyles = css`
  :host {
    position: relative;
    display: block;
    container-type: size;
  }
  .map {
    --down: calc(95cqh / var(--rows));
    --cell: min(92cqw / var(--columns), var(--down));
    --stone: calc(var(--cell) * 0.62);
    display: flex;
    align-items: flex-end;
    height: 100%;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--sky);
    box-shadow: 0 var(--edge) 0 var(--grass-edge);
  }
  .land {
    width: 100%;
    height: calc(100% - var(--down) * 0.55);
    overflow: visible;
  }
  [role='group'] {
    position: absolute;
    inset: 3% 4% 2%;
  }
  .road {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .road path {
    fill: none;
    stroke: var(--gold-wash);
    stroke-width: calc(var(--cell) * 0.26);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .road .walked {
    stroke: var(--gold);
  }
  .road .dots {
    stroke: var(--gold-edge);
    stroke-dasharray: 0 calc(var(--cell) * 0.13);
    stroke-width: calc(var(--cell) * 0.04);
  }
  button,
  i {
    position: absolute;
    top: calc(100% * var(--y) / var(--rows));
    left: calc(100% * var(--x) / var(--columns));
    translate: -50% -50%;
  }
  i {
    pointer-events: none;
  }
  button {
    display: grid;
    place-items: center;
    width: var(--cell);
    height: var(--cell);
    border-radius: 30%;
  }
  button:disabled {
    cursor: default;
  }
  .stone {
    transition: scale var(--flip-time) var(--bounce);
  }
  button:disabled .stone {
    scale: 0.85;
    box-shadow: none;
    filter: contrast(0.55) brightness(1.45) saturate(1.2);
  }
  button:active:enabled .stone {
    scale: 0.92;
  }
  [aria-pressed='true'] .stone {
    scale: 1.2;
    box-shadow:
      0 0 0 calc(var(--stone) * 0.07) var(--white),
      0 calc(var(--stone) * 0.07) 0 calc(var(--stone) * 0.07) var(--white-edge);
  }
  .stars {
    position: absolute;
    bottom: 4%;
    display: flex;
  }
  .stars svg {
    width: calc(var(--cell) * 0.2);
    filter: drop-shadow(0 1px 0 var(--wood-edge));
  }
  .plant {
    width: calc(var(--cell) * 0.42);
  }
  .sun,
  .cloud {
    width: calc(var(--cell) * 0.66);
    color: var(--white);
  }
  .goal {
    width: var(--cell);
    translate: -50% -66%;
  }
  .walker {
    width: calc(var(--cell) * 0.6);
    translate: -100% -118%;
    filter: drop-shadow(0 2px 0 var(--white));
    transition:
      top calc(var(--dance-time) * 0.6) var(--bounce),
      left calc(var(--dance-time) * 0.6) ease-out;
  }
`;
