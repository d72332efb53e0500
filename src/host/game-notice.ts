import { msg } from '@lit/localize';
import hourglass from 'icon:fluent-emoji-flat/hourglass-not-done';
import oneFinger from 'icon:fluent-emoji-flat/index-pointing-up';
import wholeHand from 'icon:fluent-emoji-flat/hand-with-fingers-splayed';
import cross from 'icon:fluent-emoji-flat/cross-mark';
import retryIcon from 'icon:material-symbols/refresh-rounded';
import soundOff from 'icon:material-symbols/volume-off-rounded';
import soundOn from 'icon:material-symbols/volume-up-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { MicrophoneFailure } from '../platform/audio/microphone-service.ts';
import { alert, alertStyles } from '../ui/alert.ts';
import { signal } from '../ui/events.ts';
import { microphoneProblem } from '../platform/audio/microphone-words.ts';
import { soundProblem } from '../platform/audio/sound-words.ts';
import { base, toys } from '../ui/styles.ts';
import { needsOneFinger } from '../ui/touch.ts';
import type { SoundLoader } from './sound-loader.ts';

/**
 * Says why a game cannot be heard or cannot hear, and offers the cure. Empty while all is well.
 *
 * @fires retry-sound
 * @fires sound-on
 */
@customElement('game-notice')
export class GameNotice extends LitElement {
  static override styles = [
    base,
    toys,
    alertStyles,
    css`
      :host {
        display: contents;
      }
      .alert {
        align-self: stretch;
      }
      .waiting > svg {
        animation: turn calc(var(--dance-time) * 3) ease-in-out infinite;
      }
      .hand {
        display: grid;
        width: 3.4em;
      }
      .hand > svg {
        grid-area: 1 / 1;
      }
      .hand > svg + svg {
        place-self: end;
        width: 45%;
        height: 45%;
      }
      .finger > svg {
        width: 2.6em;
        height: 2.6em;
        animation: tap var(--dance-time) ease-in-out infinite alternate;
      }
      @keyframes tap {
        to {
          scale: 0.8;
        }
      }
      @keyframes turn {
        60% {
          rotate: 0deg;
        }
        to {
          rotate: 360deg;
        }
      }
    `,
  ];

  @property() progress: SoundLoader['progress'] = 'quick';
  @property({ attribute: false }) loadError?: unknown;
  @property({ type: Boolean }) isBlocked = false;
  /** A listening game is muted. */
  @property({ type: Boolean }) lacksSound = false;
  @property() microphoneFailure?: MicrophoneFailure;

  private readonly retry = (): void => {
    signal(this, 'retry-sound');
    this.requestUpdate();
  };

  private renderOneFinger(): TemplateResult {
    return html`<div class="alert" role="alert">
      <span class="hand" aria-hidden="true">${wholeHand}${cross}</span>
      <p>${msg('Lift your hands, then tap with one finger.')}</p>
      <button class="toy pill finger" @click=${this.retry}>${oneFinger} ${msg('Try again')}</button>
    </div>`;
  }

  private renderLoading(): TemplateResult {
    const retry = html`<button class="toy pill" @click=${this.retry}>
      ${retryIcon} ${msg('Try again')}
    </button>`;
    return html`<div class="alert waiting" role="status">
      ${hourglass}
      <p>${msg('Loading the sounds…')}</p>
      ${this.progress === 'very-slow' ? retry : nothing}
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { progress, loadError } = this;
    if (progress === 'slow' || progress === 'very-slow') return this.renderLoading();
    if (this.isBlocked && progress !== 'failed' && needsOneFinger()) return this.renderOneFinger();
    const problem = soundProblem(progress === 'failed' && loadError, this.isBlocked);
    if (problem) return alert(problem, this.retry);
    if (!this.lacksSound)
      return this.microphoneFailure ? alert(microphoneProblem(this.microphoneFailure)) : nothing;
    return html`
      <div class="alert" role="alert">
        ${soundOff}
        <p>${msg('This game needs sound.')}</p>
        <button class="toy pill" @click=${() => signal(this, 'sound-on')}>
          ${soundOn} ${msg('Sound on')}
        </button>
      </div>
    `;
  }
}
