import { msg, str } from '@lit/localize';
import trophy from 'icon:fluent-emoji-flat/trophy';
import nextIcon from 'icon:material-symbols/arrow-forward-rounded';
import shareIcon from 'icon:material-symbols/ios-share-rounded';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { GameState } from '../core/game-rules.ts';
import type { GameView, NextLevel } from '../core/game-view.ts';
import type { Device, StorageTrouble } from '../platform/storage/service.ts';
import { roundButton } from '../ui/buttons.ts';
import '../ui/confetti.ts';
import { dialog, dialogStyles } from '../ui/dialog.ts';
import { signal } from '../ui/events.ts';
import { storageCause } from '../ui/storage-words.ts';
import { base, toys } from '../ui/styles.ts';
import { changeGameButton, dialogButtonStyles, leaveButton, nextButton } from './host-buttons.ts';
import './share-dialog.ts';
import { skyCrest, skyStyles } from './sky-crest.ts';
import { starCrest, starCrestStyles } from './star-crest.ts';
import type { Result } from './status.ts';

const BANDS = ['c', 'd', 'e', 'f', 'g', 'a'];

const rainbowStyles = css`
  ${skyStyles}
  .band {
    stroke-dasharray: 1;
    animation: sweep calc(var(--dance-time) * 1.5) ease-out;
  }
  @keyframes sweep {
    from {
      stroke-dashoffset: 1;
    }
  }
`;

function band(note: string, index: number): TemplateResult {
  const radius = 58 - index * 5;
  return svg`<path class="band" d="M${80 - radius} 70a1 1 0 0 1 ${2 * radius} 0" pathLength="1"
    fill="none" stroke="var(--note-${note})" stroke-width="5.4" />`;
}

/** Crowns a game that earned no star, so that losing ends on something bright. */
const rainbowCrest = skyCrest(
  svg`<g class="if-young">${BANDS.map(band)}</g>
    <circle class="if-older" cx="80" cy="46" r="26" fill="var(--honey)" />`,
);

/**
 * The end of a game: its stars, its score and the best on that level.
 *
 * @fires play-again
 * @fires next
 * @fires home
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
      /* A step's name is longer than "Play again". */
      .named {
        font-size: 1.15em;
        text-wrap: balance;
      }
      .trouble {
        color: var(--ink-soft);
        font-size: 0.8em;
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
  @property({ attribute: false }) pin: Device['pin'] = null;
  @property({ attribute: false }) trouble?: StorageTrouble;
  /** Names the big button, which then signals `next`. */
  @property() nextLabel?: string;
  @property({ type: Boolean }) canChangeGame = false;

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
    const { next, nextLabel } = this;
    if (nextLabel) return nextButton(nextLabel, () => signal(this, 'next'));
    const isStepOn = next && next.isStepOn !== false;
    return html`<button
      class="toy go ${isStepOn ? 'next' : ''} ${next ? 'named' : ''}"
      aria-label=${next ? msg(str`Play again: ${next.label}`) : nothing}
      autofocus
      @click=${() => signal(this, 'play-again')}
    >
      ${next ? html`${next.picture} ${next.label} ${isStepOn ? nextIcon : playIcon}` : html`${playIcon} ${msg('Play again')}`}
    </button>`;
  }

  /** For a parent who looks over. It must not spoil the child's moment. */
  private renderTrouble(): TemplateResult | undefined {
    const cause = this.trouble && storageCause(this.trouble.error);
    return cause
      ? html`<p class="trouble" role="status">
          ${msg(str`This result is not saved yet. ${cause}`)}
        </p>`
      : undefined;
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
          ${this.renderPlayAgain()} ${leaveButton(this)}
          ${this.canChangeGame ? changeGameButton(this) : nothing} ${this.renderShare()}
        </div>
        ${this.renderTrouble()}
      `,
    });
  }
}
