import { msg, str } from '@lit/localize';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, queryAll } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { animate } from '../../ui/motion.ts';
import { DoubleTaps, isPressKey, onPress } from '../../ui/press.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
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
        --width: min(var(--across), var(--down) * 1.2, 380px);
        --height: min(var(--down), var(--width) * 1.55);
        display: grid;
        grid-template: repeat(var(--rows), var(--height)) / repeat(var(--columns), var(--width));
      }
      /* The gaps are padding, so that a near miss still lands on a card. */
      button {
        padding: calc(min(var(--width), var(--height)) * 0.045);
        border-radius: calc(min(var(--width), var(--height)) * 0.2);
        touch-action: none;
      }
      .place {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      /* The ring stays while the focus waits beside the card. */
      .place:focus-within button {
        outline: 4px solid var(--focus-ring);
        outline-offset: -2px;
        filter: var(--focus-halo);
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
  /** How long a card's note lasts. A screen reader is kept from speaking for that long. */
  @property({ attribute: false }) listenMs = 0;

  @queryAll('button') private buttons!: NodeListOf<HTMLButtonElement>;
  @queryAll('pairs-card') private cards!: NodeListOf<PairsCard>;
  @queryAll('.quiet-spot') private quietSpots!: NodeListOf<HTMLElement>;

  private readonly doubleTaps = new DoubleTaps();
  private columns = 1;
  private listening?: ReturnType<typeof setTimeout>;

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
    if (this.isNewDeal(changed)) this.dealOut();
  }

  /** Only the pictures move, so a tap during the deal lands where it would afterwards. */
  private dealOut(): void {
    this.cards.forEach((card, place) => {
      const delay = (place / this.cards.length) * 200;
      const landing = { scale: ['0.7', '1.04', '1'], rotate: ['-7deg', '1deg', '0deg'] };
      animate(card, landing, { duration: 240, delay, fill: 'backwards' });
    });
  }

  /** The card's name is about to change, so the focus steps aside until its note has been heard. */
  private parkFocus(place: number): void {
    const [button, spot] = [this.buttons[place], this.quietSpots[place]];
    const isFocused = (element?: Element): boolean => this.shadowRoot?.activeElement === element;
    if (isFocused(button)) spot?.focus();
    clearTimeout(this.listening);
    this.listening = setTimeout(() => isFocused(spot) && button?.focus(), this.listenMs);
  }

  private tap(place: number, { timeStamp }: Event): void {
    const turns = cardStatuses(this.table)[place] === 'down';
    const isParked = this.shadowRoot?.activeElement === this.quietSpots[place];
    this.act({ type: 'tap', place, isDouble: this.doubleTaps.tap(place, timeStamp) });
    if (this.listenMs > 0 && (turns || isParked)) this.parkFocus(place);
    this.cards[place]?.nudge();
  }

  private onKey(event: KeyboardEvent, place: number): void {
    // Keys work from the quiet spot as they do from its card.
    if (isPressKey(event) && !event.defaultPrevented && !event.repeat) this.tap(place, event);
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
      <div class="place" @keydown=${(event: KeyboardEvent) => this.onKey(event, place)}>
        <button
          aria-label=${cardName(place + 1, status, face)}
          ${onPress((_, event) => this.tap(place, event))}
        >
          <pairs-card .status=${status} .face=${face} .emblem=${this.emblem}></pairs-card>
        </button>
        ${quietSpot}
      </div>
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
