import { css } from 'lit';

/** Each button fills its whole strip of the frame, so that no touch falls between two bars. */
export const barStyles = css`
  :host {
    display: grid;
    place-items: center;
    container-type: size;
    touch-action: none;
  }
  .frame {
    --room: 100cqw;
    --span: min(100cqh, 620px);
    --strip: clamp(40px, var(--room) / (var(--bars) + 0.4), var(--span) * 0.46);
    position: relative;
    display: flex;
    isolation: isolate;
  }
  .rails {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--wood);
    stroke-width: calc(var(--strip) * 0.24);
    stroke-linecap: round;
    filter: drop-shadow(0 var(--edge) 0 var(--wood-edge));
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .upright {
    display: none;
  }
  button {
    --length: calc(var(--span) * (0.96 - 0.26 * var(--along)));
    --breadth: calc(var(--strip) * 0.86);
    position: relative;
    display: grid;
    place-items: center;
    width: var(--strip);
    height: var(--span);
    touch-action: none;
    -webkit-tap-highlight-color: transparent;
  }
  button:disabled {
    pointer-events: none;
  }
  button:focus-visible {
    z-index: 1;
    outline: none;
    filter: none;
  }
  /* Dashed and within the bar, so that it is never taken for a light. */
  :focus-visible .focus {
    position: absolute;
    inset: 4px;
    border: 3px dashed var(--focus-ring);
    border-radius: inherit;
    filter: var(--focus-halo);
  }
  :not(:focus-visible) > .bar > .focus {
    display: none;
  }
  .bar {
    --side: color-mix(in srgb, var(--colour) 72%, var(--ink));
    --drop: var(--edge);
    --glow: 0 0 transparent;
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    width: var(--breadth);
    height: calc(var(--length) - var(--edge));
    padding: calc(var(--length) * 0.08) 0;
    border-radius: calc(var(--strip) * 0.28);
    background: var(--colour);
    box-shadow:
      inset 0 calc(var(--edge) * 0.7) 0 rgb(255 255 255 / 30%),
      0 var(--drop) 0 var(--side),
      var(--glow);
    color: var(--shape);
    translate: 0 calc(var(--edge) / 2 - var(--drop));
    pointer-events: none;
  }
  /* The pins that hold a bar on the rails. */
  .bar::before,
  .bar::after {
    content: '';
    width: calc(var(--strip) * 0.16);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--cream);
    box-shadow: 0 calc(var(--edge) * 0.4) 0 var(--side);
  }
  .shape {
    position: relative;
    width: calc(var(--strip) * 0.56);
    transition: scale var(--flip-time) var(--bounce);
  }
  .shape > svg {
    width: 100%;
    height: auto;
  }
  .ripple {
    position: absolute;
    inset: 0;
    border: calc(var(--strip) * 0.06) solid var(--white);
    border-radius: 50%;
    opacity: 0;
  }
  :is(.down, .struck) .bar {
    --drop: 0px;
    background: color-mix(in srgb, var(--colour) 80%, var(--white));
  }
  :disabled:not(.lit, .struck) .bar {
    background: color-mix(in srgb, var(--colour) 68%, var(--cream));
  }
  :not(.lit, .down) > .bar {
    filter: brightness(var(--unlit-brightness, 1));
  }
  .lit {
    z-index: 1;
  }
  .lit .bar {
    --glow:
      0 0 0 calc(var(--strip) * 0.08) var(--white), 0 0 0 calc(var(--strip) * 0.11) var(--ink),
      0 0 calc(var(--strip) * 0.4) calc(var(--strip) * 0.22) var(--gold);
  }
  .lit .shape {
    scale: 1.25;
  }
  .struck {
    z-index: 2;
  }
  .mallet {
    position: absolute;
    top: calc(50% + var(--strip) * 0.2);
    left: calc(50% - var(--strip) * 0.26);
    display: none;
    width: calc(var(--strip) * 1.1);
    transform-origin: 90% 90%;
    pointer-events: none;
  }
  .struck .mallet {
    display: block;
  }
  @media (orientation: portrait) {
    .frame {
      --room: 100cqh;
      --span: min(100cqw, 620px);
      flex-direction: column-reverse;
    }
    .across {
      display: none;
    }
    .upright {
      display: inline;
    }
    button {
      width: var(--span);
      height: var(--strip);
    }
    .bar {
      flex-direction: row;
      width: var(--length);
      height: calc(var(--breadth) - var(--edge) / 2);
      padding: 0 calc(var(--length) * 0.08);
    }
    .mallet {
      top: calc(50% - var(--strip) * 0.26);
      left: calc(50% + var(--strip) * 0.4);
    }
  }
`;
