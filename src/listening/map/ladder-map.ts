import { msg, str } from '@lit/localize';
import medal from 'icon:fluent-emoji-flat/sports-medal';
import star from 'icon:fluent-emoji-flat/star';
import trophy from 'icon:fluent-emoji-flat/trophy';
import back from 'icon:material-symbols/chevron-left-rounded';
import onward from 'icon:material-symbols/chevron-right-rounded';
import { html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Animal, Options, Play } from '../../core/records.ts';
import type { Sound } from '../../core/sound.ts';
import { winsToPass } from '../../learning/ladder.ts';
import type { LadderPlace } from '../../learning/place.ts';
import { animalPicture } from '../../ui/animals.ts';
import { followArrow } from '../../ui/arrows.ts';
import { roundButton } from '../../ui/buttons.ts';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { emit, signal } from '../../ui/events.ts';
import {
  freeSpots,
  gridFor,
  pagesOf,
  roadTo,
  spotOf,
  type MapPage,
  type Point,
  type Size,
} from './ladder-layout.ts';
import { stone, stoneStyles, winMarks, type MapLook } from './ladder-look.ts';
import { ladderMapStyles } from './ladder-map-styles.ts';
import { onResize } from '../../ui/resize.ts';
import { artwork, base, toys } from '../../ui/styles.ts';

const hills = html`
  <svg class="hills" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path fill="var(--side)" fill-opacity=".7" d="M0 5Q14-6 32 3T66 1t34 3v20H0z" />
    <path fill="var(--face)" d="M0 8q24-9 50-4t50 1v95H0z" />
    <path fill="var(--side)" fill-opacity=".2" d="M0 40q26-10 52-2t48-4v66H0z" />
    <path fill="var(--side)" fill-opacity=".2" d="M0 68q24 8 50 1t50 3v28H0z" />
  </svg>
`;

const at = ([x, y]: Point): unknown => cssVars({ '--x': x, '--y': y });

/**
 * A ladder as a road of stones through several places, with the child's animal on the one to play.
 * It fills the box that it is given, and shows one place at a time.
 *
 * @fires choose - The options of a stone that was tapped.
 * @fires certificate - Once the ladder is finished, from its medal.
 * @fires sound - That stone's sound.
 */
@customElement('ladder-map')
export class LadderMap extends LitElement {
  static override styles = [base, toys, artwork, stoneStyles, ladderMapStyles];

  @property({ attribute: false }) ladder!: MapLook;
  @property({ attribute: false }) plays: readonly Pick<Play, 'step' | 'stars'>[] = [];
  @property({ attribute: false }) place!: LadderPlace;
  /** The index of the step that Play would start, or -1. */
  @property({ type: Number }) chosen = 0;
  @property() animal: Animal = 'fox';
  @property({ attribute: false }) optionsFor!: (index: number) => Options;
  @property({ attribute: false }) soundFor?: (index: number) => Sound | undefined;

  @state() private size: Size = { width: 300, height: 300 };
  /** A step of the page on show. Unlike a page's number, it holds when the device is turned. */
  @state() private inView = 0;

  @query('.ground') private ground!: HTMLElement;

  constructor() {
    super();
    onResize(this, () => {
      this.size = { width: this.ground.clientWidth, height: this.ground.clientHeight };
    });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('chosen')) this.inView = this.standsAt;
  }

  /** The index of the step on which the child's animal stands. */
  private get standsAt(): number {
    return this.chosen < 0 ? this.place.step : this.chosen;
  }

  private choose(index: number): void {
    const sound = this.soundFor?.(index);
    emit(this, 'choose', this.optionsFor(index));
    if (sound) emit(this, 'sound', sound);
  }

  private renderStep(index: number, spot: Point): TemplateResult {
    const { place } = this;
    const step = this.ladder.steps[index];
    const [wins, needed] = [place.wins[index] ?? 0, winsToPass(step)];
    // A link may choose any step, which opens no other.
    const isOpen = index <= place.furthest || index === this.chosen;
    const stars = this.plays.reduce(
      (most, play) => (play.step === step?.id ? Math.max(most, play.stars) : most),
      0,
    );
    const name = msg(str`Step ${index + 1}: ${this.ladder.name(index)}`);
    const marks =
      wins === needed && stars > 0
        ? Array.from({ length: stars }, () => star)
        : winMarks(step, wins);
    return html`
      <button
        class="step"
        aria-label=${stars ? msg(str`${name}, stars: ${stars}`) : name}
        aria-describedby="wins-${index}"
        aria-pressed=${index === this.chosen}
        ?disabled=${!isOpen}
        ${at(spot)}
        @click=${() => this.choose(index)}
      >
        ${stone(this.ladder, index)}
        <span class="marks">${isOpen ? marks : nothing}</span>
        <span id="wins-${index}" hidden>${msg(str`Wins: ${wins} of ${needed}`)}</span>
      </button>
    `;
  }

  private renderPage({ place: scenery, first, count }: MapPage): TemplateResult {
    const { steps } = this.ladder;
    const { place } = this;
    const grid = gridFor(count + 1, this.size);
    const road = roadTo(count, grid);
    const reached = place.finished
      ? steps.length
      : Math.max(place.step, place.passed.lastIndexOf(true));
    const walked = Math.min(count, reached - first);
    const chosen = this.standsAt - first;
    const isWon = place.finished && first + count === steps.length;
    const plant = (spot: Point, index: number): TemplateResult =>
      html`<i class="plant" ${at(spot)}>${scenery.plants[index % scenery.plants.length]}</i>`;
    return html`
      <div class="page" ${cssVars({ '--columns': grid.columns, '--rows': grid.rows })}>
        <svg
          class="road"
          viewBox="0 0 ${grid.columns} ${grid.rows}"
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path class="verge" d=${road} />
          <path d=${road} />
          ${walked < 0 ? nothing : svg`<path class="walked" d=${roadTo(walked, grid)} />`}
          <path class="dots" d=${road} />
        </svg>
        ${freeSpots(count + 1, grid).map(plant)}
        <i class="landmark" ${at(spotOf(count, grid))}>${scenery.landmark}</i>
        ${isWon ? html`<i class="trophy" ${at(spotOf(count, grid))}>${trophy}</i>` : nothing}
        ${Array.from({ length: count }, (_, cell) =>
          this.renderStep(first + cell, spotOf(cell, grid)),
        )}
        ${
          chosen >= 0 && chosen < count
            ? html`<i class="walker" ${at(spotOf(chosen, grid))}>${animalPicture(this.animal)}</i>`
            : nothing
        }
      </div>
    `;
  }

  /** At either end the button stays, dimmed, so that it keeps the focus. */
  private renderTurn(label: string, icon: TemplateResult, to: MapPage | undefined): TemplateResult {
    return html`<button
      class="toy round"
      aria-label=${label}
      aria-disabled=${!to}
      @click=${() => (this.inView = to?.first ?? this.inView)}
    >
      ${icon}
    </button>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const pages = pagesOf(this.ladder, this.size);
    const number = pages.findLastIndex(({ first }) => first <= this.inView);
    const page = pages[number];
    if (!page) return nothing;
    const { finished } = this.place;
    const { colour, sky = 'sky', name } = page.place;
    return html`
      <div
        class="map"
        dir="ltr"
        role="group"
        aria-label=${this.ladder.label}
        ${cssVars({ ...palette(colour), '--above': `var(--${sky})` })}
        @keydown=${followArrow}
      >
        ${hills}
        <div class="pager">
          ${this.renderTurn(msg('Previous place'), back, pages[number - 1])}
          <div class="sign">
            <p dir="auto" aria-live="polite">${name}</p>
            <div class="pages">
              ${pages.map((each) => html`<span class=${each === page ? 'here' : ''}></span>`)}
            </div>
          </div>
          ${finished ? roundButton(msg('Certificate'), medal, () => signal(this, 'certificate')) : nothing}
          ${this.renderTurn(msg('Next place'), onward, pages[number + 1])}
        </div>
        <div class="ground">${keyed(page.first, this.renderPage(page))}</div>
      </div>
    `;
  }
}
