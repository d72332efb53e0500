import { msg, str } from '@lit/localize';
import star from 'icon:fluent-emoji-flat/star';
import trophy from 'icon:fluent-emoji-flat/trophy';
import continueIcon from 'icon:material-symbols/resume-rounded';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import choicesIcon from 'icon:material-symbols/tune-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Choice, StartScreen as Content } from '../core/game-view.ts';
import type { Animal } from '../core/records.ts';
import { animalPicture } from '../ui/animals.ts';
import { homeButton, muteButton } from '../ui/buttons.ts';
import '../ui/choice-row.ts';
import { cssVars } from '../ui/css-vars.ts';
import { signal } from '../ui/events.ts';
import { isFocusLost } from '../ui/focus.ts';
import { base, toys } from '../ui/styles.ts';
import { startStyles } from './start-styles.ts';

const renderRow = (choice: Choice): TemplateResult =>
  html`<choice-row .choice=${choice} ${cssVars({ '--picks': choice.picks.length })}></choice-row>`;

/**
 * A game's map or picture and the button that starts it, with its other choices on request.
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

  @state() private wantsChoices = false;

  @query('.options') private options!: HTMLElement;
  @query('h1') private titleElement!: HTMLElement;
  @query('.go') private playButton!: HTMLElement;

  /** A child who taps a mode that has no map has asked for its choices. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('content');
    if (before && !before.scene !== !this.content.scene) this.wantsChoices = !this.content.scene;
  }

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

  /** The choices come before their button, so the focus is taken to them. */
  private async toggleChoices(): Promise<void> {
    this.wantsChoices = !this.wantsChoices;
    await this.updateComplete;
    if (this.wantsChoices) this.options.focus();
  }

  private renderChoicesButton(): TemplateResult {
    return html`<button
      class="toy round more"
      aria-label=${msg('More choices')}
      title=${msg('More choices')}
      aria-expanded=${this.wantsChoices}
      @click=${this.toggleChoices}
    >
      ${choicesIcon}
    </button>`;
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
    const { modes, scene, choices, choicesLayout, preview } = this.content;
    const picture = scene ?? preview;
    const hasButton = choices.length > 0 && picture !== undefined;
    const showsChoices = hasButton ? this.wantsChoices : !picture;
    const centre = showsChoices ? choicesLayout : picture;
    const aside = centre === preview ? undefined : preview;
    return html`
      <header class=${modes ? 'has-modes' : ''}>
        ${homeButton()}
        <h1 tabindex="-1">${this.heading}</h1>
        ${modes ? renderRow(modes) : nothing} ${muteButton(this, this.muted)}
      </header>
      <slot></slot>
      <main class=${aside ? 'has-preview' : ''}>
        <div class="options ${centre ? 'has-scene' : ''}" tabindex="-1">
          ${centre ? html`<div class="scene">${centre}</div>` : choices.map(renderRow)}
        </div>
        ${aside ? html`<div class="preview">${aside}</div>` : nothing}
        <div class="buttons ${hasButton ? 'has-more' : ''}">
          ${this.renderContinue()}
          <div class="play">
            ${this.renderBest()}
            <button class="toy go" ?disabled=${!this.canPlay} @click=${() => signal(this, 'play')}>
              ${playIcon} ${msg('Play')}
            </button>
          </div>
          ${hasButton ? this.renderChoicesButton() : nothing}
        </div>
      </main>
    `;
  }
}
