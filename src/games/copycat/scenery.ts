import { css, html, type TemplateResult } from 'lit';
import { cssVars, palette } from '../../ui/css-vars.ts';
import type { MapPlace } from '../../listening/map/ladder-look.ts';

/** Scenery lies in the cat's cell of the grid, and spills from there over the whole screen. */
export const sceneryStyles = css`
  .scenery {
    position: relative;
    z-index: -1;
    grid-area: scene;
    container-type: size;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .scenery > * {
    position: absolute;
  }
  .sky,
  .ground {
    left: -100vw;
    width: 300vw;
    height: 110vh;
  }
  .sky {
    bottom: 0;
    background: linear-gradient(to top, var(--cream), var(--sky-wash) 70cqh);
  }
  .ground {
    top: 92%;
    background: color-mix(in srgb, var(--face) 55%, var(--cream));
  }
  .hills {
    bottom: 7%;
    left: calc(50% - 100vw);
    width: 200vw;
    height: min(45cqh, 30vw);
    fill: var(--face);
    opacity: 0.55;
  }
  .cloud {
    top: 8%;
    right: 19%;
    width: min(34cqh, 14cqw);
    fill: var(--white);
  }
  .prop {
    bottom: 4%;
    width: min(36cqh, 14cqw);
  }
  .landmark {
    left: max(1%, 50% - 150cqh);
    width: min(58cqh, 24cqw);
  }
  .near {
    right: max(17%, 50% - 100cqh);
  }
  .far {
    right: max(2%, 50% - 160cqh);
  }

  .night .sky {
    background: radial-gradient(circle at 50% 100%, var(--violet), transparent 130cqh), var(--ink);
  }
  .night .ground {
    --floor: min(12cqh, 6cqw);
    top: calc(100% - var(--floor));
    background: linear-gradient(
      var(--wood) calc(var(--floor) + 3px),
      var(--wood-edge) 0 calc(var(--floor) * 1.4 + 3px),
      var(--ink) 0
    );
  }
  .stars {
    inset: -50% -10% 20%;
    width: 120%;
    height: 130%;
    stroke: var(--gold-wash);
    stroke-linecap: round;
    stroke-width: 3;
  }
  .stars path {
    vector-effect: non-scaling-stroke;
  }
  .curtain {
    position: fixed;
    top: 0;
    left: 0;
    z-index: -1;
    width: min(15vw, 26vh);
    height: 100vh;
    animation: open calc(var(--dance-time) * 2) ease-in-out;
  }
  .curtain + .curtain {
    right: 0;
    left: auto;
    scale: -1 1;
  }
  @keyframes open {
    from {
      width: 60vw;
    }
  }
`;

export const daylight = ({ colour, landmark, plants }: MapPlace): TemplateResult => html`
  <div class="scenery" ${cssVars(palette(colour))}>
    <div class="sky"></div>
    <svg class="cloud" viewBox="0 0 40 20" aria-hidden="true">
      <path d="M7 20a7 7 0 0 1 1-14 10 10 0 0 1 18-1 7 7 0 0 1 8 3 6 6 0 0 1 0 12z" />
    </svg>
    <svg class="hills" viewBox="0 0 400 40" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 40V20q25-22 50 0t50 0 50 0 50 0 50 0 50 0 50 0 50 0v20z" />
    </svg>
    <div class="ground"></div>
    <div class="prop landmark">${landmark}</div>
    <div class="prop near">${plants[0]}</div>
    <div class="prop far">${plants.at(-1)}</div>
  </div>
`;

const STARS =
  'M9 50h0M17 71h0M24 38h0M33 57h0M41 30h0M58 44h0M66 26h0M73 55h0M82 39h0M90 66h0M13 22h0M86 18h0';

const curtain = html`
  <svg class="curtain" viewBox="0 0 40 280" preserveAspectRatio="none" aria-hidden="true">
    <path d="M0 0h40C36 30 22 56 8 68q5 16 3 32v180H0z" fill="#c2314f" />
    <path
      d="M28 0C26 28 16 54 5 68 13 50 20 26 21 0M12 0C12 24 8 50 2 68 4 46 6 22 6 0"
      fill="#9c2140"
    />
    <path d="M0 67h9v3H0z" fill="var(--gold)" />
  </svg>
`;

/** The stage of a concert. */
export const night = html`
  <div class="scenery night">
    <div class="sky"></div>
    <svg class="stars" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d=${STARS} />
    </svg>
  </div>
  ${curtain}${curtain}
  <div class="scenery night"><div class="ground"></div></div>
`;
