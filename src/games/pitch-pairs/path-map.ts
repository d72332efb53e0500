import { msg, str } from '@lit/localize';
import castle from 'icon:fluent-emoji-flat/castle';
import tree from 'icon:fluent-emoji-flat/deciduous-tree';
import fir from 'icon:fluent-emoji-flat/evergreen-tree';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import star from 'icon:fluent-emoji-flat/star';
import sun from 'icon:fluent-emoji-flat/sun-with-face';
import trophy from 'icon:fluent-emoji-flat/trophy';
import tulip from 'icon:fluent-emoji-flat/tulip';
import cloud from 'icon:material-symbols/cloud';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { PitchOptions, PitchPlay } from '../../core/pitch-board.ts';
import type { Animal } from '../../core/records.ts';
import { PATH_STEPS, type PathStep } from '../../ear/path-steps.ts';
import { placeOnPath } from '../../ear/path.ts';
import { animalPicture } from '../../ui/animals.ts';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { onResize } from '../../ui/resize.ts';
import { artwork, base } from '../../ui/styles.ts';
import { columnsFor, GOAL, placeOf, roadTo, rowsFor, type Point } from './map-layout.ts';
import { pathMapStyles } from './path-map-styles.ts';
import { onStep } from './rules/options.ts';
import { sampleOf } from './sample.ts';
import { stepPicture, stepPictureStyles } from './step-picture.ts';
import { boardName } from './words.ts';

const PLANTS = [tree, tulip, fir, mushroom, tree, fir, tulip];

const land = html`
  <svg class="land" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path fill="var(--teal)" fill-opacity=".45" d="M0 5Q14-6 32 3T66 1t34 3v20H0z" />
    <path fill="var(--grass)" d="M0 8q24-9 50-4t50 1v95H0z" />
    <path fill="var(--grass-edge)" fill-opacity=".2" d="M0 40q26-10 52-2t48-4v66H0z" />
    <path fill="var(--grass-edge)" fill-opacity=".2" d="M0 68q24 8 50 1t50 3v28H0z" />
  </svg>
`;

const at = ([x, y]: Point): unknown => cssVars({ '--x': x, '--y': y });

/**
 * The listening path as a road of stones, with the child's animal on the one to play.
 *
 * @fires choose - A stone that the child has reached was tapped.
 * @fires sound - That stone's instrument.
 */
@customElement('path-map')
export class PathMap extends LitElement {
  static override styles = [base, artwork, stepPictureStyles, pathMapStyles];

  @property({ attribute: false }) options!: PitchOptions;
  @property({ attribute: false }) plays: readonly PitchPlay[] = [];
  @property() animal: Animal = 'fox';

  @state() private columns = 4;

  constructor() {
    super();
    onResize(this, () => (this.columns = columnsFor(this.clientWidth, this.clientHeight)));
  }

  private renderStep({ id, board }: PathStep, index: number, furthest: number): TemplateResult {
    const stars = this.plays.reduce(
      (most, play) => (play.options.step === id ? Math.max(most, play.stars) : most),
      0,
    );
    const choose = (): void => {
      emit(this, 'choose', onStep(this.options, index, this.plays));
      emit(this, 'sound', sampleOf(board));
    };
    const name = msg(str`Step ${index + 1}: ${boardName(board)}`);
    return html`
      <button
        aria-label=${stars ? msg(str`${name}, stars: ${stars}`) : name}
        aria-pressed=${id === this.options.step}
        ?disabled=${index > furthest}
        ${at(placeOf(index, this.columns))}
        @click=${choose}
      >
        ${stepPicture(board)}
        <span class="stars">${Array.from({ length: stars }, () => star)}</span>
      </button>
    `;
  }

  /** Plants stand between the rows, away from the bends. */
  private renderPlant(picture: TemplateResult, index: number): TemplateResult {
    const { columns } = this;
    const gaps = rowsFor(columns) - 1;
    const x = 1 + ((index * 2 + Math.floor(index / gaps)) % (columns - 1));
    return html`<i class="plant" ${at([x, 1 + (index % gaps)])}>${picture}</i>`;
  }

  /** The sun and a cloud keep to the side of the sky that the castle leaves free. */
  private renderSky(): TemplateResult {
    const { columns } = this;
    const [castleX] = placeOf(GOAL, columns);
    const fromFarSide = (cells: number): number =>
      castleX > columns / 2 ? cells : columns - cells;
    return html`
      <i class="sun" ${at([fromFarSide(0.45), 0.28])}>${sun}</i>
      <i class="cloud" ${at([fromFarSide(columns * 0.33), 0.25])}>${cloud}</i>
    `;
  }

  protected override render(): TemplateResult {
    const { columns } = this;
    const { furthest, finished } = placeOnPath(this.plays);
    const chosen = PATH_STEPS.findIndex(({ id }) => id === this.options.step);
    const rows = rowsFor(columns);
    const road = roadTo(GOAL, columns);
    const walker = html`<i class="walker" ${at(placeOf(chosen, columns))}
      >${animalPicture(this.animal)}</i
    >`;
    return html`
      <div class="map" ${cssVars({ '--columns': columns, '--rows': rows })}>
        ${land}
        <div role="group" aria-label=${msg('Listening path')} @keydown=${followArrow}>
          ${this.renderSky()}
          <svg
            class="road"
            viewBox="0 0 ${columns} ${rows}"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path d=${road} />
            <path class="walked" d=${roadTo(finished ? GOAL : furthest, columns)} />
            <path class="dots" d=${road} />
          </svg>
          ${PLANTS.map((picture, index) => this.renderPlant(picture, index))}
          <i class="goal" ${at(placeOf(GOAL, columns))}>${finished ? trophy : castle}</i>
          ${PATH_STEPS.map((step, index) => this.renderStep(step, index, furthest))}
          ${chosen < 0 ? nothing : walker}
        </div>
      </div>
    `;
  }
}
