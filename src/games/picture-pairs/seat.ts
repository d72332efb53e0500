import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { animate } from '../../ui/motion.ts';
import { artwork, base } from '../../ui/styles.ts';
import { SEAT_LOOKS } from './pictures.ts';
import type { Seat } from './rules/duel.ts';
import { seatName, seatScore } from './words.ts';

/** One of two players: their token and their pairs. It is lit for a turn or a win. */
@customElement('player-seat')
export class PlayerSeat extends LitElement {
  static override styles = [
    base,
    artwork,
    css`
      :host {
        display: grid;
      }
      .seat {
        display: flex;
        flex-direction: var(--seat-flow, row);
        align-items: center;
        justify-content: center;
        gap: 0.25em;
        padding: 0.15em 0.3em;
        border: var(--edge) solid transparent;
        border-radius: var(--radius);
        background: var(--white);
        font-size: var(--text-title);
        font-weight: 600;
        line-height: 1.1;
        scale: 0.8;
        transition:
          scale var(--flip-time) var(--bounce),
          background var(--flip-time);
      }
      .lit {
        border-color: var(--ink);
        background: var(--face);
        scale: 1;
      }
      .token {
        flex: none;
        width: 1.4em;
        padding: 0.17em;
        border-radius: 50%;
        background: var(--white);
      }
      .name {
        font-size: calc(var(--text) * 0.9);
        white-space: nowrap;
      }
    `,
  ];

  @property({ attribute: false }) seat: Seat = 0;
  @property({ type: Number }) pairs = 0;
  @property({ type: Boolean }) lit = false;

  @query('.token') private token!: HTMLElement;

  protected override updated(changed: PropertyValues<this>): void {
    const hasScored = this.pairs > (changed.get('pairs') ?? Infinity);
    if (hasScored || (changed.has('lit') && this.lit)) {
      animate(
        this.token,
        { scale: ['1', '1.4', '1'], rotate: ['0deg', '-14deg', '0deg'] },
        { duration: 450 },
      );
    }
  }

  protected override render(): TemplateResult {
    const { seat, pairs, lit } = this;
    const { token, colour } = SEAT_LOOKS[seat];
    return html`
      <div
        class="seat ${lit ? 'lit' : ''}"
        role="img"
        aria-label=${seatScore(seat, pairs)}
        ${cssVars(palette(colour))}
      >
        <span class="token">${token}</span>
        <span class="name">${seatName(seat)}</span>
        <span>${pairs}</span>
      </div>
    `;
  }
}
