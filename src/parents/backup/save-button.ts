import { msg, str } from '@lit/localize';
import saveIcon from 'icon:material-symbols/download-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Backups } from '../../platform/storage/backup/service.ts';
import type { Family } from '../../platform/storage/family.ts';
import { alert } from '../../ui/alert.ts';
import { localDay } from '../../platform/clock.ts';
import { download } from '../../platform/download.ts';
import { calm } from '../../ui/calm.ts';
import { failureInWords } from './words.ts';

type Written = Awaited<ReturnType<Backups['write']>>;

type Status =
  | { readonly is: 'idle' }
  | { readonly is: 'writing'; readonly share: number }
  /** It is ready, and has not left the app as far as the app can tell. */
  | { readonly is: 'unsent'; readonly backup: Written }
  | { readonly is: 'failed'; readonly message: string };

const named = ({ file }: Written, ending: string, type: string): File =>
  new File([file], `fanfare-backup-${localDay()}.${ending}`, { type });

/** Chrome's share sheet refuses a .json file, though it says beforehand that it will take it. */
const forSharing = (backup: Written): ShareData => ({
  files: [named(backup, 'txt', 'text/plain')],
});

const canShare = (backup: Written): boolean =>
  'canShare' in navigator && navigator.canShare(forSharing(backup));

/** In an iOS home-screen app a download may do nothing, and gives no sign. */
const downloadsWork = (): boolean => !('standalone' in navigator && navigator.standalone === true);

/** Hands a backup of the whole family to the share sheet, or else downloads it, and notes that it did. */
@customElement('save-backup')
export class SaveBackup extends LitElement {
  static override styles = [
    calm,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  @property({ attribute: false }) backups!: Backups;
  @property({ attribute: false }) family!: Family;

  @state() private status: Status = { is: 'idle' };

  private async save(): Promise<void> {
    if (this.status.is === 'writing') return;
    const show = (share: number): void => void (this.status = { is: 'writing', share });
    show(0);
    try {
      const backup = await this.backups.write(show);
      if (canShare(backup)) await this.share(backup);
      else this.download(backup);
    } catch (error) {
      this.status = {
        is: 'failed',
        message: msg(str`The backup could not be made. ${failureInWords(error)}`),
      };
    }
  }

  private async share(backup: Written): Promise<void> {
    try {
      await navigator.share(forSharing(backup));
      this.noteSaved(backup);
    } catch (error) {
      // The sheet also refuses a very large file, and one that took so long that the tap went stale.
      const wasCancelled = error instanceof Error && error.name === 'AbortError';
      if (wasCancelled || !downloadsWork()) this.status = { is: 'unsent', backup };
      else this.download(backup);
    }
  }

  private download(backup: Written): void {
    download(named(backup, 'json', backup.file.type));
    if (downloadsWork()) this.noteSaved(backup);
    else this.status = { is: 'unsent', backup };
  }

  private noteSaved({ plays }: Written): void {
    this.family.actions.changeDevice({ lastBackupAt: Date.now(), playsBackedUp: plays });
    this.status = { is: 'idle' };
  }

  private renderUnsent(backup: Written): TemplateResult {
    const send = html`<button class="button" @click=${() => this.share(backup)}>
      ${msg('Send')}
    </button>`;
    return html`
      <p role="status">
        ${msg('The backup is ready, but Fanfare has not seen it saved anywhere.')}
      </p>
      <div class="row">
        ${canShare(backup) ? send : nothing}
        <button class="button" @click=${() => this.download(backup)}>${msg('Download')}</button>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { status } = this;
    const isLong = status.is === 'writing' && status.share > 0 && status.share < 1;
    return html`
      <button class="button main" aria-busy=${status.is === 'writing'} @click=${this.save}>
        ${saveIcon} ${msg('Save backup')}
      </button>
      ${isLong ? html`<progress aria-label=${msg('Save backup')} value=${status.share}></progress>` : nothing}
      ${status.is === 'unsent' ? this.renderUnsent(status.backup) : nothing}
      ${status.is === 'failed' ? alert(status.message) : nothing}
    `;
  }
}
