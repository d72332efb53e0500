import quaver from 'icon:material-symbols/music-note-rounded';
import { html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { animate } from '../../ui/motion.ts';
import { artwork } from '../../ui/styles.ts';
import { goatMoods, type Mood } from './goat-moods.ts';
import { goat } from './goat.ts';
import { LEDGE, ledgesOf, paintedSlopes, skyline, slopesOf, type Point } from './hill.ts';
import { hillsideStyles } from './hillside-styles.ts';
import type { Place } from './places.ts';
import { movesOf, type Shape } from './rules/shapes.ts';

/** All that the hillside is told. While the hill is hidden, nothing here depends on the answer. */
export interface HillView {
  /** Changes with each new hill, which the goat's journey then moves on to. */
  readonly turn: string;
  /** Null while a cloud hides it. */
  readonly shape: Shape | null;
  readonly notes: number;
  readonly notesHeard: number;
  readonly mood: Mood;
  /** How long the goat takes from one note to the next. */
  readonly travelMs: number;
  /** The place's landmark stands at the end of this hill. */
  readonly isLast: boolean;
}

// The goat starts every hill at (0, 0), halfway up the picture, whichever way it will go.
const WIDTH = 204;
const RISE = 92;
/** Further than any screen shows, even while a hill is still rising out of the ground. */
const FAR = 9000;
const HILLS_BEHIND = 3;
const SCROLL_MS = 520;
const LANDMARK_SIZE = 88;
const LEAN_DEGREES = 26;

const sky = svg`
  <circle cx="22" cy="-140" r="24" fill="var(--gold-wash)" stroke="#fff" stroke-opacity=".4" stroke-width="14" />
  <path d="M128-160h44m-26-10h14M-190-120h70m-46-13h26M370-190h60m-36-12h18" stroke="#fff" stroke-opacity=".75" stroke-width="20" />
  <path class="far-hills" d="M-900 40l130-130 110 80 140-120 130 130 120-90 120 70 110-100 90 80 60-40 90 70 110-60 120-70 130 130 120-90 140 110 130-100 150 130v900H-900z" />`;

const cloud = svg`<path fill="#fff" stroke="var(--white-edge)" stroke-width="3"
  d="M84 62a32 32 0 0 1-26-50 36 36 0 0 1 8-64 38 38 0 0 1 62-34 40 40 0 0 1 72 14 36 36 0 0 1 36 54 36 36 0 0 1-14 66 36 36 0 0 1-60 18 46 46 0 0 1-78-4z" />`;

const endOf = (shape: Shape): Point => ledgesOf(shape, WIDTH, RISE).at(-1) ?? [WIDTH, 0];

const picture = (icon: TemplateResult | undefined, [x, y]: Point, size: number): TemplateResult =>
  svg`<svg x=${x - size / 2} y=${y - size} width=${size} height=${size}>${icon}</svg>`;

/** A hill and the ground under it, between two distances. */
function land(shape: Shape | null, left: number, right: number): TemplateResult {
  const slopes = shape ? slopesOf(shape, ledgesOf(shape, WIDTH, RISE)) : [];
  const top = `M${left} 0${skyline(slopes)}H${right}`;
  return svg`
    <path class="ground" d="${top}V${FAR}H${left}z" />
    <path class="turf" d=${top} />
    <g class="painted rim">${paintedSlopes(slopes)}</g>
    <g class="painted">${paintedSlopes(slopes)}</g>`;
}

/** The goat on its journey: the hills that it has crossed, and the next, which a cloud may hide. */
@customElement('goat-hillside')
export class GoatHillside extends LitElement {
  static override styles = [artwork, goatMoods, hillsideStyles];

  @property({ attribute: false }) view!: HillView;
  @property({ attribute: false }) place!: Place;

  @query('.world') private world!: SVGElement;
  @query('.leaning') private leaning!: SVGElement;

  /** The latest first. */
  private behind: readonly Shape[] = [];
  private crossed = 0;

  private get ledge(): number {
    return this.view.shape ? Math.max(0, this.view.notesHeard - 1) : 0;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    if (!before?.shape || before.turn === this.view.turn) return;
    this.behind = [before.shape, ...this.behind].slice(0, HILLS_BEHIND);
    this.crossed++;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    const { turn, shape, notesHeard, travelMs } = this.view;
    if (before?.shape && before.turn !== turn) {
      const from = endOf(before.shape).map((distance) => `${distance}px`);
      const translate = [from.join(' '), '0 0'];
      animate(this.world, { translate }, { duration: SCROLL_MS, easing: 'ease-in-out' });
    } else if (before && shape && notesHeard > before.notesHeard) {
      const lean = `${(movesOf(shape)[this.ledge - 1] ?? 0) * -LEAN_DEGREES}deg`;
      animate(this.leaning, { rotate: ['0deg', lean, lean, lean, '0deg'] }, { duration: travelMs });
    }
  }

  /** Plants grow under the ledge at which each hill begins. */
  private renderPlant(hillsAhead: number, [x, y]: Point): TemplateResult {
    const { plants } = this.place;
    const plant = (offset: number): TemplateResult | undefined =>
      plants.at((this.crossed + hillsAhead + offset) % plants.length);
    return svg`${picture(plant(0), [x - 8, y + 62], 44)} ${picture(plant(1), [x + 24, y + 84], 28)}`;
  }

  private renderBehind(): TemplateResult[] {
    let [x, y] = [0, 0];
    return this.behind.map((shape, index) => {
      [x, y] = [x - WIDTH, y - endOf(shape)[1]];
      const left = index === this.behind.length - 1 ? -FAR : -WIDTH * LEDGE * 0.3;
      return svg`<g transform="translate(${x} ${y})">
        ${land(shape, left, WIDTH)} ${this.renderPlant(-index - 1, [0, 0])}
      </g>`;
    });
  }

  /** A note lights up on the cloud for each one heard, all on one level. */
  private renderCloud(): TemplateResult {
    const { shape, notes, notesHeard } = this.view;
    const size = Math.min(62, 164 / notes);
    const signs = Array.from(
      { length: notes },
      (_, index) => svg`<g class="sign ${index < notesHeard ? 'heard' : ''}">
        ${picture(quaver, [146 + (index - (notes - 1) / 2) * size, size / 2 - 14], size)}
      </g>`,
    );
    return svg`<g class="cloud ${shape ? 'gone' : ''}">${cloud} ${signs}</g>`;
  }

  private renderWorld(): TemplateResult {
    const { shape, mood, travelMs, isLast } = this.view;
    const [x, y] = (shape && ledgesOf(shape, WIDTH, RISE)[this.ledge]) ?? [0, 0];
    const end = shape && endOf(shape);
    // The goat stops short of a landmark, so as not to hide it.
    const stop = isLast && this.ledge === shape?.length ? x - WIDTH * LEDGE : x;
    const travel = `${this.ledge > 0 ? travelMs : 0}ms`;
    return svg`
      <g class="world">
        ${end && isLast ? picture(this.place.landmark, [WIDTH + 16, end[1] + 2], LANDMARK_SIZE) : nothing}
        <g class=${shape ? 'rising' : ''}>${land(shape, this.behind.length > 0 ? -1 : -FAR, FAR)}</g>
        ${this.renderBehind()} ${this.renderPlant(0, [0, 0])}
        ${end ? this.renderPlant(1, end) : nothing} ${this.renderCloud()}
        <g class="across" ${cssVars({ '--x': stop, '--y': y, '--travel': travel, '--ledge': LEDGE })}>
          <g class="upward"><g class="leaning"><g class=${mood}>
            <g transform="translate(-41 -88) scale(.85)">${goat}</g>
          </g></g></g>
        </g>
      </g>`;
  }

  protected override render(): TemplateResult {
    const { colour, sky: above } = this.place;
    return html`
      <div class="sky" ${cssVars({ '--above': `var(--${above})` })}></div>
      <svg class="scene" viewBox="-48 -172 308 284" aria-hidden="true" ${cssVars(palette(colour))}>
        ${sky} ${keyed(this.view.turn, this.renderWorld())}
      </svg>
    `;
  }
}
