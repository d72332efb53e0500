import { css } from 'lit';

export const mapStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--gap);
  }
  .map {
    position: relative;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--grass);
    container-type: size;
  }
  .road {
    width: 100%;
    height: 100%;
  }
  .autumn {
    fill: #d3de72;
  }
  .dusk {
    fill: #6fc39c;
  }
  .road g path {
    fill: none;
    stroke: var(--gold-wash);
    stroke-width: 7cqmin;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .road g .steps {
    stroke: var(--wood);
    stroke-width: 1cqmin;
    stroke-dasharray: 0 3cqmin;
    opacity: 0.5;
  }
  .tall {
    display: none;
  }
  .place {
    --stop: clamp(40px, min(9.5cqw, 19cqh), 100px);
    position: absolute;
    top: calc(var(--wide-y) * 1%);
    left: calc(var(--wide-x) * 1%);
    width: var(--stop);
    height: var(--stop);
    translate: -50% -50%;
  }
  @container (orientation: portrait) {
    .wide {
      display: none;
    }
    .tall {
      display: inline;
    }
    .place {
      --stop: clamp(40px, min(15cqw, 12cqh), 100px);
      top: calc(var(--tall-y) * 1%);
      left: calc(var(--tall-x) * 1%);
    }
  }
  .place > svg {
    scale: 1.6;
  }
  .visitor {
    position: absolute;
    bottom: 22%;
    left: 72%;
    width: 96%;
  }
  .far,
  .unknown svg {
    opacity: 0.2;
    filter: brightness(0);
  }
  .toy.level {
    position: absolute;
    inset: 0;
    width: 100%;
    min-width: 0;
    min-height: 0;
    border-radius: 50%;
    font-size: calc(var(--stop) * 0.5);
  }
  .toy.level[aria-pressed='true'] {
    --face: var(--gold);
    scale: 1.15;
  }
  .toy.level:disabled {
    --face: var(--grass-wash);
    --side: var(--grass-edge);
    color: var(--grass-edge);
    opacity: 1;
  }
  .level > svg {
    width: 52%;
  }
  .badge {
    position: absolute;
    top: 84%;
    display: flex;
    align-items: center;
    padding: 0.1em 0.25em;
    border-radius: 1em;
    background: var(--violet-edge);
    color: var(--white);
    font-size: 0.56em;
    line-height: 1;
  }
  .badge svg {
    width: 1em;
  }

  .seeds {
    --seed: clamp(42px, min(9.5vh, 17vw), 92px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--edge) + 2px) min(var(--gap), 0.9vmin);
    padding-bottom: var(--edge);
  }
  .seeds .seed {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--seed);
    min-width: 0;
    height: var(--seed);
    border-radius: calc(var(--radius) * 0.7);
  }
  .seeds .toy[aria-pressed] {
    --face: var(--violet-wash);
  }
  .seeds .toy[aria-pressed='true'] {
    --face: var(--grass);
    border-width: 3px;
  }
  .seed > svg {
    width: calc(var(--seed) * 0.78);
  }
  .tick {
    position: absolute;
    top: -6px;
    right: -5px;
    width: 38%;
    border-radius: 50%;
    background: var(--violet);
    color: var(--white);
  }
  @media (orientation: portrait) {
    .seeds {
      --seed: clamp(42px, min(9vh, 17vw), 72px);
      padding-inline: max(0px, (100% - var(--seed) * 5.8) / 2);
    }
  }
`;
