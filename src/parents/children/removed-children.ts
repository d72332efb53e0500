import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import { ANIMALS, type Child } from '../../core/records.ts';
import { animalPicture, childName, nameInSentence } from '../../ui/animals.ts';
import { dialogStyles } from '../../ui/dialog.ts';
import { backupButton } from '../save-button.ts';
import type { ParentServices } from '../services.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { UpkeepChange, type Question } from '../upkeep-change.ts';

/** Brings a removed child back, or deletes them for good. */
@customElement('removed-children')
export class RemovedChildren extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    css`
      h3 {
        display: flex;
        flex: 1 1 8em;
        align-items: center;
        gap: 0.6em;
      }
      h3 img {
        flex: none;
        width: 2.2em;
      }
    `,
  ];

  @property({ attribute: false }) removed: readonly Child[] = [];
  @property({ attribute: false }) justRemoved?: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  private readonly change = new UpkeepChange(this);

  private renderChild(child: Child): TemplateResult {
    const { upkeep, backups } = this.services;
    const deletion = (): Question => ({
      heading: msg(str`Delete ${nameInSentence(child)} for good?`),
      warning: msg(
        'All their games, scores and settings will be deleted from this device. Only a backup can bring them back, so you may want to save one first.',
      ),
      extra: backupButton(backups, this.family),
      yes: msg('Yes, delete for good'),
      work: () => upkeep.deleteForGood(child.id),
      isDestructive: true,
    });
    return html`
      <div class="row" role="group" aria-label=${childName(child)}>
        <h3>${animalPicture(child.animal)} <bdi>${childName(child)}</bdi></h3>
        <button
          class="button"
          ?disabled=${this.family.children.length >= ANIMALS.length}
          @click=${() => this.change.run(() => upkeep.bringBack(child.id))}
        >
          ${msg('Undo removal')}
        </button>
        <button class="button danger" @click=${this.change.ask(deletion)}>
          ${msg('Delete for good')}
        </button>
      </div>
    `;
  }

  /** The news takes the focus, which brings it into view and has it read out. */
  protected override firstUpdated(): void {
    this.renderRoot.querySelector<HTMLElement>('[role=status]')?.focus();
  }

  protected override render(): TemplateResult {
    const { justRemoved } = this;
    const removed = new Set([justRemoved ?? [], this.removed].flat());
    return html`
      <section class="card">
        <h2>${msg('Removed children')}</h2>
        ${justRemoved && html`<p role="status" tabindex="-1"><b>${msg(str`${nameInSentence(justRemoved)} was removed.`)}</b></p>`}
        <p class="note">
          ${msg('Their games stay on this device, and in its backups, until you delete them for good.')}
        </p>
        ${[...removed].map((child) => this.renderChild(child))} ${this.change.render()}
      </section>
    `;
  }
}
