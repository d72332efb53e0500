import { msg, str } from '@lit/localize';
import snail from 'icon:fluent-emoji-flat/snail';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { base } from '../../ui/styles.ts';
import { isCleared, matchedPlaces, pairsFound } from '../pairs/rules/table.ts';
import { secondsLeft } from './rules/clock.ts';
import { duelOf, leader, SEATS } from './rules/duel.ts';
import { isTimeUp, type PictureState } from './rules/state.ts';
import './seat.ts';
import { pictureOf } from './sets/sets.ts';

const MOST_IN_A_ROW = 9;

/** What a finished game came to: the pictures found, or each player's share of them. */
@customElement('picture-result')
export class PictureResult extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        justify-items: center;
        gap: var(--gap);
        width: 100%;
      }
      .row {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0.2em;
        width: min(100%, var(--per-row) * var(--largest, 3em));
      }
      .seats {
        display: flex;
        gap: 0.2em;
        --seat-flow: column;
      }
      .found {
        width: calc(100% / var(--per-row) - 0.2em);
        color: var(--colour);
        animation: appear var(--flip-time) calc(var(--dance-time) * var(--order)) var(--bounce)
          backwards;
      }
      @keyframes appear {
        from {
          scale: 0;
        }
      }
      .snail {
        width: 5em;
        scale: -1 1;
      }
      /* A low screen has room for the words and the buttons only. */
      @media (max-height: 480px) {
        .seats {
          --seat-flow: row;
        }
        .won {
          display: none;
        }
        .row {
          --largest: 2em;
        }
        .snail {
          width: 13vh;
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: PictureState;

  private renderFound(): TemplateResult {
    const { options, table } = this.state;
    const matched = matchedPlaces(table);
    const faces = new Set(table.deck.filter((_, place) => matched.has(place)));
    const perRow = faces.size > MOST_IN_A_ROW ? Math.ceil(faces.size / 2) : faces.size;
    const pictures = [...faces].map((face, index) => {
      const { art, colour } = pictureOf(options.set, face);
      const look = cssVars({ '--colour': colour, '--order': (index + 1) / faces.size });
      return html`<span class="found" ${look}>${art}</span>`;
    });
    const row = cssVars({ '--per-row': perRow });
    return html`<div class="row ${isCleared(table) ? 'won' : ''}" ${row}>${pictures}</div>`;
  }

  private renderDuel(): TemplateResult {
    const duel = duelOf(this.state);
    const winner = leader(duel);
    return html`<div class="seats">
      ${SEATS.map(
        (seat) =>
          html`<player-seat
            .seat=${seat}
            .pairs=${duel.won[seat].length}
            .lit=${seat === (winner ?? seat)}
          ></player-seat>`,
      )}
    </div>`;
  }

  private renderTimeUp(): TemplateResult {
    const { table } = this.state;
    const found = pairsFound(table);
    return html`
      <div class="snail">${snail}</div>
      ${found > 0 ? this.renderFound() : nothing}
      <p>
        ${found > 0 ? msg(str`You found ${found} of ${table.deck.length / 2} pairs.`) : msg('The snail was quicker this time.')}
      </p>
    `;
  }

  protected override render(): TemplateResult {
    const { options, clock } = this.state;
    if (options.players === 2) return this.renderDuel();
    if (isTimeUp(this.state)) return this.renderTimeUp();
    return html`
      ${this.renderFound()}
      ${clock ? html`<p>${msg(str`Seconds left: ${secondsLeft(clock)}`)}</p>` : nothing}
    `;
  }
}
