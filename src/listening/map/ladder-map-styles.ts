import { css } from 'lit';

export const ladderMapStyles = css`
  :host {
    display: block;
    container-type: size;
  }
  .map {
    --target: clamp(44px, 13cqmin, 68px);
    --margin: clamp(4px, 2cqmin, 14px);
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    padding: var(--margin);
    overflow: clip;
    border-radius: var(--radius);
    background: var(--above);
    box-shadow: 0 var(--edge) 0 var(--side);
  }
  .hills {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: calc(100% - var(--target) - 4cqh);
    overflow: visible;
  }

  .pager {
    --face: var(--white);
    --side: var(--white-edge);
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--margin);
    margin-bottom: 3cqh;
  }
  .pager .toy > svg {
    width: 85%;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  .sign {
    margin-inline: auto;
    min-width: 0;
    padding: 0.2em 0.9em 0.4em;
    border-radius: 1em;
    background: var(--cream);
    color: var(--ink);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .pages {
    display: flex;
    justify-content: center;
    gap: 0.25em;
    margin-top: 0.15em;
  }
  .pages span {
    flex: 0 1 0.45em;
    width: 0.45em;
    height: 0.45em;
    border-radius: 1em;
    background: var(--white-edge);
  }
  .pages .here {
    background: var(--violet);
  }

  .ground {
    position: relative;
    container-type: size;
  }
  .page {
    --cell: min(100cqw / var(--columns), 100cqh / var(--rows), 220px);
    --stone: calc(var(--cell) * 0.62);
    --win: calc(var(--cell) * 0.22);
    height: 100%;
    animation: arrive var(--flip-time) ease-out;
  }
  @keyframes arrive {
    from {
      opacity: 0.3;
    }
  }
  .road {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .road path {
    fill: none;
    stroke: var(--gold-wash);
    stroke-width: calc(var(--cell) * 0.22);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .road .verge {
    stroke: var(--side);
    stroke-width: calc(var(--cell) * 0.28);
  }
  .road .walked {
    stroke: var(--gold);
  }
  .road .dots {
    stroke: var(--gold-edge);
    stroke-dasharray: 0 calc(var(--cell) * 0.13);
    stroke-width: calc(var(--cell) * 0.04);
  }
  .step,
  i {
    position: absolute;
    top: calc(100% * var(--y) / var(--rows));
    left: calc(100% * var(--x) / var(--columns));
    translate: -50% -50%;
  }
  i {
    pointer-events: none;
  }
  .step {
    display: grid;
    place-items: center;
    width: calc(var(--cell) * 0.92);
    height: calc(var(--cell) * 0.92);
    border-radius: 30%;
  }
  .step:disabled {
    cursor: default;
  }
  .stone {
    transition: scale var(--flip-time) var(--bounce);
  }
  .step:disabled .stone {
    scale: 0.82;
    box-shadow: none;
  }
  .step:disabled .stone > * {
    opacity: 0.4;
  }
  .step:active:enabled .stone {
    scale: 0.92;
  }
  [aria-pressed='true'] .stone {
    scale: 1.12;
    background: var(--gold);
    box-shadow:
      0 0 0 calc(var(--stone) * 0.04) var(--ink),
      0 calc(var(--stone) * 0.06) 0 calc(var(--stone) * 0.04) var(--ink);
  }
  .marks {
    position: absolute;
    bottom: 0;
    display: flex;
  }
  .marks > svg {
    width: var(--win);
    filter: drop-shadow(0 1px 0 var(--wood-edge)) drop-shadow(0 0 1px var(--wood-edge));
  }
  .plant {
    width: calc(var(--cell) * 0.38);
  }
  .landmark {
    width: calc(var(--cell) * 0.88);
    translate: -50% -60%;
  }
  .trophy {
    width: calc(var(--cell) * 0.55);
    translate: -5% -20%;
    filter: drop-shadow(0 0 2px var(--ink));
  }
  .walker {
    width: calc(var(--cell) * 0.48);
    translate: -102% -122%;
    filter: drop-shadow(0 2px 0 var(--white));
    transition:
      top calc(var(--dance-time) * 0.6) var(--bounce),
      left calc(var(--dance-time) * 0.6) ease-out;
  }
`;
