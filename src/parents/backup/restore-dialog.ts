import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type {
  Arrival,
  Backup,
  Preview,
  RestoreChoices,
} from '../../platform/storage/backup/service.ts';
import type { Child } from '../../core/records.ts';
import { alert } from '../../ui/alert.ts';
import { animalName, animalPicture, childName, nameInSentence } from '../../ui/animals.ts';
import { MINUTE_MS } from '../../core/days.ts';
import { localDay } from '../../platform/clock.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { emit, signal } from '../../ui/events.ts';
import { formatDay, formatDuration, plural } from '../../platform/language/format.ts';
import { calm, calmDialog } from '../../ui/calm.ts';

const limitOf = ({ dailyLimitMinutes: minutes }: Child): string =>
  minutes === null ? msg('No limit') : formatDuration(minutes * MINUTE_MS);

const changesIn = ({ before, child }: Arrival): string[] =>
  [
    before.name !== child.name &&
      msg(str`The name changes from “${nameInSentence(before)}” to “${nameInSentence(child)}”.`),
    before.dailyLimitMinutes !== child.dailyLimitMinutes &&
      msg(str`The daily limit changes from “${limitOf(before)}” to “${limitOf(child)}”.`),
    (String(before.hiddenGames) !== String(child.hiddenGames) ||
      before.isTodayFirst !== child.isTodayFirst) &&
      msg('The settings under “Games to show” change.'),
    before.animal !== child.animal &&
      msg(
        str`The picture changes from “${animalName(before.animal)}” to “${animalName(child.animal)}”.`,
      ),
  ].filter((change) => change !== false);

/**
 * What a backup would add and change, and the question whether to go ahead.
 *
 * @fires restore - With the parent's choices.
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
      .change {
        font-weight: 600;
      }
      label {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      input {
        flex: none;
        width: 24px;
      }
    `,
  ];

  @property({ attribute: false }) backup!: Backup;
  @property({ attribute: false }) preview!: Preview;

  private restore(): void {
    const ticked = (name: keyof RestoreChoices): string[] =>
      [...this.renderRoot.querySelectorAll<HTMLInputElement>(`[name=${name}]:checked`)].map(
        ({ value }) => value,
      );
    emit(this, 'restore', { bringBack: ticked('bringBack'), keepAsHere: ticked('keepAsHere') });
  }

  private renderArrival(arrival: Arrival): TemplateResult {
    const { child, status, newPlays } = arrival;
    const changes = changesIn(arrival);
    const standing = {
      new: msg('New on this device.'),
      known: msg('Already on this device.'),
      removed: msg('Was removed.'),
    };
    const checkbox = (name: keyof RestoreChoices, label: string): TemplateResult =>
      html`<label><input type="checkbox" name=${name} value=${child.id} /> ${label}</label>`;
    return html`
      <li>
        ${animalPicture(child.animal)}
        <div>
          <h3><bdi>${childName(child)}</bdi></h3>
          <p>
            ${standing[status]}
            ${plural(newPlays, msg(str`${newPlays} game to add.`), msg(str`${newPlays} games to add.`))}
            ${status === 'new' && child.dailyLimitMinutes ? msg(str`Daily limit: ${limitOf(child)}.`) : ''}
          </p>
          ${changes.map((change) => html`<p class="change">${change}</p>`)}
          ${status === 'known' && changes.length > 0 ? checkbox('keepAsHere', msg('Leave these as they are')) : nothing}
          ${status === 'removed' ? checkbox('bringBack', msg('Bring this child back')) : nothing}
        </div>
      </li>
    `;
  }

  protected override render(): TemplateResult {
    const { arrivals, newSettings, newReports } = this.preview;
    const { savedAt, unreadable } = this.backup;
    const cancel = (): void => signal(this, 'cancel-restore');
    return dialog({
      heading:
        savedAt === undefined
          ? msg('Backup')
          : msg(str`Backup of ${formatDay(localDay(new Date(savedAt)))}`),
      onDismiss: cancel,
      content: html`
        <ul>
          ${arrivals.map((arrival) => this.renderArrival(arrival))}
        </ul>
        ${unreadable > 0 ? alert(msg(str`Records that this version cannot read, because they are newer or damaged: ${unreadable}. They are kept whole, and left out of the figures.`)) : nothing}
        <p class="note">
          ${newSettings > 0 ? msg('Newer difficulty settings come too.') : ''}
          ${newReports > 0 ? msg('Shared reports come too.') : ''}
          ${msg('No game that is already here will be lost or doubled.')}
        </p>
        <div class="row">
          <button class="button" @click=${cancel}>${msg('Cancel')}</button>
          <button class="button main" autofocus @click=${this.restore}>${msg('Restore')}</button>
        </div>
      `,
    });
  }
}
