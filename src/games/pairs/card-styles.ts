import { css } from 'lit';

export const cardStyles = css`
  :host {
    display: block;
    height: 100%;
    container-type: size;
    pointer-events: none;
    /* A layer of its own, so that turning one card repaints no other. */
    will-change: transform;
  }
  .dancer,
  .turner {
    position: relative;
    height: 100%;
  }
  /* A card has depth only while it turns. A table full of solid cards slows every frame. */
  .turning {
    perspective: 500cqmin;
  }
  .turning .turner {
    transform-style: preserve-3d;
    animation: turn-up var(--flip-time) ease-out forwards;
  }
  .turning.down .turner {
    animation-name: turn-down;
  }
  .turning .turner > * {
    backface-visibility: hidden;
  }
  .turning .front {
    transform: rotateY(180deg);
  }
  @keyframes turn-up {
    to {
      transform: rotateY(180deg);
    }
  }
  @keyframes turn-down {
    from {
      transform: rotateY(180deg);
    }
  }
  .back,
  .front {
    position: absolute;
    inset: 0 0 6cqmin;
    display: grid;
    place-items: center;
    border-radius: 18cqmin;
  }
  .back {
    --trim: var(--back-light, var(--violet-light));
    border: 4cqmin solid var(--trim);
    background: radial-gradient(var(--trim) 13%, transparent 16%) center / 19cqmin 19cqmin
      var(--back, var(--violet));
    box-shadow: 0 6cqmin 0 var(--back-edge, var(--violet-edge));
    color: var(--emblem, var(--gold));
  }
  .back > svg {
    width: 48cqmin;
  }
  .front {
    background: var(--colour, var(--white));
    box-shadow:
      inset 0 0 0 var(--frame-width, 0) var(--frame, var(--white)),
      0 6cqmin 0 rgb(43 35 80 / 22%),
      0 6cqmin 0 var(--colour, var(--white));
    color: var(--on, var(--white-edge));
  }
  .open .front {
    --frame: var(--back, var(--violet));
  }
  .front > svg {
    width: var(--picture-size, 60cqmin);
  }
  .ripple {
    position: absolute;
    width: 84cqmin;
    height: 84cqmin;
    border: 7cqmin solid var(--on, var(--violet));
    border-radius: 50%;
    opacity: 0;
  }
  .tick {
    position: absolute;
    top: 6cqmin;
    right: 6cqmin;
    width: var(--badge-size, 23cqmin);
    padding: 2cqmin;
    border-radius: 50%;
    background: var(--white);
    color: var(--ink);
  }
  .matched {
    animation: dance var(--dance-time) var(--flip-time) ease-in-out;
  }
  .sparks {
    position: absolute;
    inset: calc(50% - 55cqmin) -5cqmin;
    border: 8cqmin dotted var(--gold);
    border-radius: 50%;
    opacity: 0;
    animation: burst var(--dance-time) var(--flip-time) ease-out;
  }
  @keyframes burst {
    from {
      opacity: 1;
      scale: 0.5;
    }
    60% {
      opacity: 1;
    }
  }
  @keyframes dance {
    20% {
      transform: translateY(-7%) rotate(-8deg) scale(1.08);
    }
    45% {
      transform: rotate(7deg) scale(1.08);
    }
    70% {
      transform: translateY(-3%) rotate(-4deg) scale(1.04);
    }
  }
`;
