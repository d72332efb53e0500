import { msg, str } from '@lit/localize';
import saveIcon from 'icon:material-symbols/download-rounded';
import restoreIcon from 'icon:material-symbols/upload-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Archive, Backups, Preview } from '../../core/backup.ts';
import type { Family } from '../../core/family.ts';
import { alert } from '../../ui/alert.ts';
import { localDay } from '../../ui/days.ts';
import { signal, type Emitted } from '../../ui/events.ts';
import { formatDay } from '../../ui/format.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { calm } from '../styles.ts';
import './restore-dialog.ts';
import './save-button.ts';
import { faultInWords } from './words.ts';

type Stage =
  | { readonly is: 'idle' }
  | { readonly is: 'busy'; readonly label: string; readonly share: number }
  | {
      readonly is: 'asking';
      readonly archive: Archive;
      readonly savedAt: number;
      readonly preview: Preview;
    }
  | { readonly is: 'done'; readonly added: number }
  | { readonly is: 'failed'; readonly message: string };

/**
 * Saving a backup, and restoring one: check, preview, merge.
 *
 * @fires log-changed
 */
@customElement('backup-tab')
export class BackupTab extends LitElement {
  static override styles = [
    calm,
    css`
      /* The paragraph takes up the slack, so that the two buttons stand level. */
      .card {
        grid-template-rows: auto 1fr;
      }
      .emblem {
        flex-wrap: nowrap;
        gap: 0.8em;
      }
      progress {
        width: 100%;
        accent-color: var(--violet);
      }
    `,
  ];

  @property({ attribute: false }) backups!: Backups;
  @property({ attribute: false }) family!: Family;
  @property({ type: Number }) unsavedPlays = 0;

  @state() private stage: Stage = { is: 'idle' };

  @query('input') private chooser!: HTMLInputElement;
  @query('.restore') private restoreButton!: HTMLElement;

  private async work(
    label: string,
    task: (onProgress: (share: number) => void) => Promise<Stage>,
  ): Promise<void> {
    const show = (share: number): void => void (this.stage = { is: 'busy', label, share });
    show(0);
    try {
      await this.settle(await task(show));
    } catch (error) {
      await this.settle({
        is: 'failed',
        message: msg(
          str`The backup could not be restored. ${storageCause(error)} Nothing was changed.`,
        ),
      });
    }
  }

  /** The question takes the focus. Any other stage hands it back to the button. */
  private async settle(stage: Stage): Promise<void> {
    this.stage = stage;
    await this.updateComplete;
    if (stage.is !== 'asking') this.restoreButton.focus();
  }

  private async open(): Promise<void> {
    const file = this.chooser.files?.[0];
    if (!file) return;
    await this.work(msg('Checking the file'), async (onProgress) => {
      const reading = await this.backups.read(file, onProgress);
      if ('fault' in reading) return { is: 'failed', message: faultInWords(reading.fault) };
      return { is: 'asking', ...reading, preview: await this.backups.preview(reading.archive) };
    });
    // Otherwise choosing the same file again would not count as a change.
    this.chooser.value = '';
  }

  private restore(
    archive: Archive,
    { arrivals }: Preview,
    bringBack: readonly string[],
  ): Promise<void> {
    return this.work(msg('Restoring'), async (onProgress) => {
      await this.backups.restore(archive, bringBack, onProgress);
      const added = arrivals
        .filter(({ status, child }) => status !== 'removed' || bringBack.includes(child.id))
        .reduce((sum, { newPlays }) => sum + newPlays, 0);
      const { actions, device } = this.family;
      actions.changeDevice({ playsBackedUp: device.playsBackedUp + added });
      await actions.reload();
      signal(this, 'log-changed');
      return { is: 'done', added };
    });
  }

  private renderStage(stage: Stage): TemplateResult | undefined {
    if (stage.is === 'failed') return alert(stage.message);
    if (stage.is === 'busy')
      return html`<label>${stage.label} <progress value=${stage.share}></progress></label>`;
    if (stage.is !== 'asking') return undefined;
    return html`<restore-dialog
      .preview=${stage.preview}
      .savedAt=${stage.savedAt}
      @restore=${({ detail }: Emitted<'restore'>) => this.restore(stage.archive, stage.preview, detail)}
      @cancel-restore=${() => this.settle({ is: 'idle' })}
    ></restore-dialog>`;
  }

  protected override render(): TemplateResult {
    const { stage, family } = this;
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
          <save-backup .backups=${this.backups} .family=${family}></save-backup>
        </section>
        <section class="card">
          <div class="row emblem">
            ${restoreIcon}
            <h2>${msg('Bring a copy back')}</h2>
          </div>
          <p>
            ${msg('You see what a backup would add before anything changes. If a child then appears twice, join the two under Children.')}
          </p>
          ${this.renderStage(stage)}
          <p role="status">
            ${stage.is === 'done' ? msg(str`Restored. Games added: ${stage.added}.`) : ''}
          </p>
          <button
            class="button restore"
            ?disabled=${stage.is === 'busy' || stage.is === 'asking'}
            ?hidden=${stage.is === 'asking'}
            @click=${() => this.chooser.click()}
          >
            ${restoreIcon} ${msg('Restore backup')}
          </button>
          <input type="file" hidden @change=${this.open} />
        </section>
      </div>
    `;
  }
}
