import { msg, str } from '@lit/localize';
import castle from 'icon:fluent-emoji-flat/castle';
import tree from 'icon:fluent-emoji-flat/deciduous-tree';
import fir from 'icon:fluent-emoji-flat/evergreen-tree';
import mushroom from 'icon:fluent-emoji-flat/mushroom';
import star from 'icon:fluent-emoji-flat/star';
import trophy from 'icon:fluent-emoji-flat/trophy';
import tulip from 'icon:fluent-emoji-flat/tulip';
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
import { artwork, base } from '../../ui/styles.ts';
import { pathMapStyles } from './path-map-styles.ts';
import { onStep } from './rules/options.ts';
import { stepPicture, stepPictureStyles } from './step-picture.ts';
import { boardName } from './words.ts';

const PLANTS = [tree, tulip, fir, mushroom, tree, fir, tulip];

/** A place on the map, in percent from its top left. */
type Point = readonly [x: number, y: number];

/** The road winds up from the bottom left, one row at a time. The place after the last step is its goal. */
function placeOf(index: number, columns: number): Point {
  const rows = Math.ceil((PATH_STEPS.length + 1) / columns);
  const row = Math.floor(index / columns);
  const column = row % 2 === 0 ? index % columns : columns - 1 - (index % columns);
  return [((column + 0.5) / columns) * 100, 100 - ((row + 0.5) / rows) * 100];
}

/** The number of columns that leaves each stone the most room. */
function columnsFor(width: number, height: number): number {
  const room = (columns: number): number =>
    Math.min(width / columns, height / Math.ceil((PATH_STEPS.length + 1) / columns));
  return [4, 5, 6, 7].reduce((best, columns) => (room(columns) > room(best) ? columns : best));
}

const at = ([x, y]: Point): unknown => cssVars({ '--x': `${x}%`, '--y': `${y}%` });

/**
 * The listening path as a road of stones, with the child's animal on the one to play.
 *
 * @fires choose - A stone that the child has reached was tapped.
 */
@customElement('path-map')
export class PathMap extends LitElement {
  static override styles = [base, artwork, stepPictureStyles, pathMapStyles];

  @property({ attribute: false }) options!: PitchOptions;
  @property({ attribute: false }) plays: readonly PitchPlay[] = [];
  @property() animal: Animal = 'fox';

  @state() private columns = 4;

  private readonly resizes = new ResizeObserver(() => this.fit());

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  private fit(): void {
    this.columns = columnsFor(this.clientWidth, this.clientHeight);
  }

  private renderStep({ id, board }: PathStep, index: number, furthest: number): TemplateResult {
    const stars = this.plays.reduce(
      (most, play) => (play.options.step === id ? Math.max(most, play.stars) : most),
      0,
    );
    const name = msg(str`Step ${index + 1}: ${boardName(board)}`);
    return html`
      <button
        aria-label=${stars ? msg(str`${name}, stars: ${stars}`) : name}
        aria-pressed=${id === this.options.step}
        ?disabled=${index > furthest}
        ${at(placeOf(index, this.columns))}
        @click=${() => emit(this, 'choose', onStep(this.options, index, this.plays))}
      >
        ${stepPicture(board)}
        <span class="stars">${Array.from({ length: stars }, () => star)}</span>
      </button>
    `;
  }

  /** Plants stand between the rows, away from the bends. */
  private renderPlant(picture: TemplateResult, index: number): TemplateResult {
    const { columns } = this;
    const gaps = Math.ceil((PATH_STEPS.length + 1) / columns) - 1;
    const x = (1 + ((index * 2 + Math.floor(index / gaps)) % (columns - 1))) / columns;
    const y = (1 + (index % gaps)) / (gaps + 1);
    return html`<i class="plant" ${at([x * 100, y * 100])}>${picture}</i>`;
  }

  protected override render(): TemplateResult {
    const { columns } = this;
    const { furthest, finished } = placeOnPath(this.plays);
    const goal = PATH_STEPS.length;
    const chosen = PATH_STEPS.findIndex(({ id }) => id === this.options.step);
    const road = (last: number): string =>
      Array.from({ length: last + 1 }, (_, index) => placeOf(index, columns)).join(' ');
    const rows = Math.ceil((goal + 1) / columns);
    return html`
      <div
        role="group"
        aria-label=${msg('Listening path')}
        @keydown=${followArrow}
        ${cssVars({ '--columns': columns, '--rows': rows })}
      >
        <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points=${road(goal)} />
          <polyline class="walked" points=${road(finished ? goal : furthest)} />
        </svg>
        ${PLANTS.map((picture, index) => this.renderPlant(picture, index))}
        <i class="goal" ${at(placeOf(goal, columns))}>${finished ? trophy : castle}</i>
        ${PATH_STEPS.map((step, index) => this.renderStep(step, index, furthest))}
        ${
          chosen < 0
            ? nothing
            : html`<i class="walker" ${at(placeOf(chosen, columns))}
                >${animalPicture(this.animal)}</i
              >`
        }
      </div>
    `;
  }
}
