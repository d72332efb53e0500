import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Arrival, Preview } from '../../core/backup.ts';
import { animalPicture, childName } from '../../ui/animals.ts';
import { localDay } from '../../ui/days.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { emit, signal } from '../../ui/events.ts';
import { formatDay, plural } from '../../ui/format.ts';
import { calm, calmDialog } from '../styles.ts';

/**
 * What a backup would add, and the question whether to add it.
 *
 * @fires restore - With the ids of the removed children to bring back.
 * @fires cancel-restore
 */
@customElement('restore-dialog')
export class RestoreDialog extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    css`
      :host {
        display: contents;
      }
      ul {
        display: grid;
        gap: 12px;
        width: 100%;
        padding: 0;
        text-align: start;
      }
      li {
        display: grid;
        grid-template-columns: 44px minmax(0, 1fr);
        align-items: start;
        gap: 12px;
      }
      li img {
        width: 100%;
      }
      label {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      input {
        width: 24px;
      }
    `,
  ];

  @property({ attribute: false }) preview!: Preview;
  @property({ type: Number }) savedAt = 0;

  @state() private bringBack: readonly string[] = [];

  private renderArrival({ child, status, newPlays }: Arrival): TemplateResult {
    const toggle = ({ target }: Event): void => {
      const others = this.bringBack.filter((id) => id !== child.id);
      this.bringBack = (target as HTMLInputElement).checked ? [...others, child.id] : others;
    };
    const standing = {
      new: msg('New on this device.'),
      known: msg('Already on this device.'),
      removed: msg('Was removed from this device.'),
    };
    return html`
      <li>
        ${animalPicture(child.animal)}
        <div>
          <h3><bdi>${childName(child)}</bdi></h3>
          <p>
            ${standing[status]}
            ${plural(newPlays, msg(str`${newPlays} game to add.`), msg(str`${newPlays} games to add.`))}
          </p>
          ${status === 'removed' ? html`<label><input type="checkbox" @change=${toggle} /> ${msg('Bring this child back')}</label>` : ''}
        </div>
      </li>
    `;
  }

  protected override render(): TemplateResult {
    const { arrivals, newSettings } = this.preview;
    const cancel = (): void => signal(this, 'cancel-restore');
    return dialog({
      heading: msg(str`Backup of ${formatDay(localDay(new Date(this.savedAt)))}`),
      onDismiss: cancel,
      content: html`
        <ul>
          ${arrivals.map((arrival) => this.renderArrival(arrival))}
        </ul>
        <p class="note">
          ${newSettings > 0 ? msg('Newer difficulty settings come too.') : ''}
          ${msg('No game that is already here will be lost or doubled.')}
        </p>
        <div class="row">
          <button class="button" @click=${cancel}>${msg('Cancel')}</button>
          <button
            class="button main"
            autofocus
            @click=${() => emit(this, 'restore', this.bringBack)}
          >
            ${msg('Restore')}
          </button>
        </div>
      `,
    });
  }
}
