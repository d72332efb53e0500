import { msg } from '@lit/localize';
import ear from 'icon:fluent-emoji-flat/ear';
import hands from 'icon:fluent-emoji-flat/open-hands';
import quaver from 'icon:material-symbols/music-note-rounded';
import { html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, queryAll } from 'lit/decorators.js';
import { FocusParking } from '../../listening/focus-parking.ts';
import { hearAgain, hearAgainStyles } from '../../listening/hear-again.ts';
import { sceneryAt } from '../../listening/ladder-view.ts';
import '../../listening/quiz/bunting.ts';
import { songPicture, songTitle } from '../../listening/songs.ts';
import { emit } from '../../ui/events.ts';
import { animate } from '../../ui/motion.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { base, toys } from '../../ui/styles.ts';
import { onPress } from '../../ui/press.ts';
import './clearing.ts';
import { elementStyles } from './element-styles.ts';
import { bigDrum, dots, placed } from './pictures.ts';
import { places } from './places.ts';
import { taskOf } from './rules/options.ts';
import { BANGS } from './rules/rules.ts';
import { isDrumHushed, isSeen, pieceInHand, type DrumState } from './rules/state.ts';
import { STEPS } from './rules/steps.ts';
import { viewOf } from './showing.ts';
import { verdictOf } from './words.ts';

/** The space bar, and a key for each hand, wherever the focus is. */
const KEYS = ['Space', 'KeyF', 'KeyJ'];
const SPARKS = ['c', 'g-sharp', 'd', 'f-sharp', 'a-sharp', 'g'];
const BANGS_FOR_A_FLAG = 3;

const hasOwnKeys = (node: EventTarget): boolean =>
  node instanceof Element && node.matches('dialog, a, input, button:not(.drum)');

const rhythmCard = (places: readonly number[], beats: number, lit?: number): TemplateResult =>
  html`<div class="card" dir="ltr">
    <svg viewBox="-8 -8 ${20 * beats - 4} 16" aria-hidden="true">${dots(places, beats, lit)}</svg>
  </div>`;

/**
 * The clearing, the big drum, and between them the song's name or the rhythm's picture.
 *
 * @fires action - A tap, or a request to hear the rhythm again.
 */
@customElement('drum-along')
export class DrumAlong extends LitElement {
  static override styles = [base, toys, hearAgainStyles, elementStyles];

  @property({ attribute: false }) state!: DrumState;

  @query('.drum') private drum!: HTMLElement;
  @query('.ripple') private ripple!: Element;
  @queryAll('.spark') private sparks!: NodeListOf<Element>;

  private tapsShown = 0;
  /** Under a song the focus stays on the drum, since to move it would be spoken over the music. */
  private readonly parking = new FocusParking(
    this,
    () => !isDrumHushed(this.state),
    () => this.drum,
  );

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKey);
  }

  override focus(): void {
    this.parking.place();
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { code, ctrlKey, metaKey, altKey, defaultPrevented, repeat } = event;
    if (!KEYS.includes(code) || ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (event.composedPath().some(hasOwnKeys)) return;
    event.preventDefault();
    if (!repeat) this.tap(event);
  };

  private tap(event: Event): void {
    emit(this, 'action', { type: 'tap' }, event);
    if (isDrumHushed(this.state)) return;
    const count = this.tapsShown++;
    const flight = `${(count % 2 === 0 ? 1 : -1) * (50 + 17 * (count % 3))}px -80px`;
    this.showRipple();
    animate(this.drum.firstElementChild, { scale: ['1.03 0.95', '1'] }, { duration: 180 });
    animate(
      this.sparks[count % SPARKS.length],
      { translate: ['0 0', flight], opacity: [1, 1, 0] },
      { duration: 700, easing: 'ease-out' },
    );
  }

  private showRipple(): void {
    animate(this.ripple, { scale: ['0.4', '1'], opacity: [0.9, 0] }, { duration: 320 });
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { state } = this;
    const isStroke = state.strokes > (changed.get('state') ?? state).strokes;
    if (isStroke && isSeen(state) && !isDrumHushed(state)) this.showRipple();
  }

  private renderCard(): TemplateResult | typeof nothing {
    const { state } = this;
    const { phase, strokes, taps } = state;
    const [task, { song, places }] = [taskOf(state.options), pieceInHand(state)];
    if (task.kind === 'echo' && (isSeen(state) || phase === 'answered')) {
      const lit = { ready: 0, playing: strokes, asking: taps.length, answered: Infinity }[phase];
      return rhythmCard(places, Math.ceil(places.at(-1) ?? 0) + 1, lit);
    }
    if (task.kind === 'beat' && task.pattern) {
      const beats = task.pattern.beats * (task.pattern.beats < 4 ? 2 : 1);
      return rhythmCard(
        places.filter((place) => place < beats),
        beats,
      );
    }
    return song ? html`<p class="card">${songPicture(song)}${songTitle(song)}</p>` : nothing;
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const { options, phase, pieces, results, taps } = state;
    const { kind } = taskOf(options);
    const isBang = kind === 'bang';
    const sign = phase === 'asking' ? hands : phase === 'answered' || isBang ? nothing : ear;
    return html`
      <div class="board">
        <drum-clearing
          .view=${viewOf(state)}
          .place=${sceneryAt(places(), STEPS, options.step)}
        ></drum-clearing>
        <flag-bunting
          .count=${isBang ? BANGS / BANGS_FOR_A_FLAG : pieces.length}
          .answered=${isBang ? Math.floor(taps.length / BANGS_FOR_A_FLAG) : results.length}
        ></flag-bunting>
        ${quietSpot}
        <button
          class="drum ${isDrumHushed(state) ? 'hushed' : ''}"
          aria-label=${msg('Drum')}
          ${onPress((_, event) => this.tap(event))}
        >
          <svg viewBox="-2 -2 204 174" aria-hidden="true">
            ${bigDrum} ${placed(sign, 100, 56, sign === hands ? 72 : 46)}
            <ellipse class="ripple" cx="100" cy="57" rx="86" ry="45" />
            <ellipse class="ring" cx="100" cy="57" rx="82" ry="41" />
            ${SPARKS.map(
              (note) =>
                svg`<g class="spark" color="var(--note-${note})">${placed(quaver, 100, 40, 34)}</g>`,
            )}
          </svg>
        </button>
        <div class="strip">
          ${this.renderCard()} ${kind === 'echo' ? hearAgain(phase === 'asking', 'round') : nothing}
        </div>
        <p class="unseen" aria-live="polite">${phase === 'answered' ? verdictOf(state) : ''}</p>
      </div>
    `;
  }
}
