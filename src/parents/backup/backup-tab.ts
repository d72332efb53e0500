import { msg, str } from '@lit/localize';
import saveIcon from 'icon:material-symbols/download-rounded';
import restoreIcon from 'icon:material-symbols/upload-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Backup, Preview, RestoreChoices } from '../../platform/storage/backup/service.ts';
import type { Family } from '../../platform/storage/family.ts';
import { alert } from '../../ui/alert.ts';
import { localDay } from '../../platform/clock.ts';
import type { Emitted } from '../../ui/events.ts';
import { formatDay } from '../../platform/language/format.ts';
import type { ParentServices } from '../services.ts';
import { dialogStyles } from '../../ui/dialog.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { UpkeepChange, type Question } from '../upkeep-change.ts';
import { NO_CHOICES } from './restore-dialog.ts';
import { backupButton } from '../save-button.ts';
import './undo-matches.ts';
import { failureInWords } from './words.ts';

type Status =
  | { readonly is: 'idle' }
  | { readonly is: 'busy'; readonly label: string; readonly share: number }
  | {
      readonly is: 'asking';
      readonly backup: Backup;
      readonly preview: (choices: RestoreChoices) => Preview;
    }
  | { readonly is: 'done'; readonly added: number; readonly matches: Preview['matches'] }
  | { readonly is: 'failed'; readonly message: string };

/**
 * Saving a backup, restoring one (check, preview, merge), and erasing everything.
 */
@customElement('backup-tab')
export class BackupTab extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    css`
      /* The paragraph takes up the slack, so that the two buttons stand level. */
      .card {
        grid-template-rows: auto 1fr;
      }
      .wide {
        grid-column: 1 / -1;
      }
      .emblem {
        flex-wrap: nowrap;
        gap: 0.8em;
      }
    `,
  ];

  @property({ attribute: false }) services!: ParentServices;
  @property({ attribute: false }) family!: Family;
  @property({ type: Number }) unsavedPlays = 0;

  @state() private status: Status = { is: 'idle' };
  @state() private isErased = false;

  @query('input') private chooser!: HTMLInputElement;
  @query('.restore') private restoreButton!: HTMLElement;

  private readonly change = new UpkeepChange(this);

  private readonly erasing = (): Question => ({
    heading: msg('Erase everything?'),
    warning: msg(
      'This deletes every child, removed ones too, with all their games, tunes and settings, the shared reports and the PIN. It cannot be undone. Only a backup can bring the children back.',
    ),
    extra: backupButton(this.services.backups, this.family),
    yes: msg('Yes, erase everything'),
    isDestructive: true,
    work: async () => {
      await this.services.upkeep.eraseEverything();
      this.isErased = true;
    },
  });

  private async work(
    label: string,
    task: (onProgress: (share: number) => void) => Promise<Status>,
  ): Promise<void> {
    const show = (share: number): void => void (this.status = { is: 'busy', label, share });
    show(0);
    try {
      await this.settle(await task(show));
    } catch (error) {
      await this.settle({
        is: 'failed',
        message: msg(
          str`The backup could not be restored. ${failureInWords(error)} Nothing was changed.`,
        ),
      });
    }
  }

  /** The question takes the focus. Any other status hands it back to the button. */
  private async settle(status: Status): Promise<void> {
    this.status = status;
    await this.updateComplete;
    if (status.is !== 'asking') this.restoreButton.focus();
  }

  private async open(): Promise<void> {
    const file = this.chooser.files?.[0];
    if (!file) return;
    await this.work(msg('Checking the file'), async (onProgress) => {
      const backup = await this.services.backups.read(file, onProgress);
      const preview = await this.services.backups.preview(backup.archive);
      // It throws if the backup has to be refused.
      preview(NO_CHOICES);
      return { is: 'asking', backup, preview };
    });
    // Otherwise choosing the same file again would not count as a change.
    this.chooser.value = '';
  }

  private restore(backup: Backup, choices: RestoreChoices, { matches }: Preview): Promise<void> {
    return this.work(msg('Restoring'), async (onProgress) => {
      const added = await this.services.backups.restore(backup, choices, onProgress);
      const { actions, device } = this.family;
      actions.changeDevice({ playsBackedUp: device.playsBackedUp + added });
      await actions.reload();
      return { is: 'done', added, matches };
    });
  }

  private renderStatus(status: Status): TemplateResult | undefined {
    if (status.is === 'failed') return alert(status.message);
    if (status.is === 'busy')
      return html`<label>${status.label} <progress value=${status.share}></progress></label>`;
    if (status.is !== 'asking') return undefined;
    return html`<restore-dialog
      .preview=${status.preview}
      .backup=${status.backup}
      @restore=${({ detail }: Emitted<'restore'>) => this.restore(status.backup, detail, status.preview(detail))}
      @cancel-restore=${() => this.settle({ is: 'idle' })}
    ></restore-dialog>`;
  }

  protected override render(): TemplateResult {
    const { status, family } = this;
    const { lastBackupAt } = family.device;
    return html`
      <div class="columns">
        <section class="card">
          <div class="row emblem">
            ${saveIcon}
            <h2>${msg('Keep a copy')}</h2>
          </div>
          <p>
            ${msg('A browser can clear its data, and phones get replaced. One file holds every child, setting and game. Keep it somewhere other than this device.')}
          </p>
          <p role="status">
            ${lastBackupAt === null ? msg('No backup has been saved on this device yet.') : msg(str`Last backup: ${formatDay(localDay(new Date(lastBackupAt)))}.`)}
            ${this.unsavedPlays > 0 ? msg(str`Games in no backup: ${this.unsavedPlays}.`) : ''}
          </p>
          ${backupButton(this.services.backups, family)}
        </section>
        <section class="card">
          <div class="row emblem">
            ${restoreIcon}
            <h2>${msg('Bring a copy back')}</h2>
          </div>
          <p>
            ${msg('You see what a backup would add before anything changes. Children who are on both devices can be matched by name.')}
          </p>
          ${this.renderStatus(status)}
          <p role="status">
            ${status.is === 'done' ? msg(str`Restored. Games added: ${status.added}.`) : ''}
          </p>
          ${status.is === 'done' ? html`<undo-matches .family=${family} .services=${this.services} .offered=${status.matches}></undo-matches>` : ''}
          <button
            class="button restore"
            ?disabled=${status.is === 'busy' || status.is === 'asking'}
            ?hidden=${status.is === 'asking'}
            @click=${() => this.chooser.click()}
          >
            ${restoreIcon} ${msg('Restore backup')}
          </button>
          <input type="file" hidden @change=${this.open} />
        </section>
        <section class="card wide">
          <h2>${msg('Start again')}</h2>
          <p role="status">
            ${this.isErased ? msg('Everything has been erased.') : msg('Before this device changes hands, you can delete all that Fanfare has stored on it.')}
          </p>
          <button class="button danger" @click=${this.change.ask(this.erasing)}>
            ${msg('Erase everything')}
          </button>
          ${this.change.render()}
        </section>
      </div>
    `;
  }
}
