import { css } from 'lit';

export const hillsideStyles = css`
  :host {
    position: relative;
    z-index: -1;
    display: block;
    pointer-events: none;
  }
  .sky {
    position: fixed;
    inset: 0;
    background: var(--above) linear-gradient(transparent, rgb(255 255 255 / 0.75) 55%);
  }
  .sky,
  .far-hills {
    transition: var(--dance-time);
    transition-property: background-color, fill;
  }
  .scene {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .far-hills {
    fill: var(--side);
    fill-opacity: 0.22;
  }
  .ground {
    fill: var(--face);
  }
  .turf,
  .painted {
    fill: none;
    stroke: var(--side);
    stroke-width: 9;
  }
  .rim path {
    stroke: var(--white);
    stroke-width: 14;
  }
  .rising {
    animation: rise calc(var(--flip-time) * 1.2) ease-out;
  }

  .cloud {
    transform-origin: 130px -20px;
    transition:
      opacity var(--flip-time),
      scale var(--flip-time);
  }
  .cloud.gone {
    opacity: 0;
    scale: 1.25;
  }
  .sign {
    color: var(--white-edge);
  }
  .sign.heard {
    color: var(--violet);
  }

  /* The goat crosses a ledge before it rises or falls, and another afterwards. */
  .across {
    translate: calc(var(--x) * 1px) 0;
    transition: translate var(--travel) linear;
  }
  .upward {
    translate: 0 calc(var(--y) * 1px);
    transition: translate calc(var(--travel) * (1 - 2 * var(--ledge))) linear
      calc(var(--travel) * var(--ledge));
  }
  .cheering {
    animation: hop var(--dance-time) var(--travel) ease-out;
  }
  @media (prefers-reduced-motion: reduce) {
    .across,
    .upward {
      transition: none;
    }
  }
  @keyframes rise {
    from {
      scale: 1 0.1;
    }
  }
  @keyframes hop {
    30% {
      translate: 0 -18px;
    }
    55% {
      translate: 0 0;
    }
    78% {
      translate: 0 -8px;
    }
  }
`;
