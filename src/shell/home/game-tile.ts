import { msg, str } from '@lit/localize';
import star from 'icon:fluent-emoji-flat/star';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameEntry } from '../../core/game-view.ts';

/** The picture that opens a game. Its id is its route, so that `:target` can mark it unaided. */
export function gameTile(entry: GameEntry, picture: unknown, stars = 0): TemplateResult {
  const label = stars ? msg(str`${entry.title()}, stars: ${stars}`) : entry.title();
  return html`
    <div class="tile" id="/${entry.id}">
      <a class="toy" href="#/${entry.id}" aria-label=${label} draggable="false">
        <span class="art">${picture}</span>
        <span class="label">
          <span class="title">${entry.title()}</span>
          ${stars ? html`<span class="stars">${star}${stars}</span>` : nothing}
        </span>
      </a>
    </div>
  `;
}
