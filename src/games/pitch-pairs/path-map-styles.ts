import { css } from 'lit';

export const pathMapStyles = css`
  :host {
    display: block;
    border-radius: var(--radius);
    background: var(--grass);
    box-shadow: 0 var(--edge) 0 var(--grass-edge);
    container-type: size;
  }
  [role='group'] {
    --cell: min(94cqw / var(--columns), 94cqh / var(--rows));
    --stone: calc(var(--cell) * 0.68);
    position: relative;
    top: 3%;
    left: 3%;
    width: 94%;
    height: 94%;
  }
  .road {
    width: 100%;
    height: 100%;
  }
  polyline {
    fill: none;
    stroke: var(--grass-wash);
    stroke-width: calc(var(--cell) * 0.3);
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .walked {
    stroke: var(--gold);
  }
  button,
  i {
    position: absolute;
    top: var(--y);
    left: var(--x);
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
    filter: contrast(0.55) brightness(1.45) saturate(1.2);
  }
  button:active:enabled .stone {
    scale: 0.92;
  }
  [aria-pressed='true'] .stone {
    scale: 1.12;
    box-shadow:
      0 0 0 calc(var(--stone) * 0.07) var(--white),
      0 calc(var(--stone) * 0.07) 0 calc(var(--stone) * 0.07) var(--white-edge);
  }
  .stars {
    position: absolute;
    bottom: 1%;
    display: flex;
  }
  .stars svg {
    width: calc(var(--cell) * 0.22);
    filter: drop-shadow(0 1px 0 var(--wood-edge));
  }
  .plant {
    width: calc(var(--cell) * 0.42);
  }
  .goal {
    width: calc(var(--cell) * 0.95);
  }
  .walker {
    width: calc(var(--cell) * 0.6);
    translate: -105% -118%;
    filter: drop-shadow(0 2px 0 var(--white));
    transition:
      top calc(var(--dance-time) * 0.6) var(--bounce),
      left calc(var(--dance-time) * 0.6) ease-out;
  }
`;
