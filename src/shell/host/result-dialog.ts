import { msg, str } from '@lit/localize';
import trophy from 'icon:fluent-emoji-flat/trophy';
import nextIcon from 'icon:material-symbols/arrow-forward-rounded';
import shareIcon from 'icon:material-symbols/ios-share-rounded';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { GameState } from '../../core/game-rules.ts';
import type { GameView, NextLevel } from '../../core/game-view.ts';
import type { PinHash } from '../../core/pin.ts';
import { homeButton, roundButton } from '../../ui/buttons.ts';
import '../../ui/confetti.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { signal } from '../../ui/events.ts';
import { base, toys } from '../../ui/styles.ts';
import type { Result } from './child-record.ts';
import { changeGameButton, dialogButtonStyles } from './host-buttons.ts';
import { rainbowCrest, rainbowStyles } from './rainbow-crest.ts';
import './share-dialog.ts';
import { starCrest, starCrestStyles } from './star-crest.ts';

/**
 * The end of a game: its stars, its score and the best on that level.
 *
 * @fires play-again
 * @fires change-game
 */
@customElement('result-dialog')
export class ResultDialog extends LitElement {
  static override styles = [
    base,
    toys,
    dialogStyles,
    dialogButtonStyles,
    starCrestStyles,
    rainbowStyles,
    css`
      /* A child may still be tapping where the cards were. */
      .buttons {
        animation: ignore-taps 400ms step-end;
      }
      @keyframes ignore-taps {
        from {
          pointer-events: none;
        }
      }
      .next {
        --face: var(--violet);
        --side: var(--violet-edge);
        padding: 0 0.6em;
      }
      .scores {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: var(--gap);
        font-size: 1.1em;
        font-weight: 600;
      }
      .scores p {
        display: flex;
        align-items: center;
        gap: 0.35em;
        padding: 0.4em 0.8em;
        border-radius: 2em;
        background: var(--white);
      }
      .scores .new {
        background: var(--gold-wash);
        outline: 3px solid var(--gold);
      }
      .scores svg {
        width: 1.3em;
      }
    `,
  ];

  @property() heading = '';
  @property({ attribute: false }) scene?: TemplateResult;
  @property({ attribute: false }) next?: NextLevel;
  @property({ attribute: false }) result!: Result;
  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) state!: GameState;
  @property({ attribute: false }) pin: PinHash | null = null;

  @state() private isSharing = false;

  @query('.buttons > :last-child') private shareButton?: HTMLElement;

  private async closeShare(): Promise<void> {
    this.isSharing = false;
    await this.updateComplete;
    this.shareButton?.focus();
  }

  private renderScores(): TemplateResult | typeof nothing {
    const { play, best, isNewBest } = this.result;
    if (!play.score) return nothing;
    const bestScore = best?.score && this.view.describeScore(best.score.value, play.level);
    return html`
      <div id="scores" class="scores">
        <p>${this.view.describeScore(play.score.value, play.level)}</p>
        ${
          bestScore
            ? html`<p class=${isNewBest ? 'new' : ''}>
                ${trophy}
                ${isNewBest ? msg(str`New best: ${bestScore}`) : msg(str`Best: ${bestScore}`)}
              </p>`
            : nothing
        }
      </div>
    `;
  }

  private renderPlayAgain(): TemplateResult {
    const { next } = this;
    return html`<button
      class="toy go ${next ? 'next' : ''}"
      aria-label=${next ? msg(str`Play again: ${next.label}`) : nothing}
      autofocus
      @click=${() => signal(this, 'play-again')}
    >
      ${next ? html`${next.picture} ${next.label} ${nextIcon}` : html`${playIcon} ${msg('Play again')}`}
    </button>`;
  }

  private renderShare(): TemplateResult | undefined {
    return this.view.share && roundButton(msg('Share'), shareIcon, () => (this.isSharing = true));
  }

  protected override render(): TemplateResult {
    if (!this.isSharing) return this.renderResult();
    return html`<share-dialog
      .describe=${() => this.view.share?.(this.state)}
      .play=${this.result.play}
      .pin=${this.pin}
      @close-share=${this.closeShare}
    ></share-dialog>`;
  }

  private renderResult(): TemplateResult {
    const { stars, score } = this.result.play;
    return dialog({
      heading: this.heading,
      describedBy: [stars > 0 && 'stars', score && 'scores'].filter(Boolean).join(' '),
      onDismiss: () => signal(this, 'change-game'),
      behind: stars > 0 ? html`<toy-confetti></toy-confetti>` : nothing,
      crest: stars > 0 ? starCrest(stars) : rainbowCrest,
      content: html`
        ${this.scene} ${this.renderScores()}
        <div class="buttons">
          ${this.renderPlayAgain()} ${homeButton()} ${changeGameButton(this)} ${this.renderShare()}
        </div>
      `,
    });
  }
}
