import { msg, str } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ANIMALS } from '../../core/records.ts';
import { plural } from '../../platform/language/format.ts';
import type { Match } from '../../platform/storage/backup/service.ts';
import type { Family } from '../../platform/storage/family.ts';
import { calm } from '../../ui/calm.ts';
import type { ParentServices } from '../services.ts';
import { UpkeepChange } from '../upkeep-change.ts';

/** Says how many children a restore has matched by name, and parts them all again. */
@customElement('undo-matches')
export class UndoMatches extends LitElement {
  static override styles = calm;

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;
  @property({ attribute: false }) offered: readonly Match[] = [];

  @state() private undone?: { haveMoved: boolean };

  @query('p') private status!: HTMLElement;

  private readonly change = new UpkeepChange(this);

  private undo(ids: readonly string[]): Promise<void> {
    const haveMoved = this.family.children.length + ids.length > ANIMALS.length;
    return this.change.run(async () => {
      await this.services.upkeep.undoJoin(...ids);
      this.undone = { haveMoved };
      this.status.focus();
    });
  }

  protected override render(): TemplateResult {
    const { undone } = this;
    const ids = this.offered.filter(({ isTicked }) => isTicked).map(({ theirs }) => theirs.id);
    const count = ids.length;
    return html`<div class="row" ?hidden=${count === 0}>
      <p role="status" tabindex="-1">
        ${undone ? msg('The matches are undone.') : plural(count, msg(str`${count} child was matched.`), msg(str`${count} children were matched.`))}
        ${undone?.haveMoved ? msg('The other device’s children and their games are now under “Removed children”.') : ''}
      </p>
      <button class="button" ?hidden=${!!undone} @click=${() => this.undo(ids)}>
        ${msg('Undo the matches')}
      </button>
      ${this.change.render()}
    </div>`;
  }
}
