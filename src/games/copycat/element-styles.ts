import { css } from 'lit';

export const elementStyles = css`
  :host {
    position: relative;
    display: grid;
    grid-template:
      'line' clamp(48px, 10vh, 96px)
      'scene' minmax(70px, 1fr)
      'tools' auto
      'bars' minmax(0, 1.3fr)
      / minmax(0, 1fr);
    gap: calc(var(--gap) * 0.6) var(--gap);
  }
  tune-line {
    grid-area: line;
  }
  .player,
  copy-concert {
    grid-area: scene;
    width: 100%;
    height: 100%;
    min-height: 0;
    overflow: visible;
  }
  xylophone-bars,
  .stave {
    grid-area: bars;
  }
  .tools {
    display: flex;
    grid-area: tools;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    padding-bottom: var(--edge);
  }
  .progress {
    display: grid;
    justify-items: center;
    min-width: 0;
    padding: 0.15em 0.8em;
    border-radius: var(--radius);
    background: var(--white);
    font-size: 0.85em;
    font-weight: 600;
    text-align: center;
  }
  .fishes {
    display: grid;
    grid-template-columns: repeat(var(--in-row), minmax(0, 1.3em));
  }
  .fish {
    width: 100%;
    fill: var(--white-edge);
  }
  .fish.caught {
    fill: var(--sky-edge);
    animation: leap var(--dance-time) var(--bounce);
  }
  .fish.passed {
    fill: var(--ink-soft);
    scale: 0.5;
  }
  @keyframes leap {
    from {
      scale: 2.4;
    }
  }
  .note {
    fill: var(--violet);
    stroke: var(--violet);
    stroke-width: 2.5;
  }
  toy-confetti {
    position: fixed;
    z-index: 3;
  }

  :host([concert]) {
    grid-template:
      'scene' minmax(70px, 1fr)
      'line' clamp(44px, 8vh, 84px)
      'bars' minmax(0, 1.1fr)
      / minmax(0, 1fr);
  }
  :host([concert]) xylophone-bars:not([disabled]) {
    --unlit-brightness: 0.68;
  }
  :host([concert]) tune-line {
    margin-top: var(--gap);
  }

  /* Eight bars of 40 px come first. */
  @media (orientation: portrait) {
    :host {
      grid-template-rows: clamp(44px, 8vh, 96px) minmax(0, 1fr) auto minmax(322px, 2.3fr);
    }
    :host([concert]) {
      grid-template-rows: minmax(0, 1fr) clamp(44px, 8vh, 84px) minmax(322px, 1.7fr);
    }
  }
  /* Where height is short, the tools stand on either side of the cat. */
  @media (orientation: portrait) and (max-height: 700px),
    (orientation: landscape) and (min-height: 561px) {
    .tools {
      grid-area: scene;
      align-items: start;
      justify-content: space-between;
    }
  }
  @media (orientation: portrait) and (max-height: 700px) {
    .progress {
      max-width: 7.4em;
      padding-inline: 0.4em;
      font-size: 0.8em;
    }
  }
  @media (orientation: landscape) and (max-height: 560px) {
    :host {
      grid-template:
        'scene line' clamp(44px, 16vh, 80px)
        'scene bars' minmax(0, 1fr)
        'tools bars' auto
        / minmax(0, 1fr) minmax(326px, 1.9fr);
    }
    :host([concert]) {
      grid-template:
        'scene line' clamp(44px, 16vh, 80px)
        'scene bars' minmax(0, 1fr)
        '. bars' 12vh
        / minmax(0, 1fr) minmax(326px, 1.3fr);
    }
  }
`;
