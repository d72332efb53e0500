import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Child } from '../../core/records.ts';
import { Guide, isGuideOn } from '../../platform/speech/guide.ts';
import type { Family } from '../../platform/storage/family.ts';
import { calm } from '../../ui/calm.ts';
import { switchButton, switchStyles } from '../switch.ts';

/** Whether the guide speaks to one child, and the voice that it uses for them all. */
@customElement('guide-setting')
export class GuideSetting extends LitElement {
  static override styles = [
    calm,
    switchStyles,
    css`
      .button {
        justify-self: start;
      }
      select {
        width: 100%;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;

  private readonly guide = new Guide(this, () => this.family);

  private renderVoices(): TemplateResult {
    const { voices, voice } = this.guide;
    const pick = ({ target }: Event): void =>
      this.family.actions.changeDevice({ guideVoice: (target as HTMLSelectElement).value });
    return html`
      <label>
        ${msg('Voice')}
        <select @change=${pick}>
          ${voices.map((each) => html`<option value=${each.voiceURI} .selected=${each === voice}>${each.name}</option>`)}
        </select>
      </label>
      <button class="button" @click=${() => this.guide.speak(msg('Hello! Let’s play some music.'))}>
        ${msg('Try the voice')}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { child, family } = this;
    const hasVoice = !!this.guide.voice;
    return html`
      <section class="card">
        <h2>${msg('Spoken guide')}</h2>
        ${switchButton(msg('Spoken guide'), isGuideOn(child), (isOn) =>
          family.actions.change(child.id, { spokenGuide: isOn ? 'on' : 'off' }),
        )}
        <p class="note">
          ${msg('A voice on this device says what to do. Nothing is sent anywhere. It starts on for children under eight.')}
        </p>
        ${hasVoice ? this.renderVoices() : html`<p>${msg('This device has no offline voice for this language, so the guide is silent.')}</p>`}
        <p class="note">
          ${msg('To add a voice, search the device’s settings for “speech” or “voices”, download one, and open Fanfare again.')}
        </p>
      </section>
    `;
  }
}
