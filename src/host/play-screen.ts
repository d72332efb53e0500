import { msg } from '@lit/localize';
import nextIcon from 'icon:material-symbols/arrow-forward-rounded';
import microphoneIcon from 'icon:material-symbols/mic-rounded';
import pauseIcon from 'icon:material-symbols/pause-rounded';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Hint } from '../core/game-view.ts';
import type { Microphone } from '../platform/audio/microphone-service.ts';
import { WakeLock } from '../platform/wake-lock.ts';
import { muteButton, roundButton } from '../ui/buttons.ts';
import { signal } from '../ui/events.ts';
import { base, toys } from '../ui/styles.ts';
import './helping-hand.ts';
import { leaveButton, restartButton } from './host-buttons.ts';

/** A device that was put down in mid-game may go to sleep after all. */
const PUT_DOWN_MS = 180_000;

/** A game's one-key shortcuts must not act while the focus is outside it (WCAG 2.1.4). */
const keepFromGame = (event: KeyboardEvent): void => event.stopPropagation();

/**
 * The top bar, and the game's own element under it.
 *
 * @slot - A notice.
 * @fires pause
 * @fires restart
 * @fires next
 * @fires home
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
      /* A toy never ends, so after a while its way on waves to the child. */
      .next .toy {
        --face: var(--violet);
        --side: var(--violet-edge);
        color: var(--white);
        animation: wave var(--dance-time) 45s 8;
      }
      @keyframes wave {
        50% {
          scale: 1.2;
        }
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
        /* Long words take two lines, and do not push Pause off a narrow screen. */
        line-height: 1;
        text-align: center;
      }
      /* Whose turn it is, for a child who cannot read. On a narrow screen its word goes under it. */
      .moment {
        display: flex;
        align-items: center;
        gap: 0 0.35em;
      }
      .moment svg {
        flex: none;
        width: calc(var(--target) * 0.66);
      }
      @media (max-width: 480px) {
        .status {
          border-radius: calc(var(--target) * 0.36);
        }
        .moment {
          flex-direction: column;
          min-width: calc(var(--target) * 0.9);
          padding-block: 2px;
          font-size: 0.7em;
        }
      }
      .microphone {
        flex: none;
        width: 1.5em;
        margin-inline: -0.4em -0.5em;
        padding: 0.15em;
        border-radius: 50%;
        background: var(--rule);
      }
      .microphone.open {
        background: var(--alarm);
        color: var(--white);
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
  @property() microphone: Microphone['state'] = 'closed';
  /** Names a way on, for a toy, which has no result dialog to hold one. */
  @property() nextLabel?: string;

  @query('main > *') private gameElement?: HTMLElement;

  private readonly wakeLock = new WakeLock();
  private putDownTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    // Safari grants a wake lock only during a tap, which for a finger means as it lifts.
    for (const type of ['pointerup', 'action']) this.addEventListener(type, () => this.keepAwake());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.letSleep();
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('covered')) return;
    if (this.covered) {
      this.letSleep();
      return;
    }
    this.keepAwake();
    this.returnToGame();
  }

  private keepAwake(): void {
    if (this.covered || !this.isConnected) return;
    this.wakeLock.hold();
    clearTimeout(this.putDownTimer);
    this.putDownTimer = setTimeout(() => this.letSleep(), PUT_DOWN_MS);
  }

  private letSleep(): void {
    clearTimeout(this.putDownTimer);
    this.wakeLock.release();
  }

  private renderMicrophone(): TemplateResult | typeof nothing {
    if (this.microphone === 'closed') return nothing;
    const label =
      this.microphone === 'open' ? msg('The microphone is on') : msg('Waiting for the microphone');
    return html`<span
      class="microphone ${this.microphone}"
      role="img"
      aria-label=${label}
      title=${label}
      >${microphoneIcon}</span
    >`;
  }

  private returnToGame(): void {
    this.gameElement?.focus();
  }

  protected override render(): TemplateResult {
    return html`
      <header @click=${this.returnToGame} @keydown=${keepFromGame}>
        <h1 class="unseen">${this.heading}</h1>
        <div class="buttons ${this.covered ? 'away' : ''}">
          ${leaveButton(this)} ${muteButton(this, this.muted)}
        </div>
        <div class="status">${this.renderMicrophone()}${this.status}</div>
        <div class="buttons ${this.covered || this.decided ? 'away' : ''}">
          ${this.nextLabel ? html`<span class="next">${roundButton(this.nextLabel, nextIcon, () => signal(this, 'next'))}</span>` : restartButton(this)}
          ${roundButton(msg('Pause'), pauseIcon, () => signal(this, 'pause'))}
        </div>
      </header>
      <slot></slot>
      <main>${this.board}</main>
      <helping-hand
        .hint=${this.covered || this.decided ? undefined : this.hint}
        .isNew=${this.isNew}
        .board=${() => this.gameElement}
      ></helping-hand>
    `;
  }
}
