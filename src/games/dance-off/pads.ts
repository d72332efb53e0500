import { msg, str } from '@lit/localize';
import arrow from 'icon:material-symbols/arrow-left-alt-rounded';
import hourglass from 'icon:material-symbols/hourglass-top-rounded';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import '../../ui/early-tap.ts';
import { emit } from '../../ui/events.ts';
import { squash } from '../../ui/motion.ts';
import { DoubleTaps, onPress } from '../../ui/press.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { artwork, base, toys } from '../../ui/styles.ts';
import { figure, FIGURE_BOX } from './figures/figure.ts';
import { keyName } from './keys.ts';
import { colours } from './looks.ts';
import { MOVES, type Move } from './rules/patterns.ts';
import type { DanceAction, Seat } from './rules/state.ts';

/**
 * One player's pads, each with its move's number and pose.
 *
 * @cssprop --columns
 * @fires action - A press.
 */
@customElement('dance-pads')
export class DancePads extends LitElement {
  static override styles = [
    base,
    artwork,
    toys,
    colours,
    css`
      :host {
        display: grid;
        grid-auto-rows: minmax(0, 1fr);
        grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
        gap: calc(var(--gap) * 0.6 + var(--edge)) calc(var(--gap) * 0.7);
        padding: calc(var(--gap) * 0.9);
        padding-bottom: calc(var(--gap) * 0.9 + var(--edge));
        border-radius: calc(var(--radius) * 1.1);
        background: var(--white);
        box-shadow: inset 0 0 0 calc(var(--gap) * 0.45) var(--team);
      }
      .toy {
        position: relative;
        min-width: 0;
        min-height: 0;
        border-radius: calc(var(--radius) * 0.8);
        color: var(--print);
        container-type: size;
        touch-action: none;
        transition: opacity var(--flip-time);
      }
      .toy:disabled {
        pointer-events: none;
      }
      .toy.lit {
        opacity: 1;
        outline: var(--edge) solid var(--ink);
      }
      .toy > svg {
        position: absolute;
        inset: 6% 3% 6% 17%;
        width: 80%;
        height: 88%;
        overflow: visible;
      }
      .number {
        position: absolute;
        top: 5cqmin;
        left: 9cqmin;
        font-size: max(19px, 34cqmin);
        font-weight: 700;
        line-height: 1;
      }
      kbd {
        position: absolute;
        bottom: 5cqmin;
        left: 5cqmin;
        display: none;
        width: 1.3em;
        height: 1.3em;
        border-radius: 0.3em;
        background: var(--white);
        color: var(--ink);
        font: inherit;
        font-size: max(13px, 21cqmin);
        line-height: 1.3;
      }
      kbd svg {
        rotate: var(--turn);
      }
      /* A device with a mouse most likely has a keyboard. */
      @media (any-hover: hover) {
        kbd {
          display: block;
        }
      }
    `,
  ];

  @property({ attribute: false }) seat: Seat = 0;
  @property({ type: Number }) moves = 4;
  @property({ type: Boolean }) open = false;
  /** A note must be heard, so a screen reader is not yet given a pad to name. */
  @property({ type: Boolean }) isListening = false;
  /** The arrow keys move between the pads, unless they are player 2's moves. */
  @property({ type: Boolean }) hasArrows = false;
  /** The move to point out. */
  @property({ attribute: false }) lit?: Move;
  /** The last press and the count of presses, so that a pad answers its key as it does a finger. */
  @property({ attribute: false }) pressed: Move | null = null;
  @property({ type: Number }) presses = 0;

  @query('.quiet-spot') private quietSpot!: HTMLElement;

  /** A disabled button cannot keep the focus, so it gets it back for the next round. */
  private focusedPad?: Element | null;
  private readonly doubleTaps = new DoubleTaps();

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('open') || this.open) return;
    this.focusedPad = this.shadowRoot?.activeElement;
    if (this.focusedPad) this.quietSpot.focus();
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('presses') && this.pressed) {
      squash(this.renderRoot.querySelector(`[data-move='${this.pressed}']`));
    }
    const isWaiting = this.shadowRoot?.activeElement === this.quietSpot;
    if (this.open && !this.isListening && isWaiting && this.focusedPad instanceof HTMLElement) {
      this.focusedPad.focus();
    }
  }

  private press(move: Move): void {
    const isDouble = this.doubleTaps.tap(move);
    const action: DanceAction = { type: 'press', seat: this.seat, move, isDouble };
    emit(this, 'action', action);
  }

  /** Player 1's keys are the numbers themselves. */
  private renderKey(move: Move): TemplateResult | typeof nothing {
    if (this.seat === 0) return nothing;
    const key = keyName(this.seat, move);
    const cap = key.startsWith('Arrow') ? arrow : key;
    return html`<kbd ${cssVars({ '--turn': `${(move - 1) * 90}deg` })}>${cap}</kbd>`;
  }

  private renderPad(move: Move): TemplateResult {
    const { seat } = this;
    return html`
      <button
        class="toy ${move === this.lit ? 'lit' : ''}"
        data-move=${move}
        aria-label=${msg(str`Player ${seat + 1}, move ${move}`)}
        aria-keyshortcuts=${keyName(seat, move)}
        ?disabled=${!this.open}
        @keydown=${this.hasArrows ? followArrow : nothing}
        ${onPress(() => this.press(move))}
      >
        <svg viewBox=${FIGURE_BOX} aria-hidden="true">${figure('shadow', move)}</svg>
        <span class="number">${move}</span>
        ${this.renderKey(move)}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    return html`${quietSpot} ${MOVES.slice(0, this.moves).map((move) => this.renderPad(move))}
      <early-tap .picture=${hourglass}></early-tap>`;
  }
}
