import { msg } from '@lit/localize';
import pauseIcon from 'icon:material-symbols/pause-rounded';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Hint } from '../../core/game-view.ts';
import { homeButton, muteButton, roundButton } from '../../ui/buttons.ts';
import { signal } from '../../ui/events.ts';
import { base, toys } from '../../ui/styles.ts';
import './helping-hand.ts';
import { restartButton } from './host-buttons.ts';
import { Wakefulness } from './wakefulness.ts';

/** A game's one-key shortcuts must not act while the focus is outside it (WCAG 2.1.4). */
const keepFromGame = (event: KeyboardEvent): void => event.stopPropagation();

/**
 * The top bar, and the game's own element under it.
 *
 * @slot - A notice.
 * @fires pause
 * @fires restart
 * @fires mute
 */
@customElement('play-screen')
export class PlayScreen extends LitElement {
  static override styles = [
    base,
    toys,
    css`
      :host {
        display: contents;
      }
      header {
        display: grid;
        grid-template-columns: 1fr auto 1fr;
        align-items: center;
        gap: min(var(--gap), 1.2vw);
      }
      .buttons {
        display: flex;
        gap: inherit;
      }
      .buttons:last-child {
        justify-content: flex-end;
      }
      .away {
        visibility: hidden;
      }
      .status {
        display: flex;
        align-items: center;
        gap: 0.8em;
        min-height: calc(var(--target) * 0.85);
        padding: 0 min(0.9em, 3vw);
        border-radius: var(--target);
        background: var(--white);
        font-size: calc(var(--text) * 1.1);
        font-weight: 600;
        white-space: nowrap;
      }
      helping-hand {
        display: contents;
      }
      main {
        flex: 1;
        min-height: 0;
      }
      main > * {
        width: 100%;
        height: 100%;
      }
    `,
  ];

  @property() heading = '';
  @property({ attribute: false }) status!: TemplateResult;
  @property({ attribute: false }) board!: TemplateResult;
  @property({ attribute: false }) hint?: Hint;
  /** The child has never played this game. */
  @property({ type: Boolean }) isNew = false;
  /** A dialog is in front, with buttons of its own. */
  @property({ type: Boolean }) covered = false;
  /** The game has ended, and a stray tap must not take its celebration away. */
  @property({ type: Boolean }) decided = false;
  @property({ type: Boolean }) muted = false;

  @query('main > *') private gameElement?: HTMLElement;

  private readonly wakefulness = new Wakefulness(this);

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('covered')) return;
    this.wakefulness.note(!this.covered);
    if (!this.covered) this.gameElement?.focus();
  }

  private returnToGame(): void {
    this.gameElement?.focus();
  }

  protected override render(): TemplateResult {
    return html`
      <header @click=${this.returnToGame} @keydown=${keepFromGame}>
        <h1 class="unseen">${this.heading}</h1>
        <div class="buttons ${this.covered ? 'away' : ''}">
          ${homeButton()} ${muteButton(this, this.muted)}
        </div>
        <div class="status">${this.status}</div>
        <div class="buttons ${this.covered || this.decided ? 'away' : ''}">
          ${restartButton(this)}
          ${roundButton(msg('Pause'), pauseIcon, () => signal(this, 'pause'))}
        </div>
      </header>
      <slot></slot>
      <main @action=${() => this.wakefulness.note()}>${this.board}</main>
      <helping-hand
        .hint=${this.covered || this.decided ? undefined : this.hint}
        .isNew=${this.isNew}
        .board=${() => this.gameElement}
      ></helping-hand>
    `;
  }
}
