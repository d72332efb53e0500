import { css } from 'lit';

export const elementStyles = css`
  :host {
    display: block;
  }
  .hall {
    --pads-height: min(31vh, 52vw);
    --columns: 2;
    display: grid;
    grid-template:
      'strip strip' auto
      'scene scene' minmax(0, 1fr)
      'score-0 score-1' auto
      'pads-0 pads-1' var(--pads-height) / minmax(0, 1fr) minmax(0, 1fr);
    gap: calc(var(--gap) * 0.8) var(--gap);
    height: 100%;
  }
  .duel.moves-6 {
    --pads-height: min(34vh, 70vw);
  }
  .moves-6:not(.duel) {
    --columns: 3;
  }
  pattern-strip {
    grid-area: strip;
  }
  dance-scene {
    grid-area: scene;
  }
  dance-pads[data-seat='0'] {
    grid-area: pads-0;
  }
  dance-pads[data-seat='1'] {
    grid-area: pads-1;
  }
  .hall:not(.duel) dance-pads {
    grid-column-end: pads-1;
  }
  .score {
    display: flex;
    grid-area: score-0;
    align-items: center;
    gap: 0.3em;
    justify-self: center;
    padding: 0.1em 0.8em 0.1em 0.3em;
    border-radius: 2em;
    background: var(--white);
    box-shadow: inset 0 0 0 0.16em var(--team);
    font-size: clamp(13px, 3.6vmin, var(--text) * 1.2);
    font-weight: 600;
    white-space: nowrap;
  }
  .score[data-seat='1'] {
    grid-area: score-1;
  }
  .score svg {
    width: 2em;
  }
  .score b {
    display: inline-block;
    font-size: 1.6em;
    line-height: 1;
    vertical-align: -0.12em;
  }
  .score.scored b {
    animation: grow var(--dance-time);
  }
  @keyframes grow {
    40% {
      scale: 1.8;
    }
  }

  @media (orientation: landscape) {
    .hall.hall {
      --pads-height: min(21vh, 15vw);
      --columns: var(--moves);
      column-gap: calc(var(--gap) * 2);
    }
  }
  /* A phone on its side is held at both ends, so the pads go there. */
  @media (orientation: landscape) and (max-height: 560px) {
    .hall.hall {
      --columns: calc(var(--moves) / 2);
      grid-template:
        'strip strip strip' auto
        'score-0 scene score-1' auto
        'pads-0 scene pads-1' minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 4fr) minmax(0, 3fr);
      column-gap: var(--gap);
    }
    .hall:not(.duel) {
      grid-template:
        'strip strip strip' auto
        'score-0 score-1 scene' auto
        'pads-0 pads-1 scene' minmax(0, 1fr) / 1fr 1fr minmax(0, 2fr);
    }
  }
`;
