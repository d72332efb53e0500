import { msg, str } from '@lit/localize';
import star from 'icon:fluent-emoji-flat/star';
import trophy from 'icon:fluent-emoji-flat/trophy';
import continueIcon from 'icon:material-symbols/resume-rounded';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Choice, StartScreen as Content } from '../../core/game-view.ts';
import type { Animal } from '../../core/records.ts';
import { animalPicture } from '../../ui/animals.ts';
import { homeButton, muteButton } from '../../ui/buttons.ts';
import '../../ui/choice-row.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { signal } from '../../ui/events.ts';
import { isFocusLost } from '../../ui/focus.ts';
import { base, toys } from '../../ui/styles.ts';
import { startStyles } from './start-styles.ts';

const renderRow = (choice: Choice): TemplateResult =>
  html`<choice-row .choice=${choice} ${cssVars({ '--picks': choice.picks.length })}></choice-row>`;

/**
 * A game's picture options, and the button that starts it.
 *
 * @slot - A notice.
 * @fires play
 * @fires continue
 * @fires choose
 * @fires sound
 * @fires mute
 */
@customElement('start-screen')
export class StartScreen extends LitElement {
  static override styles = [base, toys, startStyles];

  @property() heading = '';
  @property({ attribute: false }) content!: Content;
  /** The child's best with these options: a score in words, or else stars. */
  @property() bestScore?: string;
  @property({ type: Number }) bestStars = 0;
  /** The animal of a child who has a game in hand. */
  @property() playerInGame?: Animal;
  @property({ type: Boolean }) canPlay = false;
  @property({ type: Boolean }) muted = false;

  @query('h1') private titleElement!: HTMLElement;
  @query('.go') private playButton!: HTMLElement;

  /** The focus waits on the heading until Play can take it, unless the child has moved it. */
  protected override firstUpdated(): void {
    this.titleElement.focus();
  }

  protected override updated(changed: PropertyValues<this>): void {
    const isWaiting = this.shadowRoot?.activeElement === this.titleElement;
    if (changed.has('canPlay') && this.canPlay && isWaiting) this.playButton.focus();
    // The button that turned the sound on goes with its notice.
    if (changed.get('muted')) requestAnimationFrame(() => isFocusLost() && this.playButton.focus());
  }

  private renderBest(): TemplateResult | typeof nothing {
    const { bestScore, bestStars } = this;
    if (bestScore) return html`<p class="best">${trophy} ${msg(str`Best: ${bestScore}`)}</p>`;
    if (bestStars === 0) return nothing;
    return html`<p class="best" role="img" aria-label=${msg(str`Best: ${bestStars} of 3 stars`)}>
      ${trophy} ${Array.from({ length: bestStars }, () => star)}
    </p>`;
  }

  private renderContinue(): TemplateResult | typeof nothing {
    if (!this.playerInGame) return nothing;
    return html`<button class="toy continue" @click=${() => signal(this, 'continue')}>
      <span class="in-game">${animalPicture(this.playerInGame)}${continueIcon}</span>
      ${msg('Continue')}
    </button>`;
  }

  protected override render(): TemplateResult {
    const { modes, scene, choices, preview } = this.content;
    return html`
      <header class=${modes ? 'has-modes' : ''}>
        ${homeButton()}
        <h1 tabindex="-1">${this.heading}</h1>
        ${modes ? html`<choice-row .choice=${modes}></choice-row>` : nothing}
        ${muteButton(this, this.muted)}
      </header>
      <slot></slot>
      <main class=${preview ? 'has-preview' : ''}>
        <div class="options ${scene ? 'has-scene' : ''}">
          ${scene ? html`<div class="scene">${scene}</div>` : nothing} ${choices.map(renderRow)}
        </div>
        ${preview ? html`<div class="preview">${preview}</div>` : nothing}
        <div class="buttons">
          ${this.renderContinue()}
          <div class="play">
            ${this.renderBest()}
            <button class="toy go" ?disabled=${!this.canPlay} @click=${() => signal(this, 'play')}>
              ${playIcon} ${msg('Play')}
            </button>
          </div>
        </div>
      </main>
    `;
  }
}
