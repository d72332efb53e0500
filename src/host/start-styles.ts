import { css } from 'lit';

export const startStyles = css`
  :host {
    display: contents;
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
  h1 {
    flex: 1;
    font-size: min(var(--text-title), 8vw);
    line-height: 1;
    text-align: center;
  }
  .has-modes h1 {
    font-size: clamp(20px, 5.4vw, var(--text-title));
    text-align: start;
  }
  .has-modes h1:lang(ja) {
    font-size: min(4.8vw, var(--text-title));
  }
  header choice-row {
    /* A name would leave the picture no room. */
    --names: none;
    flex: none;
    width: clamp(
      var(--picks) * (40px + 1vmin) - 1vmin + 1px,
      33vw,
      var(--picks) * var(--target) * 1.25
    );
    height: calc(var(--target) + var(--edge));
    margin-bottom: calc(var(--edge) * -1);
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: calc(var(--gap) * 1.4);
    width: min(100%, 1400px);
    min-height: 0;
    margin: 0 auto;
    padding: calc(var(--gap) * 0.6) 0 var(--edge);
  }
  .options {
    display: flex;
    flex-grow: 1;
    flex-direction: column;
    justify-content: center;
    gap: var(--gap);
    min-height: 0;
  }
  /* A row of many narrow pictures needs less height than a row of few. */
  .options choice-row {
    height: min(12vw + 70vw / var(--picks), 240px);
    animation: arrive var(--flip-time) ease-out;
  }
  .has-scene,
  .scene {
    flex: 100 1 0;
    min-height: 0;
  }
  .preview {
    flex: 1 0 clamp(92px, 16vh, 170px);
    min-height: 0;
    animation: arrive var(--flip-time) ease-out;
  }
  .scene > *,
  .preview > * {
    width: 100%;
    height: 100%;
  }
  .buttons {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--gap) + var(--edge)) var(--gap);
    place-self: center;
    width: 100%;
  }
  .play {
    position: relative;
    flex: 1 1 0;
    max-width: calc(var(--text-large) * 12);
  }
  .go {
    width: 100%;
    height: 100%;
  }
  /* It sits on the button's rim, so that nothing moves as the options change. */
  .best {
    position: absolute;
    top: 0;
    left: 50%;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.1em 0.6em;
    border: 2px solid var(--gold);
    border-radius: 1em;
    background: var(--gold-wash);
    font-size: 0.8em;
    font-weight: 600;
    white-space: nowrap;
    translate: -50% -62%;
    pointer-events: none;
  }
  .best svg {
    width: 1.2em;
  }
  .continue {
    --face: var(--gold);
    --side: var(--gold-edge);
    flex: none;
    flex-direction: column;
    gap: 0;
    padding: 0.15em 1em;
    border-radius: var(--target);
    line-height: 1.1;
  }
  .more {
    align-self: center;
  }
  .more[aria-expanded='true'] {
    --face: var(--gold-wash);
    --side: var(--violet-edge);
    border: calc(var(--edge) * 0.8) solid var(--violet);
  }
  .in-game {
    display: flex;
  }
  .in-game > * {
    width: calc(var(--target) * 0.7);
    height: calc(var(--target) * 0.7);
  }
  @keyframes arrive {
    from {
      opacity: 0.4;
    }
  }

  @media (orientation: landscape) {
    .has-preview {
      display: grid;
      grid-template:
        'options .' 1fr
        'options preview' minmax(0, min(32vw, 500px))
        'options play' auto
        'options .' 1fr
        / minmax(300px, 1.9fr) minmax(248px, 1fr);
      row-gap: 0;
      width: min(100%, 1640px);
    }
    .has-preview .options {
      grid-area: options;
    }
    .preview {
      grid-area: preview;
      margin-bottom: calc(var(--gap) * 1.4);
    }
    .has-preview .buttons {
      grid-area: play;
    }
    /* Three buttons do not fit across this column. */
    .has-preview .has-more .continue {
      flex: 1 0 100%;
      flex-direction: row;
      gap: 0.35em;
      margin-bottom: var(--edge);
    }
    .options choice-row {
      height: min(22vw, 320px);
    }
  }
  @media (orientation: landscape) and (max-height: 560px) {
    main:not(.has-preview) {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 9em;
    }
    main:not(.has-preview) .buttons {
      flex-flow: column;
      gap: calc(var(--gap) * 3);
    }
    main:not(.has-preview) .play {
      flex: none;
    }
  }
`;
