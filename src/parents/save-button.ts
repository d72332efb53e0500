import { msg, str } from '@lit/localize';
import saveIcon from 'icon:material-symbols/download-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Backups, OnProgress } from '../platform/storage/backup/service.ts';
import type { Family } from '../platform/storage/family.ts';
import { alert } from '../ui/alert.ts';
import { localDay } from '../platform/clock.ts';
import { saveFile } from '../platform/save-file.ts';
import { calm } from '../ui/calm.ts';
import { failureInWords } from './backup/words.ts';
import { csvFile, type Cell } from './spreadsheet.ts';

interface Made {
  readonly file: File;
  readonly onSaved?: () => void;
}

type Status =
  | { readonly is: 'idle' }
  | { readonly is: 'making'; readonly share: number }
  | { readonly is: 'unsent'; readonly made: Made }
  | { readonly is: 'failed'; readonly message: string };

/** Makes a file and saves it, and says so if it has not left the app. */
@customElement('save-button')
export class SaveButton extends LitElement {
  static override styles = [
    calm,
    css`
      :host {
        display: contents;
      }
      .alert {
        width: 100%;
      }
    `,
  ];

  @property() label = '';
  @property({ type: Boolean }) isMain = false;
  @property({ attribute: false }) make!: (onProgress: OnProgress) => Promise<Made>;

  @state() private status: Status = { is: 'idle' };

  private async save(): Promise<void> {
    if (this.status.is === 'making') return;
    const show = (share: number): void => void (this.status = { is: 'making', share });
    show(0);
    try {
      await this.send(await this.make(show));
    } catch (error) {
      const message = msg(str`The file could not be made. ${failureInWords(error)}`);
      this.status = { is: 'failed', message };
    }
  }

  private async send(made: Made): Promise<void> {
    const isSaved = await saveFile(made.file);
    if (isSaved) made.onSaved?.();
    this.status = isSaved ? { is: 'idle' } : { is: 'unsent', made };
  }

  protected override render(): TemplateResult {
    const { status, label } = this;
    const isLong = status.is === 'making' && status.share > 0 && status.share < 1;
    const unsent = msg('The file is ready, but Fanfare has not seen it saved anywhere.');
    return html`
      <button
        class="button ${this.isMain ? 'main' : ''}"
        aria-busy=${status.is === 'making'}
        @click=${this.save}
      >
        ${saveIcon} ${label}
      </button>
      ${isLong ? html`<progress aria-label=${label} value=${status.share}></progress>` : nothing}
      ${status.is === 'unsent' ? alert(unsent, () => void this.send(status.made), msg('Send')) : nothing}
      ${status.is === 'failed' ? alert(status.message) : nothing}
    `;
  }
}

type Cells = readonly (readonly Cell[])[];

/** The file is called fanfare-NAME-DAY.csv. */
export function csvButton(name: string, cells: () => Cells | Promise<Cells>): TemplateResult {
  const make = async (): Promise<Made> => ({
    file: csvFile(`fanfare-${name}-${localDay()}`, await cells()),
  });
  return html`<save-button label=${msg('Export CSV')} .make=${make}></save-button>`;
}

export function backupButton(backups: Backups, { actions }: Family): TemplateResult {
  const make = async (onProgress: OnProgress): Promise<Made> => {
    const { file, plays } = await backups.write(onProgress);
    return {
      file: new File([file], `fanfare-backup-${localDay()}.json`, { type: file.type }),
      onSaved: () => actions.changeDevice({ lastBackupAt: Date.now(), playsBackedUp: plays }),
    };
  };
  return html`<save-button isMain label=${msg('Save backup')} .make=${make}></save-button>`;
}
