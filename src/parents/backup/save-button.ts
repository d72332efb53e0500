import { msg, str } from '@lit/localize';
import saveIcon from 'icon:material-symbols/download-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Backups } from '../../core/backup.ts';
import type { Family } from '../../core/family.ts';
import { alert } from '../../ui/alert.ts';
import { localDay } from '../../ui/days.ts';
import { download } from '../../ui/download.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { calm } from '../styles.ts';

/** Downloads a backup of the whole family, and notes that it did. */
@customElement('save-backup')
export class SaveBackup extends LitElement {
  static override styles = [
    calm,
    css`
      :host {
        display: contents;
      }
      .button {
        justify-self: var(--align, start);
      }
    `,
  ];

  @property({ attribute: false }) backups!: Backups;
  @property({ attribute: false }) family!: Family;

  @state() private isBusy = false;
  @state() private failure?: string;

  private async save(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.failure = undefined;
    try {
      const { file, plays } = await this.backups.write();
      download(new File([file], `fanfare-backup-${localDay()}.json`, { type: file.type }));
      this.family.actions.changeDevice({ lastBackupAt: Date.now(), playsBackedUp: plays });
    } catch (error) {
      this.failure = msg(str`The backup could not be made. ${storageCause(error)}`);
    }
    this.isBusy = false;
  }

  protected override render(): TemplateResult {
    return html`
      <button class="button main" aria-busy=${this.isBusy} @click=${this.save}>
        ${saveIcon} ${msg('Save backup')}
      </button>
      ${this.failure && alert(this.failure)}
    `;
  }
}
