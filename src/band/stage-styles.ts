import { css } from 'lit';
import { ROW_HEIGHT } from './layout.ts';

export const stageStyles = css`
  :host {
    position: relative;
    display: block;
  }
  .rows {
    --rise: calc(var(--size) * ${ROW_HEIGHT});
    position: absolute;
    inset: 0;
    isolation: isolate;
  }
  ul {
    position: absolute;
    inset: 0;
    padding: 0;
    list-style: none;
  }
  .stars {
    --star: min(11vw, 11vh, var(--headroom) * 0.8);
    position: absolute;
    inset: calc(var(--gap) * -1.6) 7% auto;
    display: flex;
    justify-content: space-around;
    align-items: start;
    direction: ltr;
  }
  .stars i {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--star);
    color: var(--colour);
  }
  .stars i::before {
    content: '';
    height: calc(var(--gap) * 2 + (var(--headroom) - var(--star)) * (8 - var(--bar)) / 9);
    margin-bottom: calc(var(--star) * -0.25);
    border-left: 2px solid rgb(255 255 255 / 45%);
  }
  .stars svg,
  .note svg {
    overflow: visible;
    stroke: var(--white);
    stroke-width: 2.4;
    paint-order: stroke;
  }
  .step {
    position: absolute;
    bottom: calc(var(--size) * 0.1);
    left: 50%;
    width: calc((var(--wide) + 0.2) * var(--size));
    height: calc(var(--row) * var(--rise) + var(--size) * 0.02);
    border-top: calc(var(--size) * 0.11) solid #f1bd7c;
    border-radius: calc(var(--size) * 0.12) calc(var(--size) * 0.12) 0 0;
    background: linear-gradient(
      var(--wood) calc(var(--size) * 0.05),
      #7565dd 0,
      #a596f5 calc(var(--size) * 0.7)
    );
    translate: -50%;
  }
  /* Swags hang from each step. */
  .step::before {
    content: '';
    position: absolute;
    inset: calc(var(--size) * 0.05) 0 auto;
    height: calc(var(--size) * 0.11);
    background: radial-gradient(
        farthest-side at top,
        var(--violet) 78%,
        var(--honey) 82% 96%,
        transparent
      )
      0 0 / calc(var(--size) * 0.34) 100% round;
  }
  .spot {
    position: absolute;
    bottom: calc(var(--row) * var(--rise));
    left: calc(50% + (var(--across) - 0.5) * var(--size));
    z-index: calc(20 - var(--row));
    width: var(--size);
    height: var(--rise);
  }
  /* No ears may hide how near the next player is. */
  div.spot {
    z-index: 21;
    pointer-events: none;
  }
  button,
  .next-player {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 20%;
    -webkit-tap-highlight-color: transparent;
  }
  /* The light on a player who is playing, and otherwise a shadow. */
  button::before {
    content: '';
    position: absolute;
    inset: 90% 14% -1%;
    border-radius: 50%;
    background: rgb(43 35 80 / 22%);
  }
  [aria-pressed='true']::before {
    inset: 0 -4% -1%;
    border-radius: 0 0 50% 50% / 0 0 8% 8%;
    background: linear-gradient(transparent, rgb(255 243 190 / 62%));
    clip-path: polygon(34% 0, 66% 0, 100% 92%, 100% 100%, 0 100%, 0 92%);
  }
  button > svg,
  .next-player svg {
    position: absolute;
    inset: auto 0 0;
    overflow: visible;
    transform-origin: bottom;
    pointer-events: none;
  }
  button > svg {
    transition:
      transform var(--flip-time),
      filter var(--flip-time);
  }
  /* A moving player is then painted apart from the scenery. It would blur one that is scaled up. */
  :not(.arriving) > [aria-pressed='true'] > svg,
  :not(.arriving) > [aria-pressed='true'] .note svg {
    will-change: transform;
  }
  .resting > svg {
    filter: saturate(0.55) brightness(0.78);
    transform: scale(0.88) rotate(-4deg);
  }
  .resting .asleep {
    display: inline;
  }
  .resting .awake,
  :not(.resting) > .sleep {
    display: none;
  }
  span {
    position: absolute;
    top: 4%;
    right: 0;
    width: 28%;
    pointer-events: none;
  }
  .note {
    top: 30%;
    right: -8%;
  }
  .note svg {
    opacity: 0;
  }
  .sleep path {
    fill: var(--white);
  }
  .new {
    right: auto;
    left: 0;
  }
  .arriving {
    transform-origin: bottom;
    animation: arrive calc(var(--dance-time) * 5.5) ease-in-out;
  }
  @keyframes arrive {
    0%,
    14%,
    82% {
      z-index: 30;
      translate: calc(var(--across) * var(--size) * -1) calc(var(--row) * var(--rise));
    }
    0% {
      scale: 0;
    }
    10% {
      scale: calc(var(--entrance) * 1.1);
    }
    14%,
    82% {
      scale: var(--entrance);
    }
    99% {
      z-index: 30;
    }
  }
`;
