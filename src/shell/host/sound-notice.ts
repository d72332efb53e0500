import { msg } from '@lit/localize';
import soundOff from 'icon:material-symbols/volume-off-rounded';
import soundOn from 'icon:material-symbols/volume-up-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { alert, alertStyles } from '../../ui/alert.ts';
import { emit, signal } from '../../ui/events.ts';
import { base, toys } from '../../ui/styles.ts';

/**
 * Says why a game cannot be heard, and offers the cure. Empty while all is well.
 *
 * @fires retry
 * @fires mute
 */
@customElement('sound-notice')
export class SoundNotice extends LitElement {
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
    `,
  ];

  @property() problem?: string;
  /** A listening game is muted. */
  @property({ type: Boolean }) lacksSound = false;

  protected override render(): TemplateResult | typeof nothing {
    if (this.problem) return alert(this.problem, () => signal(this, 'retry'));
    if (!this.lacksSound) return nothing;
    return html`
      <div class="alert" role="alert">
        ${soundOff}
        <p>${msg('This game needs sound.')}</p>
        <button class="toy pill" @click=${() => emit(this, 'mute', false)}>
          ${soundOn} ${msg('Sound on')}
        </button>
      </div>
    `;
  }
}
