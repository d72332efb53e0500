import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { base } from '../../ui/styles.ts';
import { CHEERING_PICTURE, prizePicture, TEA_PARTY_PICTURE } from './art/pictures.ts';
import { openLevels, type Plays } from './rules/campaign.ts';
import { levelAfter, LEVELS } from './rules/levels.ts';
import type { Garden } from './rules/state.ts';
import { plantJob, toolName } from './words.ts';

/** The picture in the result dialog: the plant that was won, or what the zombies came for. */
@customElement('garden-result')
export class GardenResult extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 0.3em 0.8em;
      }
      svg {
        height: min(6em, 17vh);
      }
      .prize {
        max-width: 9em;
        text-align: start;
      }
      strong {
        display: block;
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) garden!: Garden;
  /** The last is this one. */
  @property({ attribute: false }) plays: Plays = [];

  protected override render(): TemplateResult {
    const { ending, options } = this.garden;
    const { prize } = LEVELS[options.level];
    if (ending?.result !== 'won')
      return html`${TEA_PARTY_PICTURE}
        <p>${msg('They only wanted cake.')}</p>`;
    const wasWonBefore = openLevels(this.plays.slice(0, -1)).includes(levelAfter(options.level));
    if (!prize || wasWonBefore) return CHEERING_PICTURE;
    return html`
      ${prizePicture(prize)}
      <p class="prize">
        <strong>${msg(str`Your prize: ${toolName(prize)}`)}</strong> ${plantJob(prize)}
      </p>
    `;
  }
}
