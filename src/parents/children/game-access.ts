import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import type { GameEntry } from '../../core/game-view.ts';
import type { Child } from '../../core/records.ts';
import { GAMES } from '../../games/registry.ts';
import { calm } from '../../ui/calm.ts';
import { switchButton, switchStyles } from '../switch.ts';

/** Which games a child is shown, and whether those that are not music wait for Today. */
@customElement('game-access')
export class GameAccess extends LitElement {
  static override styles = [
    calm,
    switchStyles,
    css`
      .games {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(13em, 100%), 1fr));
        column-gap: 14px;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;

  private renderGame(game: GameEntry): TemplateResult {
    const { id, hiddenGames } = this.child;
    const others = hiddenGames.filter((hidden) => hidden !== game.id);
    return switchButton(game.title(), !hiddenGames.includes(game.id), (isShown) =>
      this.family.actions.change(id, { hiddenGames: isShown ? others : [...others, game.id] }),
    );
  }

  protected override render(): TemplateResult {
    const { child, family } = this;
    return html`
      <section class="card">
        <h2 id="heading">${msg('Games to show')}</h2>
        <p class="note">
          ${msg('A game that is switched off leaves the home screen and Today. Its results are kept.')}
        </p>
        <div class="games" role="group" aria-labelledby="heading">
          ${GAMES.map((game) => this.renderGame(game))}
        </div>
        ${switchButton(msg('Today comes first'), child.isTodayFirst, (isTodayFirst) =>
          family.actions.change(child.id, { isTodayFirst }),
        )}
        <p class="note">${msg('The games under “More games” open only once Today is done.')}</p>
      </section>
    `;
  }
}
