import hand from 'icon:fluent-emoji-flat/backhand-index-pointing-up';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Hint } from '../../core/game-view.ts';
import { prefersStillness } from '../../ui/motion.ts';

const LEARNER_WAIT_MS = 700;
const STUCK_WAIT_MS = 12_000;
/** After this many touches a new player has the idea. */
const TOUCHES_TO_LEARN = 4;
const MS_PER_TAP = 900;
const ROUNDS = 2;

const descendants = (root: Element): Element[] =>
  [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
    child,
    ...descendants(child),
  ]);

function targetsOf({ element, selector, places }: Hint, board: Element): Element[] {
  const holder = [board, ...descendants(board)].find(({ localName }) => localName === element);
  const all = [...(holder?.shadowRoot?.querySelectorAll(selector) ?? [])];
  return places ? places.flatMap((place) => all[place] ?? []) : all;
}

/** Arrive, press and lift at each target in turn. Every target gets the same. */
function tapping(targets: readonly Element[]): Keyframe[] {
  const easing = prefersStillness() ? 'step-end' : 'ease-in-out';
  return targets.flatMap((target, index) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const translate = `${x + width / 2}px ${y + height * 0.6}px`;
    const at = (share: number, scale: number): Keyframe => ({
      offset: (index + share) / targets.length,
      translate,
      scale,
      opacity: 1,
      easing,
    });
    return [
      at(index === 0 ? 0 : 0.35, 1),
      at(0.55, prefersStillness() ? 1 : 0.8),
      at(0.8, 1),
      at(1, 1),
    ];
  });
}

/**
 * Mimes what to do: at once for a new player, and for anyone who has stopped. It is only a
 * picture, which takes no tap, makes no move and has no sound.
 */
@customElement('helping-hand')
export class HelpingHand extends LitElement {
  static override styles = css`
    div {
      --size: clamp(56px, 14vmin, 110px);
      position: fixed;
      top: 0;
      left: calc(var(--size) * -0.42);
      z-index: 3;
      width: var(--size);
      opacity: 0;
      filter: drop-shadow(0 0 1px var(--ink)) drop-shadow(0 3px 0 var(--ink));
      transform-origin: 42% 0;
      pointer-events: none;
    }
  `;

  @property({
    attribute: false,
    hasChanged: (now, before) => JSON.stringify(now) !== JSON.stringify(before),
  })
  hint?: Hint;
  /** The child has never played this game. */
  @property({ type: Boolean }) isNew = false;

  /** Finds the game's element. */
  @property({ attribute: false, hasChanged: () => false }) board!: () => Element | undefined;

  @query('div') private picture!: HTMLElement;

  private touches = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private mime?: Animation;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    const noteTouch = (): void => {
      this.touches++;
      this.startWaiting();
    };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, noteTouch, { signal, capture: true });
    addEventListener('resize', () => this.startWaiting(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    clearTimeout(this.timer);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('hint')) this.startWaiting();
  }

  private startWaiting(): void {
    const { hint } = this;
    clearTimeout(this.timer);
    this.mime?.cancel();
    const isLearning = this.isNew && this.touches < TOUCHES_TO_LEARN;
    if (hint)
      this.timer = setTimeout(() => this.show(hint), isLearning ? LEARNER_WAIT_MS : STUCK_WAIT_MS);
  }

  private show(hint: Hint): void {
    const board = this.board();
    const targets = board ? targetsOf(hint, board) : [];
    if (targets.length === 0) return;
    this.mime = this.picture.animate(tapping(targets), {
      duration: MS_PER_TAP * targets.length,
      iterations: ROUNDS,
    });
  }

  protected override render(): TemplateResult {
    return html`<div>${hand}</div>`;
  }
}
