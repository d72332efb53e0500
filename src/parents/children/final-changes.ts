import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Backups } from '../../core/backup.ts';
import type { Family } from '../../core/family.ts';
import type { Child } from '../../core/records.ts';
import { alert } from '../../ui/alert.ts';
import { nameInSentence } from '../../ui/animals.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { emit } from '../../ui/events.ts';
import { storageCause } from '../../ui/storage-words.ts';
import '../backup/save-button.ts';
import { calm, calmDialog } from '../styles.ts';
import { childButtons } from './child-buttons.ts';

/**
 * The two changes to a profile that cannot be undone, each behind a question: removing it, and
 * joining another to it.
 *
 * @fires select-child
 */
@customElement('final-changes')
export class FinalChanges extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    css`
      .panel {
        --align: center;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) backups!: Backups;

  @state() private asking?: 'remove' | 'join';
  @state() private other?: Child;
  @state() private isBusy = false;
  @state() private failure?: string;

  private opener?: HTMLElement;

  private ask(question: 'remove' | 'join', { currentTarget }: Event): void {
    this.opener = currentTarget as HTMLElement;
    this.asking = question;
  }

  private readonly close = (): void => {
    this.asking = this.other = this.failure = undefined;
    this.isBusy = false;
    void this.updateComplete.then(() => this.opener?.focus());
  };

  private async removeChildForGood(): Promise<void> {
    this.isBusy = true;
    await this.family.actions.remove(this.child.id);
    this.close();
  }

  private async join(other: Child): Promise<void> {
    this.isBusy = true;
    try {
      emit(this, 'select-child', await this.backups.join(this.child, other));
      await this.family.actions.reload();
      this.close();
    } catch (error) {
      this.isBusy = false;
      this.failure = msg(
        str`They could not be joined. ${storageCause(error)} Nothing was changed.`,
      );
    }
  }

  private renderRemoval(): TemplateResult {
    return dialog({
      heading: msg(str`Remove ${nameInSentence(this.child)}?`),
      onDismiss: this.close,
      describedBy: 'warning',
      content: html`
        <p id="warning">
          ${msg('All their games, scores and settings will be deleted from this device. Only a backup can bring them back, so you may want to save one first.')}
        </p>
        <save-backup .backups=${this.backups} .family=${this.family}></save-backup>
        <div class="row">
          <button class="button" autofocus @click=${this.close}>${msg('Cancel')}</button>
          <button class="button danger" ?disabled=${this.isBusy} @click=${this.removeChildForGood}>
            ${msg('Yes, remove')}
          </button>
        </div>
      `,
    });
  }

  private renderJoining(): TemplateResult {
    const { child, other } = this;
    const others = this.family.children.filter(({ id }) => id !== child.id);
    return dialog({
      heading: msg(str`Which profile is also ${nameInSentence(child)}?`),
      onDismiss: this.close,
      describedBy: 'warning',
      content: html`
        <div class="row">${childButtons(others, other, (each) => (this.other = each))}</div>
        <p id="warning">
          ${msg(str`The games of both will belong to ${nameInSentence(child)}. This cannot be undone.`)}
        </p>
        ${this.failure && alert(this.failure)}
        <div class="row">
          <button class="button" autofocus @click=${this.close}>${msg('Cancel')}</button>
          <button
            class="button main"
            ?disabled=${!other || this.isBusy}
            @click=${() => other && this.join(other)}
          >
            ${msg('Join them')}
          </button>
        </div>
      `,
    });
  }

  protected override render(): TemplateResult {
    return html`
      <div class="row">
        <button class="button danger" @click=${(event: Event) => this.ask('remove', event)}>
          ${msg('Remove this child')}
        </button>
        ${
          this.family.children.length > 1
            ? html`<button class="button" @click=${(event: Event) => this.ask('join', event)}>
                ${msg('Join with another profile')}
              </button>`
            : nothing
        }
      </div>
      ${this.asking === 'remove' ? this.renderRemoval() : nothing}
      ${this.asking === 'join' ? this.renderJoining() : nothing}
    `;
  }
}
