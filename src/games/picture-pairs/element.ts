import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { base } from '../../ui/styles.ts';
import '../pairs/board.ts';
import type { Face } from '../pairs/card.ts';
import { isCleared, openPlaces } from '../pairs/rules/table.ts';
import { cardLookStyles, faceOfPicture } from './card-looks.ts';
import { SEAT_LOOKS } from './pictures.ts';
import { secondsLeft, type Clock } from './rules/clock.ts';
import { duelOf, SEATS } from './rules/duel.ts';
import { BOARDS, modeOf } from './rules/options.ts';
import type { PictureState } from './rules/state.ts';
import './seat.ts';
import { PICTURE_SETS, pictureOf } from './sets/sets.ts';
import './snail-track.ts';

/** Six cards a side stay big enough for a finger on the smallest phone, whichever way it turns. */
const LONGEST_SIDE = 6;

/**
 * The cards, with the clock or the two players beside them.
 *
 * @fires action - A `TableAction`.
 */
@customElement('picture-pairs')
export class PicturePairs extends LitElement {
  static override styles = [
    base,
    cardLookStyles,
    css`
      :host {
        display: block;
      }
      .room {
        --track: clamp(42px, 8vh, 96px);
        display: grid;
        grid-template: 'board' minmax(0, 1fr) / minmax(0, 1fr);
        gap: var(--gap);
        height: 100%;
      }
      pairs-board {
        grid-area: board;
      }
      .timed {
        grid-template: 'track' var(--track) 'board' minmax(0, 1fr) / minmax(0, 1fr);
      }
      .duel {
        --badge-size: 32cqmin;
        grid-template: 'first second' auto 'board board' minmax(0, 1fr) / 1fr 1fr;
      }
      @media (orientation: landscape) {
        .timed {
          grid-template: 'track board .' minmax(0, 1fr) / var(--track) minmax(0, 1fr) var(--track);
          max-width: 150vh;
          margin: auto;
        }
        .duel {
          --seat-flow: column;
          grid-template: 'first board second' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
          max-width: 155vh;
          margin: auto;
        }
        player-seat {
          align-self: center;
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: PictureState;

  @query('pairs-board') private board?: LitElement;

  override focus(): void {
    void this.updateComplete.then(() => this.board?.updateComplete).then(() => this.board?.focus());
  }

  private readonly faceOf = (face: number): Face => {
    const { options } = this.state;
    const plain = faceOfPicture(pictureOf(options.set, face));
    if (options.players === 1) return plain;
    const finder = SEAT_LOOKS[duelOf(this.state).won.findIndex((won) => won.includes(face))];
    if (!finder) return plain;
    const colour = `color-mix(in srgb, var(--${finder.colour}) 65%, var(--white))`;
    return { ...plain, colour, badge: finder.token };
  };

  /** A missed card may turn back, and change its name, before a screen reader has got to its face. */
  private get miss(): string {
    const { options, table } = this.state;
    const [first, second] = openPlaces(table).map((place) =>
      pictureOf(options.set, table.deck[place] ?? 0).name(),
    );
    return first && second ? msg(str`Not a pair: ${first}, ${second}.`) : '';
  }

  private renderClock(clock: Clock): TemplateResult {
    const limit = BOARDS[this.state.options.level].seconds;
    return html`<snail-track .seconds=${secondsLeft(clock)} .limit=${limit}></snail-track>`;
  }

  private renderSeats(): TemplateResult {
    const { table } = this.state;
    const { toPlay, won } = duelOf(this.state);
    return html`
      ${SEATS.map(
        (seat) =>
          html`<player-seat
            .seat=${seat}
            .pairs=${won[seat].length}
            .lit=${seat === toPlay}
          ></player-seat>`,
      )}
      <p class="unseen" aria-live="polite">
        ${isCleared(table) ? nothing : msg(str`It is player ${toPlay + 1}'s turn.`)}
      </p>
    `;
  }

  protected override render(): TemplateResult {
    const { options, table, clock } = this.state;
    const { back, emblem } = PICTURE_SETS[options.set];
    return html`
      <div class="room ${modeOf(options)}" ${cssVars({ '--back': back })}>
        <p class="unseen" aria-live="polite">${this.miss}</p>
        ${clock ? this.renderClock(clock) : nothing}
        ${options.players === 2 ? this.renderSeats() : nothing}
        <pairs-board
          class="cards"
          .table=${table}
          .faceOf=${this.faceOf}
          .emblem=${emblem}
          .longestSide=${LONGEST_SIDE}
        ></pairs-board>
      </div>
    `;
  }
}
