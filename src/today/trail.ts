import { msg, str } from '@lit/localize';
import flag from 'icon:fluent-emoji-flat/chequered-flag';
import gift from 'icon:fluent-emoji-flat/wrapped-gift';
import tick from 'icon:material-symbols/check-rounded';
import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Animal } from '../core/records.ts';
import type { Stop } from '../learning/lesson.ts';
import { animalPicture } from '../ui/animals.ts';
import { cssVars, palette } from '../ui/css-vars.ts';
import { gamePicture } from '../ui/game-picture.ts';
import { base } from '../ui/styles.ts';
import { BAND, TODAY } from '../ui/destinations.ts';
import { entryOf } from './position.ts';

/** In hundredths of the trail's length and of its width. */
const spotOf = (index: number, count: number): [along: number, across: number] => [
  (100 * index) / (count - 1),
  index % 2 === 0 ? 0 : 100,
];

function placed(index: number, count: number): unknown {
  const [along, across] = spotOf(index, count);
  return cssVars({ '--along': `${along}%`, '--across': `${across}%` });
}

/** The road winds through every spot: along the screen if it is wide, and down it if it is tall. */
function road(count: number, isUpright: boolean): TemplateResult {
  const point = (along: number, across: number): string =>
    isUpright ? `${across} ${along}` : `${along} ${across}`;
  const bend = 70 / (count - 1);
  const bends = Array.from({ length: count - 1 }, (_, index) => {
    const [[from, side], [to, other]] = [spotOf(index, count), spotOf(index + 1, count)];
    return `C${point(from + bend, side)} ${point(to - bend, other)} ${point(to, other)}`;
  });
  const path = `M0 0${bends.join('')}`;
  return html`<svg
    class="road ${isUpright ? 'upright' : 'wide'}"
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${['edge', 'sand', 'steps'].map((layer) => svg`<path class=${layer} d=${path} />`)}
  </svg>`;
}

/** The day's games as pictures along a road to their goal, with the child's animal at the next one. */
@customElement('today-trail')
export class TodayTrail extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: block;
        container-type: size;
      }
      .trail {
        --size: min(100cqw / var(--spots) * 1.12, 44cqh);
        position: absolute;
        inset: calc(var(--size) * 0.72) calc(var(--size) * 0.62) calc(var(--size) * 0.6);
        max-height: calc(var(--size) * 1.25);
        margin-block: auto;
      }
      .spot {
        position: absolute;
        top: var(--across);
        left: var(--along);
        width: var(--size);
        height: var(--size);
        margin: calc(var(--size) / -2);
      }
      .road {
        position: absolute;
        width: 100%;
        height: 100%;
        overflow: visible;
        fill: none;
        stroke-linecap: round;
      }
      .upright {
        display: none;
      }
      @container (orientation: portrait) {
        .trail {
          --size: min(100cqh / var(--spots) * 1.15, 40cqw);
          inset: calc(var(--size) * 0.72) calc(var(--size) * 0.62) calc(var(--size) * 0.6);
          max-width: calc(var(--size) * 1.7);
          max-height: none;
          margin: 0 auto;
        }
        .spot {
          top: var(--along);
          left: var(--across);
        }
        .upright {
          display: block;
        }
        .wide {
          display: none;
        }
      }
      .road path {
        vector-effect: non-scaling-stroke;
      }
      .edge {
        stroke: var(--panel-edge, var(--honey));
        stroke-width: calc(var(--size) * 0.3);
      }
      .sand {
        stroke: var(--cream);
        stroke-width: calc(var(--size) * 0.23);
      }
      .steps {
        stroke: var(--panel-edge, var(--sunrise));
        stroke-width: calc(var(--size) * 0.06);
        stroke-dasharray: 0 calc(var(--size) * 0.13);
      }
      ol {
        position: absolute;
        inset: 0;
        margin: 0;
        padding: 0;
        list-style: none;
      }
      .picture {
        height: 100%;
        padding: 9%;
        overflow: clip;
        border: calc(var(--size) * 0.04) solid var(--white);
        border-radius: 50%;
        background: var(--face);
        box-shadow: 0 calc(var(--size) * 0.045) 0 var(--side);
        forced-color-adjust: none;
        transition: scale var(--dance-time) var(--bounce);
      }
      .picture > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      [aria-current] .picture {
        border-color: var(--gold);
        scale: 1.1;
      }
      .goal .picture {
        border-radius: 50% 50% 14% 14%;
      }
      .tick {
        position: absolute;
        right: -4%;
        bottom: -4%;
        width: 42%;
        border: calc(var(--size) * 0.03) solid var(--white);
        border-radius: 50%;
        background: var(--green);
        color: var(--white);
        animation: pop var(--dance-time) var(--bounce);
      }
      .gift {
        position: absolute;
        right: -6%;
        bottom: -6%;
        width: 42%;
        rotate: 10deg;
      }
      .rounds {
        position: absolute;
        inset: auto 0 -9%;
        display: flex;
        justify-content: center;
        gap: 2%;
        forced-color-adjust: none;
      }
      .rounds i {
        width: 18%;
        aspect-ratio: 1;
        border: calc(var(--size) * 0.025) solid var(--green);
        border-radius: 50%;
        background: var(--white);
      }
      .rounds .played {
        background: var(--green);
      }
      .walker {
        transition: calc(var(--dance-time) * 1.5) ease-in-out;
        transition-property: top, left;
      }
      .walker img {
        width: 52%;
        margin: -24% -8%;
        filter: drop-shadow(0 0 2px var(--white)) drop-shadow(0 0 2px var(--white));
        animation: hop calc(var(--dance-time) * 0.6) 4 ease-out;
      }
      @keyframes hop {
        50% {
          translate: 0 -22%;
          rotate: 8deg;
        }
      }
      @keyframes pop {
        from {
          scale: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) stops: readonly Stop[] = [];
  @property() animal!: Animal;
  @property({ attribute: false }) destination = TODAY;

  private renderStop(
    { game: id, rounds, played, isTreat }: Stop,
    index: number,
    current: number,
  ): TemplateResult {
    const game = entryOf(id);
    const isDone = played === rounds;
    const dots = Array.from(
      { length: rounds },
      (_, round) => html`<i class=${round < played ? 'played' : ''}></i>`,
    );
    return html`
      <li
        class="spot"
        aria-current=${index === current ? 'step' : nothing}
        ${placed(index, this.stops.length + 1)}
      >
        <div class="picture" ${cssVars(palette(game.colour))}>${gamePicture(game.id)}</div>
        <span class="unseen">${isDone ? msg(str`${game.title()}, done`) : game.title()}</span>
        ${isDone ? html`<span class="tick">${tick}</span>` : nothing}
        ${!isDone && isTreat ? html`<span class="gift if-young">${gift}</span>` : nothing}
        ${!isDone && rounds > 1 ? html`<span class="rounds">${dots}</span>` : nothing}
      </li>
    `;
  }

  protected override render(): TemplateResult {
    const { stops, destination } = this;
    const [colour, goal] =
      destination === TODAY ? [BAND.colour, gamePicture(BAND.id)] : ['honey', flag];
    const spots = stops.length + 1;
    const unfinished = stops.findIndex(({ played, rounds }) => played < rounds);
    const current = unfinished < 0 ? stops.length : unfinished;
    return html`
      <div class="trail" dir="ltr" ${cssVars({ '--spots': Math.max(spots, 4) })}>
        ${road(spots, false)} ${road(spots, true)}
        <ol aria-label=${destination.title()}>
          ${stops.map((stop, index) => this.renderStop(stop, index, current))}
        </ol>
        <div class="spot goal" ${placed(stops.length, spots)}>
          <div class="picture" ${cssVars(palette(colour))}>${goal}</div>
        </div>
        <div class="spot walker" ${placed(current, spots)}>${animalPicture(this.animal)}</div>
      </div>
    `;
  }
}
