import { css } from 'lit';

export const choirStyles = css`
  :host {
    display: grid;
    align-items: center;
    container-type: size;
  }
  .branch {
    --bird: min(31cqw, 57cqh);
    position: relative;
    display: flex;
    justify-content: center;
    gap: min((100cqw - 3 * var(--bird)) / 3, var(--bird) * 0.3);
    padding-bottom: calc(var(--bird) * 0.1);
  }
  .branch::before {
    content: '';
    position: absolute;
    inset: auto -50vw 0;
    height: calc(var(--bird) * 0.15);
    background: var(--wood);
    box-shadow: inset 0 calc(var(--bird) * -0.045) var(--wood-edge);
  }
  .leaves {
    position: absolute;
    top: calc(100% - var(--bird) * 0.04);
    left: 0;
    width: 100%;
    height: calc(var(--bird) * 0.3);
    fill: var(--grass-edge);
  }
  button {
    --hand-top: 82%;
    position: relative;
    width: var(--bird);
    padding-top: calc(var(--bird) * 0.54);
    border-radius: calc(var(--bird) * 0.2);
    touch-action: none;
  }
  button:disabled {
    pointer-events: none;
  }
  .bird {
    overflow: visible;
    transform-origin: bottom;
  }
  .body {
    transform-origin: 50px 96px;
  }
  .body,
  .wing,
  .jaw {
    transition: transform var(--flip-time);
  }

  .bubble {
    position: absolute;
    top: calc(var(--bird) * 0.06);
    left: 29%;
    width: 42%;
    padding: 6%;
    border-radius: 50%;
    background: var(--white);
    color: var(--violet);
    opacity: 0;
  }
  :is(.singing, .asking, .same, .odd) .bubble {
    opacity: 1;
  }
  .asking .bubble {
    animation: pop var(--flip-time) var(--bounce);
  }
  .same .bubble {
    scale: 0.75;
  }
  .odd .bubble {
    background: var(--gold);
    color: var(--ink);
    scale: 1.15;
  }
  .high .bubble {
    translate: 0 -22%;
  }
  .low .bubble {
    translate: 0 22%;
  }

  /* The pose is taken at once, so that it is seen in the frame in which the note is heard. */
  .singing :is(.body, .wing, .jaw) {
    transition: none;
  }
  .singing .body {
    transform: scale(1.05, 1.08);
  }
  .singing .jaw {
    transform: translateY(5px);
  }

  .found .bird {
    animation: hop var(--dance-time) ease-out;
  }
  i {
    position: absolute;
    top: 55%;
    left: 39%;
    width: 22%;
    opacity: 0;
    animation: spark calc(var(--dance-time) * 1.4) ease-out;
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
  }
  @keyframes hop {
    30% {
      transform: translateY(-18%) rotate(-6deg);
    }
    55% {
      transform: scale(1.06, 0.92);
    }
    78% {
      transform: translateY(-8%) rotate(5deg);
    }
  }
  @keyframes spark {
    from {
      opacity: 1;
      transform: rotate(var(--angle)) translateX(100%) scale(0.4);
    }
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--angle)) translateX(340%) scale(1.1);
    }
  }
`;
