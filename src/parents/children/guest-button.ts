import { msg } from '@lit/localize';
import guestIcon from 'icon:material-symbols/waving-hand-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { hasMicrophone, type Family } from '../../platform/storage/family.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { switchTo } from '../../ui/navigation.ts';
import { switchButton, switchStyles } from '../switch.ts';
import { minutesInWords } from './child-words.ts';

/** To try a game, and for a school lesson. */
const LENGTHS_MINUTES = [15, 60] as const;

/** Starts a guest's visit, after saying what that is. */
@customElement('guest-button')
export class GuestButton extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    switchStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;

  @state() private isOpen = false;
  @state() private minutes: number = LENGTHS_MINUTES[0];
  @state() private hasMicrophone = false;

  @query('.opener') private opener!: HTMLElement;

  private open(): void {
    this.hasMicrophone = hasMicrophone(this.family);
    this.isOpen = true;
  }

  private readonly close = (): void => {
    this.isOpen = false;
    void this.updateComplete.then(() => this.opener.focus());
  };

  private async start(): Promise<void> {
    const { minutes, hasMicrophone } = this;
    await this.family.actions.welcomeGuest({ minutes, hasMicrophone });
    switchTo('#/');
  }

  private renderDialog(): TemplateResult {
    const length = (minutes: number): TemplateResult =>
      html`<button
        class="button"
        aria-pressed=${minutes === this.minutes}
        @click=${() => (this.minutes = minutes)}
      >
        ${minutesInWords(minutes)}
      </button>`;
    return dialog({
      heading: msg('Play as a guest'),
      describedBy: 'about',
      onDismiss: this.close,
      content: html`
        <p id="about">
          ${msg('Every step is open, there is no daily limit, and nothing is saved. It ends after this long, or sooner if the device is left alone.')}
        </p>
        <div class="row">${LENGTHS_MINUTES.map(length)}</div>
        ${switchButton(msg('Microphone'), this.hasMicrophone, (isOn) => (this.hasMicrophone = isOn))}
        <div class="row">
          <button class="button" @click=${this.close}>${msg('Cancel')}</button>
          <button class="button main" autofocus @click=${this.start}>${msg('Start')}</button>
        </div>
      `,
    });
  }

  protected override render(): TemplateResult {
    return html`
      <button class="button opener" @click=${this.open}>
        ${guestIcon} ${msg('Play as a guest')}
      </button>
      ${this.isOpen ? this.renderDialog() : nothing}
    `;
  }
}
