import { msg, str } from '@lit/localize';
import { html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Animal, Keys } from '../../core/records.ts';
import { FocusParking } from '../../listening/focus-parking.ts';
import { hearAgain, hearAgainStyles } from '../../listening/hear-again.ts';
import { sceneryAt } from '../../listening/ladder-view.ts';
import { stave, staveStyles } from '../../listening/stave.ts';
import { songOf } from '../../music/songs/songs.ts';
import '../../ui/confetti.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { DoubleTaps } from '../../ui/press.ts';
import '../../ui/early-tap.ts';
import { emit, type Emitted } from '../../ui/events.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { base, toys } from '../../ui/styles.ts';
import '../../listening/xylophone-bars.ts';
import type { XylophoneBars } from '../../listening/xylophone-bars.ts';
import { cat, catStyles } from './cat.ts';
import './concert.ts';
import { elementStyles } from './element-styles.ts';
import { ladderLook } from './ladder-look.ts';
import { hasLearnt } from './rules/echoes.ts';
import { echoesOf, tunesCopied, type CopyAction, type CopyState } from './rules/state.ts';
import { STEPS } from './rules/steps.ts';
import { daylight, night, sceneryStyles } from './scenery.ts';
import {
  lineShown,
  moodOf,
  passageShown,
  pitchesShown,
  placeShown,
  placesLit,
  placesStruck,
  placeToPlay,
} from './shown.ts';
import './tune-line.ts';

const FISH = 'M2 10q7-9 13-2l4-4v12l-4-4q-6 7-13-2m4-1a1 1 0 1 0 0-.1';

/** The turn opens as the last note begins, but a screen reader must wait for its end. */
const maySpeak = ({ phase, sounding }: CopyState): boolean =>
  phase === 'asking' && sounding === null;

/**
 * The cat, the tune and the bars.
 *
 * @fires action - A bar struck, or a request to hear the tune again.
 */
@customElement('copy-cat')
export class CopyCat extends LitElement {
  static override styles = [
    base,
    toys,
    hearAgainStyles,
    catStyles,
    sceneryStyles,
    staveStyles,
    elementStyles,
  ];

  @property({ attribute: false }) state!: CopyState;
  /** The child's own, who is the soloist in a concert. */
  @property() animal: Animal = 'fox';
  @property() keys: Keys = 'shapes';

  @query('xylophone-bars') private bars!: XylophoneBars;

  private readonly doubleTaps = new DoubleTaps();
  private readonly parking = new FocusParking(
    this,
    () => maySpeak(this.state),
    () => this.bars,
  );

  override focus(): void {
    this.parking.place();
  }

  protected override willUpdate(): void {
    this.toggleAttribute('concert', this.state.isConcert);
  }

  private onStrike({ detail: place }: Emitted<'strike'>): void {
    const action: CopyAction = { type: 'strike', place, isDouble: this.doubleTaps.tap(place) };
    emit(this, 'action', action);
  }

  /** A fish for each tune: caught, passed by, or still to come. */
  private renderFishes(): TemplateResult[] {
    const echoes = echoesOf(this.state);
    return Array.from({ length: this.state.total }, (_, index) => {
      const look = echoes[index]?.isCopied ? 'caught' : index < echoes.length - 1 ? 'passed' : '';
      return html`<svg class="fish ${look}" viewBox="0 0 20 20" aria-hidden="true">
        <path d=${FISH} fill-rule="evenodd" />
      </svg>`;
    });
  }

  private renderLesson(): TemplateResult {
    const { state } = this;
    const { sounding } = state;
    const note = svg`<g class="note" transform="translate(${(sounding ?? 0) % 2 ? 124 : -18} 30)">
      <circle cx="4" cy="22" r="4" /><path d="M8 22V2l8 5" fill="none" stroke-linejoin="round" /></g>`;
    return html`
      ${daylight(sceneryAt(ladderLook.places(), STEPS, state.options.step))}
      <svg class="player" viewBox="0 0 120 130" preserveAspectRatio="xMidYMax" aria-hidden="true">
        ${cat(moodOf(state), sounding)} ${sounding === null ? '' : note}
      </svg>
      <div class="tools">
        <div class="progress">
          <div
            class="fishes"
            ${cssVars({ '--in-row': state.total > 6 ? Math.ceil(state.total / 2) : state.total })}
          >
            ${this.renderFishes()}
          </div>
          <p>${msg(str`Tunes copied ${tunesCopied(state)}`)}</p>
        </div>
        ${hearAgain(state.phase === 'asking', 'round')}
      </div>
    `;
  }

  private renderScene(): TemplateResult {
    const { isConcert, options, played, echo } = this.state;
    if (!isConcert || !options.song) return this.renderLesson();
    return html`
      ${night}
      <copy-concert
        .song=${songOf(options.song)}
        .animal=${this.animal}
        .played=${played}
        .isOver=${echo.isCopied}
      ></copy-concert>
      ${echo.isCopied && hasLearnt(this.state) ? html`<toy-confetti></toy-confetti>` : ''}
    `;
  }

  /** What a sighted child learns from the lights. */
  private announcement(): string {
    const { state } = this;
    if (state.echo.isCopied) return msg('Yes!');
    const place = maySpeak(state) ? placeToPlay(state) : undefined;
    return place === undefined ? '' : msg(str`Note ${state.played + 1} is on bar ${place + 1}.`);
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const { notes, played } = lineShown(state);
    const sounding = state.phase === 'touring' ? null : state.sounding;
    const isNamed = this.keys !== 'shapes';
    const passage = passageShown(state);
    return html`
      ${quietSpot}
      <tune-line
        .isNamed=${isNamed}
        ?asking=${state.phase === 'asking'}
        .notes=${notes}
        .played=${played}
        .sounding=${sounding}
      ></tune-line>
      <xylophone-bars
        .keys=${this.keys}
        .pitches=${pitchesShown(state)}
        .lit=${placesLit(state)}
        .struck=${placesStruck(state)}
        .pointed=${placeShown(state)}
        .beat=${state.sounding ?? -1 - state.played}
        ?disabled=${state.phase !== 'asking'}
        @strike=${this.onStrike}
      ></xylophone-bars>
      ${this.renderScene()} ${passage && stave(passage, isNamed)}
      <early-tap></early-tap>
      <p class="unseen" aria-live="polite">${this.announcement()}</p>
    `;
  }
}
