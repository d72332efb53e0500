import { msg, str } from '@lit/localize';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, queryAll } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { animate } from '../../ui/motion.ts';
import { onPress } from '../../ui/press.ts';
import { base } from '../../ui/styles.ts';
import './card.ts';
import type { Face, PairsCard } from './card.ts';
import { bestColumns } from './grid.ts';
import { cardStatuses, type CardStatus, type Table, type TableAction } from './rules/table.ts';

function cardName(number: number, status: CardStatus, face: Face | undefined): string {
  if (status === 'down') return msg(str`Card ${number}, face down`);
  const name =
    status === 'open' ? msg(str`Card ${number}, open`) : msg(str`Card ${number}, matched`);
  return face ? `${name}, ${face.name}` : name;
}

/**
 * A table of cards that fills the room it is given.
 *
 * @fires action - A `TableAction`.
 */
@customElement('pairs-board')
export class PairsBoard extends LitElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        place-content: center;
        container-type: size;
      }
      /* Cards stretch a little to use the room, but stay cards. */
      .grid {
        --across: calc(100cqw / var(--columns));
        --down: calc(100cqh / var(--rows));
        --width: min(var(--across), var(--down) * 1.2, 300px);
        --height: min(var(--down), var(--width) * 1.42);
        display: grid;
        grid-template: repeat(var(--rows), var(--height)) / repeat(var(--columns), var(--width));
      }
      /* The gaps are padding, so that a near miss still lands on a card. */
      button {
        padding: calc(min(var(--width), var(--height)) * 0.045);
        border-radius: calc(min(var(--width), var(--height)) * 0.2);
        touch-action: none;
      }
      button:focus-visible {
        outline-width: 4px;
        outline-offset: -2px;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table;
  /** The face to show on a card that is not face down, or nothing for a blank one. */
  @property({ attribute: false }) faceOf!: (face: number, status: CardStatus) => Face | undefined;
  /** The picture on the back of every card, in place of a quaver. */
  @property({ attribute: false }) emblem?: TemplateResult;
  /** The most cards in a row or column. */
  @property({ attribute: false }) longestSide = Infinity;

  @queryAll('button') private buttons!: NodeListOf<HTMLButtonElement>;
  @queryAll('pairs-card') private cards!: NodeListOf<PairsCard>;

  private columns = 1;

  private act(action: TableAction): void {
    emit(this, 'action', action);
  }

  private isNewDeal(changed: PropertyValues<this>): boolean {
    return changed.has('table') && changed.get('table')?.deck !== this.table.deck;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.isNewDeal(changed)) return;
    const { columns, deck } = this.table;
    this.columns =
      columns ?? bestColumns(deck.length, this.clientWidth, this.clientHeight, this.longestSide);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (this.table.columns === null) this.act({ type: 'lay-out', columns: this.columns });
    if (!this.isNewDeal(changed)) return;
    this.cards.forEach((card, place) => {
      const delay = (place / this.cards.length) * 260;
      animate(card, { translate: ['0 0', '0 -9%', '0 0'] }, { duration: 280, delay });
    });
  }

  private tap(place: number): void {
    this.act({ type: 'tap', place });
    this.cards[place]?.nudge();
  }

  private moveFocus(event: KeyboardEvent, place: number): void {
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.columns,
      ArrowDown: this.columns,
    };
    const move = moves[event.key];
    if (move) this.buttons[place + move]?.focus();
  }

  private renderCard(status: CardStatus, place: number): TemplateResult {
    const face = status === 'down' ? undefined : this.faceOf(this.table.deck[place] ?? 0, status);
    return html`
      <button
        aria-label=${cardName(place + 1, status, face)}
        ${onPress(() => this.tap(place))}
        @keydown=${(event: KeyboardEvent) => this.moveFocus(event, place)}
      >
        <pairs-card .status=${status} .face=${face} .emblem=${this.emblem}></pairs-card>
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const rows = Math.ceil(this.table.deck.length / this.columns);
    return html`
      <div class="grid" ${cssVars({ '--columns': this.columns, '--rows': rows })}>
        ${cardStatuses(this.table).map((status, place) => this.renderCard(status, place))}
      </div>
    `;
  }
}
