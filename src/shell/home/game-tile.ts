import { msg, str } from '@lit/localize';
import star from 'icon:fluent-emoji-flat/star';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameEntry } from '../../core/game-view.ts';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { base, toys } from '../../ui/styles.ts';

/** The picture on the home screen that opens a game. */
@customElement('game-tile')
export class GameTile extends LitElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    base,
    toys,
    css`
      :host {
        display: block;
        container-type: size;
      }
      a.toy {
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
        gap: 0;
        align-items: stretch;
        height: calc(100% - var(--edge));
        overflow: clip;
      }
      .art > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
        transition: scale var(--flip-time) var(--bounce);
      }
      a:hover .art > svg,
      a:focus-visible .art > svg {
        scale: 1.04;
      }
      .label {
        position: relative;
        display: flex;
        align-items: center;
        gap: 0.2em;
        padding: 0.5em 0.75em;
        background: var(--wash);
        font-size: clamp(14px, min(8.5cqw, 12cqh), 28px);
        line-height: 1.1;
      }
      .title {
        flex: 1;
      }
      .label svg {
        width: 1em;
      }
    `,
  ];

  @property({ attribute: false }) entry!: GameEntry;
  @property({ type: Number }) stars = 0;

  protected override render(): TemplateResult {
    const { entry, stars } = this;
    const label = stars ? msg(str`${entry.title()}, stars: ${stars}`) : entry.title();
    return html`
      <a
        class="toy"
        href="#/${entry.id}"
        aria-label=${label}
        draggable="false"
        ${cssVars(palette(entry.colour))}
      >
        <span class="art">${entry.tile}</span>
        <span class="label">
          <span class="title">${entry.title()}</span>
          ${stars ? html`${star}${stars}` : nothing}
        </span>
      </a>
    `;
  }
}
