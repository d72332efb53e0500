import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Child } from '../../core/records.ts';
import type { Family } from '../../platform/storage/family.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { compareNames } from '../../platform/language/format.ts';
import { alert } from '../../ui/alert.ts';
import { childName, nameInSentence } from '../../ui/animals.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { dialogStyles } from '../../ui/dialog.ts';
import { childChooser, childChooserStyles } from '../children/child-chooser.ts';
import '../class/keep-report.ts';
import type { KeepReport } from '../class/keep-report.ts';
import type { ParentServices } from '../services.ts';
import { isOld, readKept, sharedInWords, type Kept } from '../share/kept.ts';
import { sharedOverview } from '../share/link-view.ts';
import { UpkeepChange } from '../upkeep-change.ts';

/**
 * Whose progress is shown: a child's on this device, or a report that was kept from another.
 *
 * @slot - The progress of `child` on this device.
 */
@customElement('progress-panel')
export class ProgressPanel extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    childChooserStyles,
    css`
      .shared > p {
        flex: 1 1 9em;
        font-weight: 600;
      }
      .old {
        color: var(--wood-edge);
      }
      slot {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;
  @property({ attribute: false }) child!: Child;
  /** A child's id or a kept report's. */
  @property() selectedId?: string;
  @property({ attribute: false }) select!: (who: { id: string }) => void;
  /** Nothing has ever been played on this device. */
  @property({ type: Boolean }) isUnused = false;
  /** The code of a link that is waiting to be kept. */
  @property() offered?: string;

  @query('keep-report') private keeper!: KeepReport;

  private readonly change = new UpkeepChange(this);
  private readonly stored = new Task(this, {
    args: () => [this.family.roster] as const,
    task: () => this.services.upkeep.keptReports(),
  });

  private renderKept(kept: Kept): TemplateResult {
    const remove = this.change.ask(() => ({
      heading: msg(str`Remove the report on ${nameInSentence(kept)}?`),
      warning: msg('Its link or a backup can bring it back.'),
      yes: msg('Yes, remove'),
      isDestructive: true,
      work: () => this.services.upkeep.removeReport(kept.id),
    }));
    const edit = ({ currentTarget }: Event): unknown =>
      this.keeper.offer(kept.code, currentTarget as HTMLElement);
    return html`
      <div class="row shared">
        <p class=${isOld(kept) ? 'old' : ''}>${sharedInWords(kept)}</p>
        <button class="button" @click=${edit}>${msg('Change')}</button>
        <button class="button danger" @click=${remove}>${msg('Remove')}</button>
      </div>
      ${sharedOverview(kept)}
    `;
  }

  protected override render(): TemplateResult {
    const { family, child, stored } = this;
    // On a phone that only follows others, the profile that the app made is nobody.
    const isNobody =
      this.isUnused && family.children.length === 1 && !child.name && !!stored.value?.length;
    const kept = readKept(stored.value ?? [], family, isNobody ? [] : family.children);
    const away = kept
      .filter(({ pupil }) => !pupil)
      .sort((a, b) => compareNames(childName(a), childName(b)));
    const all = [...(isNobody && away.length > 0 ? [] : family.children), ...away];
    const shown =
      all.find(({ id }) => id === this.selectedId) ?? all.find((each) => each === child) ?? all[0];
    const reports = kept.filter((each) => (each.pupil ?? each).id === shown?.id);
    const isHere = shown?.id === child.id;
    return html`
      <div class="stack">
        <div
          class="row screen-only"
          role="group"
          aria-label=${msg('Child')}
          ?hidden=${all.length < 2}
        >
          ${childChooser(all.length > 1 ? all : [], shown, this.select)}
        </div>
        ${stored.error ? alert(msg(str`The games could not be read. ${storageCause(stored.error)}`), () => void stored.run()) : nothing}
        <keep-report
          .family=${family}
          .services=${this.services}
          .offered=${this.offered}
        ></keep-report>
        ${reports.map((each) => this.renderKept(each))}
        ${isHere && reports.length > 0 ? html`<p><b>${msg('This device')}</b></p>` : nothing}
        ${isHere ? html`<slot></slot>` : html`<p class="note screen-only">${msg('To bring it up to date, open a newer link or scan its QR code.')}</p>`}
      </div>
      ${this.change.render()}
    `;
  }
}
