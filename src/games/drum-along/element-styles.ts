import { css } from 'lit';

export const elementStyles = css`
  .board {
    display: grid;
    grid-template:
      'flags' auto
      'scene' minmax(0, 1fr)
      'strip' calc(var(--target) + var(--edge))
      'drum' min(38vh, 80vw)
      / minmax(0, 1fr);
    gap: var(--gap);
    height: 100%;
  }
  flag-bunting {
    grid-area: flags;
  }
  drum-clearing {
    grid-area: scene;
  }
  .strip {
    display: flex;
    grid-area: strip;
    align-items: start;
    justify-content: center;
    gap: var(--gap);
  }
  .card {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    height: var(--target);
    padding: 0 0.8em;
    overflow: hidden;
    border-radius: var(--target);
    background: var(--white);
    font-weight: 600;
    line-height: 1;
    forced-color-adjust: none;
  }
  .card > svg {
    min-width: 0;
    height: 70%;
  }
  p.card > svg {
    flex: none;
    width: calc(var(--target) * 0.7);
  }
  /* All that is round the drum takes a tap too, so that no small hand misses. */
  .drum {
    grid-area: drum;
    min-height: 0;
    border-radius: var(--radius);
    touch-action: none;
    -webkit-tap-highlight-color: transparent;
  }
  .drum:focus-visible {
    outline: none;
    filter: none;
  }
  .drum > svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    transform-origin: 50% 100%;
    pointer-events: none;
    forced-color-adjust: none;
  }
  .ripple,
  .ring {
    fill: none;
    stroke: var(--note-d);
    stroke-width: 5;
    opacity: 0;
    transform-origin: 100px 57px;
  }
  :focus-visible .ring {
    stroke: var(--focus-ring);
    stroke-dasharray: 6;
    stroke-width: 2;
    opacity: 1;
  }
  .hushed .skin {
    fill: var(--white-edge);
  }
  .drum:not(.hushed):active .skin {
    fill: var(--gold-wash);
  }
  .spark {
    opacity: 0;
  }
  @media (orientation: landscape) {
    .board {
      grid-template:
        'flags flags' auto
        'scene strip' minmax(calc(var(--target) + var(--edge)), 1fr)
        'scene drum' minmax(0, min(52vh, 36vw))
        'scene .' 2vh
        / minmax(0, 1fr) 44%;
    }
    drum-clearing {
      margin-bottom: 12vh;
    }
    .strip {
      align-items: end;
      padding-bottom: var(--edge);
    }
  }
`;
