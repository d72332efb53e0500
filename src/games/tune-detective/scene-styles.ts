import { css } from 'lit';

export const sceneStyles = css`
  :host {
    position: relative;
    z-index: -1;
    display: block;
    pointer-events: none;
  }
  .case {
    display: grid;
    grid-template: 'card' minmax(0, 4fr) 'land' minmax(0, 3fr) / minmax(0, 1fr);
    place-items: center;
    position: absolute;
    inset: 0;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .case {
      grid-template: 'land card' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      place-items: start center;
    }
  }
  .sky {
    position: fixed;
    inset: 0;
    background: linear-gradient(var(--ink) -30%, var(--above) 30%, var(--low) 65%);
  }
  /* With no cell round it, WebKit makes a picture as high as the whole grid. */
  .cell {
    position: relative;
    place-self: stretch;
  }
  .cell > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .land {
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .hills {
    fill: var(--above);
    fill-opacity: 0.55;
  }
  .ground {
    fill: var(--face);
    stroke: var(--side);
    stroke-width: 5;
  }

  .card {
    position: relative;
    display: grid;
    grid-area: card;
    grid-template: auto minmax(0, 1fr) 1lh / minmax(0, 1fr);
    width: min(100%, 26em);
    height: min(100%, 17em);
    padding: 0.4em 0.4em 0;
    border-radius: var(--radius);
    background: var(--cream);
    box-shadow: 0 var(--edge) 0 var(--honey-edge);
    line-height: 1.1;
    text-align: center;
  }
  .card svg {
    font-weight: 600;
    text-anchor: middle;
  }
  p {
    font-weight: 600;
  }
  small {
    overflow: hidden;
    color: var(--ink-soft);
    font-size: 0.75em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .number {
    fill: var(--ink-soft);
    font-size: 18px;
  }
  .cover rect {
    fill: var(--plum-wash);
    transition: fill var(--flip-time);
  }
  .cover text {
    fill: var(--plum-edge);
  }
  .cover.sounding rect {
    fill: var(--gold);
  }
  .bead {
    fill: var(--violet);
    fill-opacity: 0.25;
  }
  .bead.marked {
    fill: var(--note-c-sharp);
  }
  .bead.heard {
    fill-opacity: 1;
  }

  /* These keep a time of their own, which tells nothing of the music's. */
  .note {
    color: var(--white);
    opacity: 0;
    animation: float calc(var(--dance-time) * 3) calc(var(--dance-time) * var(--order)) infinite
      ease-out;
  }
  .print {
    color: var(--ink-soft);
    animation: print var(--dance-time) var(--bounce);
  }
  .suspect {
    filter: brightness(0) opacity(0.75);
    translate: 0 calc(var(--found) * -16px);
    transition: var(--dance-time) var(--bounce);
  }
  .suspect.caught {
    filter: none;
    translate: 0 -32px;
  }
  .cheering {
    animation: hop var(--dance-time) ease-out;
  }
  @keyframes float {
    20% {
      opacity: 1;
    }
    to {
      translate: 30px -44px;
    }
  }
  @keyframes print {
    from {
      scale: 2.5;
      opacity: 0;
    }
  }
  @keyframes hop {
    40% {
      translate: 0 -12px;
    }
  }
`;
