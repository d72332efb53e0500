import { css } from 'lit';

export const elementStyles = css`
  :host {
    --space: min(var(--gap), 1.2vmax);
    --band-height: clamp(var(--target), 13vh - 26px, 120px);
    position: relative;
    display: grid;
    grid-template:
      'instruments' auto
      'octopus' minmax(0, 1fr)
      'bars' minmax(328px, 3fr)
      'tools' auto
      / minmax(0, 1fr);
    gap: var(--space);
  }
  xylophone-bars {
    grid-area: bars;
  }
  /* It takes the octopus's place, and leaves room for the way to the band. */
  .stave {
    --beside: calc(var(--band-height) * 1.45);
    grid-area: octopus;
    inset-block: 0;
    inset-inline: 0 var(--beside);
    max-width: calc(100% - var(--beside));
    max-height: 100%;
  }
  @media (orientation: portrait), (min-height: 600px) {
    .stave + xylophone-octopus {
      visibility: hidden;
    }
  }
  @media (orientation: landscape) and (max-height: 599px) {
    .stave {
      --beside: 0px;
      grid-area: bars;
      max-height: 38%;
      margin-top: 0;
    }
  }
  /* Its lowest arms are tucked behind the bars. */
  xylophone-octopus {
    grid-area: octopus;
    margin-bottom: -24px;
  }
  .instruments,
  .tools {
    position: relative;
    display: flex;
    justify-content: center;
    gap: var(--space);
    padding-bottom: var(--edge);
  }
  .instruments {
    grid-area: instruments;
  }
  /* Record stays where it is as other buttons arrive beside it. */
  .tools {
    grid-area: tools;
    justify-content: end;
  }
  .toy {
    flex: none;
    width: var(--target);
    height: var(--target);
  }
  .toy > svg {
    width: calc(var(--target) * 0.68);
  }
  .toy:disabled {
    opacity: 1;
  }
  .toy:disabled > svg {
    opacity: 0.35;
  }
  .tune {
    animation: arrive var(--dance-time) var(--bounce);
  }
  @keyframes arrive {
    from {
      rotate: -25deg;
      translate: 0 -6px;
    }
  }
  .toy.band {
    --face: var(--violet);
    --side: var(--violet-edge);
    position: relative;
    grid-area: octopus;
    place-self: center end;
    width: auto;
    height: var(--band-height);
    aspect-ratio: 1.2;
    animation: hop calc(var(--dance-time) * 1.5) ease-in-out 4;
  }
  .band > span {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: inherit;
  }
  .band > span > svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .toy.band > svg {
    position: absolute;
    inset-block-end: -6%;
    inset-inline-start: -14%;
    width: 42%;
    border: 2px solid var(--white);
    border-radius: 50%;
    background: var(--green);
    color: var(--white);
  }
  @keyframes hop {
    50% {
      rotate: -4deg;
      scale: 1.1;
    }
  }
  .record {
    --face: var(--note-c);
    --side: var(--alarm);
    position: relative;
    color: var(--white);
  }
  .record.on {
    --face: var(--white);
    --side: var(--white-edge);
    color: var(--note-c);
  }
  .toy > .time-left {
    position: absolute;
    width: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 4;
    rotate: -90deg;
  }
  .open {
    --face: var(--violet);
    --side: var(--violet-edge);
    color: var(--white);
  }
  /* A phone has room for the three newest tunes. The rest are in the dialog. Record is last. */
  @media (max-width: 700px), (orientation: landscape) and (max-width: 1180px) {
    .tune:nth-last-child(n + 5) {
      display: none;
    }
  }
  @media (orientation: landscape) {
    :host {
      --space: min(var(--gap), 0.9vw);
      grid-template:
        'octopus bars bars' minmax(0, 1fr)
        'instruments instruments tools' auto
        / 22% 1fr auto;
    }
    xylophone-octopus {
      margin-bottom: 0;
    }
    .instruments {
      justify-content: start;
    }
    .toy.band {
      place-self: start end;
      min-height: calc(var(--target) * 1.3);
    }
  }
  /* A tablet has the height to seat the octopus behind the bars. */
  @media (orientation: landscape) and (min-height: 600px) {
    :host {
      grid-template:
        'octopus octopus' minmax(0, 1fr)
        'bars bars' minmax(0, 2fr)
        'instruments tools' auto
        / 1fr auto;
    }
    xylophone-octopus {
      margin-bottom: -7vh;
    }
  }
`;
