import { msg, str } from '@lit/localize';
import snail from 'icon:fluent-emoji-flat/snail';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { base } from '../../ui/styles.ts';
import { matchedPlaces, pairsFound } from '../pairs/rules/table.ts';
import { secondsLeft } from './rules/clock.ts';
import { duelOf, leader, SEATS } from './rules/duel.ts';
import { isTimeUp, type PictureState } from './rules/state.ts';
import './seat.ts';
import { pictureOf } from './sets/sets.ts';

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
      }
      .row {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0.2em;
      }
      .seats {
        --seat-flow: column;
      }
      .found {
        width: 1.7em;
        color: var(--colour);
      }
      .snail {
        width: 3.6em;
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
        .snail {
          width: 2.6em;
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: PictureState;

  private renderFound(): TemplateResult[] {
    const { options, table } = this.state;
    const matched = matchedPlaces(table);
    const faces = new Set(table.deck.filter((_, place) => matched.has(place)));
    return [...faces].map((face) => {
      const { art, colour } = pictureOf(options.set, face);
      return html`<span class="found" ${cssVars({ '--colour': colour })}>${art}</span>`;
    });
  }

  private renderDuel(): TemplateResult {
    const duel = duelOf(this.state.table);
    const winner = leader(duel);
    return html`<div class="row seats">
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
      <div class="row">${this.renderFound()}</div>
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
      <div class="row won">${this.renderFound()}</div>
      ${clock ? html`<p>${msg(str`Seconds left: ${secondsLeft(clock)}`)}</p>` : nothing}
    `;
  }
}
