import { msg } from '@lit/localize';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { homeButton } from '../../ui/buttons.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { signal } from '../../ui/events.ts';
import { base, toys } from '../../ui/styles.ts';
import { changeGameButton, dialogButtonStyles, restartButton } from './host-buttons.ts';
import { nappingNotes, nappingNotesStyles } from './napping-notes.ts';

/**
 * @fires continue
 * @fires restart
 * @fires change-game
 */
@customElement('pause-dialog')
export class PauseDialog extends LitElement {
  static override styles = [base, toys, dialogStyles, dialogButtonStyles, nappingNotesStyles];

  /** The game's sounds have loaded. */
  @property({ type: Boolean }) canPlay = false;
  @property({ attribute: false }) notice?: TemplateResult;

  @query('.go') private continueButton!: HTMLElement;

  protected override firstUpdated(): void {
    // The notice's button goes away once the sound is on, and would take the focus with it.
    this.addEventListener('mute', () => this.continueButton.focus());
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.get('canPlay') === false) this.continueButton.focus();
  }

  protected override render(): TemplateResult {
    return dialog({
      heading: msg('Paused'),
      onDismiss: () => signal(this, this.canPlay ? 'continue' : 'change-game'),
      crest: nappingNotes,
      content: html`
        ${this.notice}
        <div class="buttons">
          <button
            class="toy go"
            autofocus
            ?disabled=${!this.canPlay}
            @click=${() => signal(this, 'continue')}
          >
            ${playIcon} ${msg('Continue')}
          </button>
          ${homeButton()} ${changeGameButton(this)} ${this.canPlay ? restartButton(this) : nothing}
        </div>
      `,
    });
  }
}
