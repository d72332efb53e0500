import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import type { KeptReport } from '../../core/records.ts';
import { alert } from '../../ui/alert.ts';
import { animalName, nameInSentence } from '../../ui/animals.ts';
import { localDay } from '../../platform/clock.ts';
import { dialogStyles } from '../../ui/dialog.ts';
import { signal } from '../../ui/events.ts';
import { formatDay } from '../../platform/language/format.ts';
import type { ParentServices } from '../services.ts';
import { linkFaultInWords, reportTitle } from '../share/link-view.ts';
import { readLink, type ReadLink } from '../share/link.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { UpkeepChange, type Question } from '../upkeep-change.ts';
import { LONGEST_NAME } from './list-columns.ts';

const dayOf = ({ madeAt }: KeptReport): string => formatDay(localDay(new Date(madeAt)));

/**
 * Takes a shared link into the class table. A link can also be pasted, because on an iPad it opens
 * in Safari, which does not share the installed app's storage.
 *
 * @fires offer-taken
 */
@customElement('keep-report')
export class KeepReport extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    css`
      form.row {
        align-items: end;
      }
      form label {
        flex: 1 1 12em;
      }
      .panel label {
        width: 100%;
        text-align: start;
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;
  @property({ attribute: false }) kept: readonly KeptReport[] = [];
  /** The code of a link that was opened on this device. */
  @property() offered?: string;

  @state() private refusal?: string;
  @state() private done = '';

  @query('form input') private pasted!: HTMLInputElement;
  @query('form button') private button!: HTMLElement;
  @query('dialog input') private name!: HTMLInputElement;

  private readonly change = new UpkeepChange(this);

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('offered') || !this.offered) return;
    this.offer(this.offered);
    signal(this, 'offer-taken');
  }

  private offer(text: string): void {
    const link = readLink(text);
    this.done = '';
    this.refusal = typeof link === 'string' ? linkFaultInWords(link) : undefined;
    if (typeof link === 'string') return;
    const held = this.kept.find(({ id }) => id === link.report.key);
    if (held && held.madeAt > link.report.madeAt)
      this.refusal = msg(
        str`This child’s newer report, of ${dayOf(held)}, is already kept. Remove it first if you want this older one.`,
      );
    else this.change.open(() => this.question(link, held), this.button);
  }

  private question({ report, code }: ReadLink, held: KeptReport | undefined): Question {
    return {
      heading: reportTitle(report),
      warning: held
        ? msg(str`It will replace this child’s report of ${dayOf(held)}.`)
        : msg('It will be kept in the class table on this device, under this name.'),
      extra: html`<label>
        ${msg('Name')}
        <input
          dir="auto"
          autocomplete="off"
          maxlength=${LONGEST_NAME}
          placeholder=${animalName(report.animal)}
          value=${held?.name || report.name}
        />
      </label>`,
      yes: msg('Keep'),
      work: async () => {
        const name = this.name.value.trim();
        await this.services.upkeep.keepReport({
          id: report.key,
          madeAt: report.madeAt,
          name,
          code,
        });
        this.pasted.value = '';
        this.done = msg(str`The report on ${nameInSentence({ ...report, name })} is kept.`);
      },
    };
  }

  private submit(event: Event): void {
    event.preventDefault();
    this.offer(this.pasted.value);
  }

  protected override render(): TemplateResult {
    return html`
      <section class="card">
        <h2>${msg('Shared reports')}</h2>
        <p class="note">
          ${msg('A parent makes a link with “Share report”. Open it on this device, or paste it here.')}
        </p>
        <form class="row" @submit=${this.submit}>
          <label>${msg('Paste a link')} <input dir="ltr" autocomplete="off" required /></label>
          <button class="button">${msg('Add to the table')}</button>
        </form>
        ${this.refusal ? alert(this.refusal) : nothing}
        <p role="status">${this.done}</p>
        ${this.change.render()}
      </section>
    `;
  }
}
