import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import { dialogStyles } from '../../ui/dialog.ts';
import type { ParentServices } from '../services.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { UpkeepChange, type Question } from '../upkeep-change.ts';
import { backupButton } from '../save-button.ts';

/** For a device that changes hands. */
@customElement('erase-everything')
export class EraseEverything extends LitElement {
  static override styles = [calm, dialogStyles, calmDialog];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  @state() private isDone = false;

  private readonly change = new UpkeepChange(this);

  private readonly question = (): Question => ({
    heading: msg('Erase everything?'),
    warning: msg(
      'This deletes every child, removed ones too, with all their games, tunes and settings, the shared reports and the PIN. It cannot be undone. Only a backup can bring the children back.',
    ),
    extra: backupButton(this.services.backups, this.family),
    yes: msg('Yes, erase everything'),
    isDestructive: true,
    work: async () => {
      await this.services.upkeep.eraseEverything();
      this.isDone = true;
    },
  });

  protected override render(): TemplateResult {
    return html`
      <section class="card">
        <h2>${msg('Start again')}</h2>
        <p role="status">
          ${this.isDone ? msg('Everything has been erased.') : msg('Before this device changes hands, you can delete all that Fanfare has stored on it.')}
        </p>
        <button class="button danger" @click=${this.change.ask(this.question)}>
          ${msg('Erase everything')}
        </button>
        ${this.change.render()}
      </section>
    `;
  }
}
