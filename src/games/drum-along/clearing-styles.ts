import { css } from 'lit';

export const clearingStyles = css`
  :host {
    position: relative;
    z-index: -1;
    display: grid;
    pointer-events: none;
  }
  .sky {
    position: fixed;
    inset: 0;
    background: var(--above) linear-gradient(transparent, rgb(255 255 255 / 0.75) 55%);
  }
  :host([framed]) {
    z-index: 0;
    overflow: hidden;
    border-radius: var(--radius);
  }
  :host([framed]) .sky {
    position: absolute;
  }
  .sky.night {
    background: var(--violet-edge)
      repeating-conic-gradient(at 50% 75%, transparent 0 9deg, rgb(255 210 63 / 0.2) 0 18deg);
  }
  .room {
    display: grid;
    place-items: end center;
    container-type: size;
  }
  .stage {
    position: relative;
    width: min(100cqw, 120cqh);
    aspect-ratio: 6 / 5;
  }
  .stage > *,
  .row > * {
    position: absolute;
  }
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  .far {
    fill: var(--side);
    fill-opacity: 0.3;
  }
  .ground {
    fill: var(--face);
  }
  .bushes {
    fill: var(--side);
  }
  .friend {
    transition:
      translate var(--dance-time) var(--bounce),
      opacity var(--flip-time);
  }
  .friend.away {
    opacity: 0;
    translate: 0 34px;
  }
  .screen-bush {
    fill: #2fa34c;
    scale: 1 0;
    transition: scale var(--flip-time);
  }
  .screen-bush.up {
    scale: 1;
  }

  /* A row moves as one layer, so that a tap repaints no player. */
  .row {
    inset: auto 0 calc(19% + var(--row) * var(--rise));
    height: 0;
    will-change: transform;
  }
  .row > * {
    bottom: 0;
    left: calc(50% + var(--seat) * var(--apart));
    width: var(--size);
    translate: -50% 0;
    animation: enter var(--dance-time) calc(var(--dance-time) * var(--order) / 20) var(--bounce)
      backwards;
  }
  .riser {
    inset: auto calc(var(--row) * 1%) 12%;
    height: calc(8% + var(--row) * var(--rise));
    border-top: 0.4em solid var(--gold);
    border-radius: 0.5em 0.5em 0 0;
    background: color-mix(in srgb, var(--violet-wash), var(--violet) calc(15% + var(--row) * 14%));
  }
  .bowing .row {
    animation: leap calc(var(--dance-time) * 0.6) calc(var(--dance-time) * var(--row) / 8) 3
      ease-out;
  }
  @keyframes leap {
    45% {
      translate: 0 -1em;
    }
  }
  @keyframes enter {
    from {
      scale: 0;
    }
  }
`;
