import { msg, str } from '@lit/localize';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, queryAll } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Keys } from '../core/records.ts';
import { BAR_PITCHES } from '../music/songs/notation.ts';
import { noteLetter } from '../platform/language/note-names.ts';
import { followArrow } from '../ui/arrows.ts';
import { cssVars } from '../ui/css-vars.ts';
import { emit } from '../ui/events.ts';
import { animate } from '../ui/motion.ts';
import { noteLook } from './note-looks.ts';
import { onPress } from '../ui/press.ts';
import { artwork, base } from '../ui/styles.ts';
import { pianoStyles } from './piano-styles.ts';
import { pointingHand, pointingHandStyles } from './pointing-hand.ts';
import { barStyles } from './xylophone-bar-styles.ts';

/** The home row, by its places on the keyboard, whatever the layout. */
const LETTERS = 'ASDFGHJK';
/** How far into the next bar a slide must go, so that a finger on the border does not rattle. */
const SLIDE_MARGIN = 0.12;

/** Shift is allowed, because some layouts need it for digits. The rest belong to the browser. */
function barOfKey({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): number {
  if (ctrlKey || metaKey || altKey) return -1;
  const [, digit, letter] = /^(?:(?:Digit|Numpad)(\d)|Key(\w))$/.exec(code) ?? [];
  return letter ? LETTERS.indexOf(letter) : Number(digit ?? 0) - 1;
}

const mallet = html`
  <svg class="mallet" viewBox="0 0 100 100" aria-hidden="true">
    <path d="M24 24 92 92" stroke="var(--wood-edge)" stroke-width="9" stroke-linecap="round" />
    <circle cx="24" cy="24" r="20" fill="var(--white)" stroke="var(--ink)" stroke-width="4" />
  </svg>
`;

const rails = html`
  <svg class="rails" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="across" d="M0 11 100 26M0 89 100 74" />
    <path class="upright" d="M11 100 26 0M89 100 74 0" />
  </svg>
`;

/** The white keys, from 1, that have a black one to their right. */
const BEFORE_BLACK = [1, 2, 4, 5, 6];

/** The keys that make no sound. They show where the others lie on a piano. */
const otherKeys = (pitches: readonly number[]): TemplateResult[] => {
  const key = (colour: string, place: number): TemplateResult =>
    html`<i class=${colour} ${cssVars({ '--key': place })}></i>`;
  return [
    ...BAR_PITCHES.flatMap((pitch, bar) => (pitches.includes(pitch) ? [] : key('white', bar + 1))),
    ...BEFORE_BLACK.map((place) => key('black', place)),
  ];
};

/**
 * A toy xylophone of two to eight bars, which rise to the right, or upwards on an upright screen.
 * As a piano, they are the white keys of an octave.
 * It makes no sound of its own. Bars are counted from 0, the lowest.
 *
 * @cssproperty --unlit-brightness - Dims the bars that are not lit, as on a stage.
 * @fires strike - A bar, the moment that a finger or a key comes down on it.
 */
@customElement('xylophone-bars')
export class XylophoneBars extends LitElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [base, artwork, barStyles, pianoStyles, pointingHandStyles];

  /** Rising, between C4 and C6. */
  @property({ attribute: false }) pitches: readonly number[] = [];
  @property() keys: Keys = 'shapes';
  /** The bars that glow. */
  @property({ attribute: false }) lit: readonly number[] = [];
  /** The bars that someone else's mallet is on. */
  @property({ attribute: false }) struck: readonly number[] = [];
  /** The bar that an example's hand taps. */
  @property({ attribute: false }) pointed?: number;
  /** A new number makes the mallet or the hand strike afresh, which shows a repeated note. */
  @property({ type: Number }) beat = 0;
  @property({ type: Boolean, reflect: true }) disabled = false;
  /** Whether a finger that slides strikes each bar that it crosses. */
  @property({ type: Boolean }) slides = false;

  @queryAll('button') private buttons!: NodeListOf<HTMLButtonElement>;

  /** The bar under each pointer, by its id, and under each key, by its code. */
  private readonly held = new Map<number | string, number>();
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const options = { signal: this.listening.signal };
    addEventListener('keydown', (event) => this.onKey(event), options);
    addEventListener('keyup', ({ code }) => this.release(code), options);
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => this.release(pointerId), options);
    // A key that comes up in another window is never reported.
    addEventListener('blur', () => this.held.forEach((_, by) => this.release(by)), options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    this.held.clear();
  }

  private hold(by: number | string, bar: number): void {
    this.held.set(by, bar);
    this.requestUpdate();
  }

  private release(by: number | string): void {
    if (this.held.delete(by)) this.requestUpdate();
  }

  private partOf(bar: number, selector: string): Element | null | undefined {
    return this.buttons[bar]?.querySelector(selector);
  }

  private strike(bar: number, cause: Event): void {
    if (this.disabled) {
      animate(
        this.partOf(bar, '.bar'),
        { rotate: ['0deg', '1deg', '-1deg', '0deg'] },
        { duration: 200 },
      );
      return;
    }
    emit(this, 'strike', bar, cause);
    this.ring(bar);
  }

  private ring(bar: number): void {
    const part = this.partOf(bar, this.keys === 'piano' ? '.shape' : '.bar');
    animate(part, { scale: ['0.93', '1.03', '0.99', '1'] }, { duration: 320 });
    animate(
      this.partOf(bar, '.ripple'),
      { scale: ['0.7', '2.2'], opacity: [0.9, 0] },
      { duration: 420, easing: 'ease-out' },
    );
  }

  private onKey(event: KeyboardEvent): void {
    const bar = barOfKey(event);
    const isInDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
    if (this.pitches[bar] === undefined || isInDialog) return;
    event.preventDefault();
    if (event.repeat) return;
    this.strike(bar, event);
    this.hold(event.code, bar);
  }

  private barAt({ clientX: x, clientY: y }: PointerEvent, margin = 0): number {
    return [...this.buttons].findIndex((button) => {
      const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
      const inset = margin * Math.min(width, height);
      return x >= left + inset && x <= right - inset && y >= top + inset && y <= bottom - inset;
    });
  }

  /** A disabled button hears of no touch, so the frame answers for it. */
  private onFrameDown(event: PointerEvent): void {
    if (this.disabled) this.strike(this.barAt(event), event);
  }

  private onSlide(event: PointerEvent): void {
    const from = this.held.get(event.pointerId);
    if (!this.slides || from === undefined) return;
    const to = this.barAt(event, SLIDE_MARGIN);
    if (to < 0 || to === from) return;
    // A quick finger crosses several bars between two events.
    const way = Math.sign(to - from);
    for (let bar = from + way; bar !== to + way; bar += way) this.strike(bar, event);
    this.hold(event.pointerId, to);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.has('beat') ? [] : (changed.get('struck') ?? this.struck);
    for (const bar of this.struck.filter((each) => !before.includes(each))) {
      this.ring(bar);
      animate(
        this.partOf(bar, '.mallet'),
        { rotate: ['0deg', '24deg', '0deg'], offset: [0, 0.35, 1] },
        { duration: 300, easing: 'ease-out' },
      );
    }
  }

  private renderBar(pitch: number, bar: number): TemplateResult {
    const { colour, ink, picture } = noteLook(pitch, this.keys !== 'shapes');
    const lit = this.lit.includes(bar) || bar === this.pointed;
    const down = !this.disabled && [...this.held.values()].includes(bar);
    const along = bar / Math.max(1, this.pitches.length - 1);
    return html`
      <button
        class=${classMap({ lit, down, struck: this.struck.includes(bar) })}
        aria-label=${msg(str`Bar ${bar + 1}`)}
        aria-description=${this.keys === 'shapes' ? nothing : noteLetter(pitch)}
        aria-keyshortcuts=${bar + 1}
        aria-current=${lit}
        ?disabled=${this.disabled}
        ${cssVars({ '--colour': colour, '--shape': ink, '--along': along, '--key': BAR_PITCHES.indexOf(pitch) + 1 })}
        ${onPress((_, event) => this.strike(bar, event))}
        @pointerdown=${(event: PointerEvent) => event.button === 0 && this.hold(event.pointerId, bar)}
      >
        <span class="bar"
          ><span class="shape"><i class="ripple"></i>${picture}</span><i class="focus"></i
        ></span>
        ${mallet} ${bar === this.pointed ? keyed(this.beat, pointingHand) : nothing}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const isPiano = this.keys === 'piano';
    return html`
      <div
        class="frame ${isPiano ? 'piano' : ''}"
        dir="ltr"
        role="group"
        aria-label=${msg('Xylophone')}
        ${cssVars({ '--bars': this.pitches.length })}
        @pointerdown=${this.onFrameDown}
        @pointermove=${this.onSlide}
        @keydown=${followArrow}
      >
        ${isPiano ? otherKeys(this.pitches) : rails}
        ${this.pitches.map((pitch, bar) => this.renderBar(pitch, bar))}
      </div>
    `;
  }
}
