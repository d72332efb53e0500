import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Child, KeptReport } from '../../core/records.ts';
import { localDay } from '../../platform/clock.ts';
import { compareNames, formatDay, plural } from '../../platform/language/format.ts';
import type { Family } from '../../platform/storage/family.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { alert } from '../../ui/alert.ts';
import { animalPicture, childName, nameInSentence } from '../../ui/animals.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { dialogStyles } from '../../ui/dialog.ts';
import { emit, signal } from '../../ui/events.ts';
import { switchTo } from '../../ui/navigation.ts';
import { scrollerStyles } from '../area-styles.ts';
import type { ParentServices } from '../services.ts';
import { markedName } from '../share/kept.ts';
import { linkFaultInWords, reportTitle } from '../share/link-view.ts';
import { UpkeepChange, type Question } from '../upkeep-change.ts';
import { LONGEST_NAME } from './list-columns.ts';
import { readOffers, type Offer } from './offers.ts';
import { isClassLink } from './class-link.ts';

/** Each has a menu of the whole class, and forty at once would freeze a slow phone. */
const OFFERS_IN_A_FRAME = 6;

const dayOf = ({ madeAt }: Pick<KeptReport, 'madeAt'>): string =>
  formatDay(localDay(new Date(madeAt)));

/**
 * Keeps the reports of one link or of many. Links can also be pasted, because on an iPad they open
 * in Safari, which does not share the installed app's storage.
 *
 * @fires offer-taken
 * @fires show-child - Once a report is kept, unless it was pasted.
 */
@customElement('keep-report')
export class KeepReport extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    scrollerStyles,
    css`
      :host,
      .bare {
        display: contents;
      }
      form.row {
        align-items: end;
      }
      label {
        flex: 1 1 9em;
      }
      fieldset {
        min-width: 0;
        margin: 0;
        padding: 8px;
        border: 0;
        border-radius: 14px;
        background: var(--paper);
      }
      fieldset img {
        width: 2em;
      }
      fieldset p {
        flex: 1 1 calc(100% - 3em);
      }
      small {
        display: block;
        color: var(--ink-soft);
      }
      [role='status']:empty,
      .bare [role='status'] {
        position: absolute;
        clip-path: inset(50%);
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;
  /** The code of a link that was opened on this device. */
  @property() offered?: string;
  @property({ type: Boolean }) hasForm = false;

  @state() private refusals: readonly string[] = [];
  @state() private done = '';
  @state() private offersDrawn = 0;

  @query('textarea') private pasted?: HTMLTextAreaElement;
  @query('form button') private button?: HTMLElement;

  private readonly change = new UpkeepChange(this);

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('offered') || !this.offered) return;
    void this.offer(this.offered, this);
    signal(this, 'offer-taken');
  }

  /** `opener` has the focus afterwards. */
  async offer(text: string, opener: HTMLElement): Promise<void> {
    this.done = '';
    try {
      const held = await this.services.upkeep.keptReports();
      const { offers, older, faults } = readOffers(text, held, this.family);
      const isAlone = offers.length + older.length + faults.length === 1;
      const of = (whose: string, why: string): string =>
        isAlone || !whose ? why : `\u2068${whose}\u2069: ${why}`;
      this.refusals = [
        ...faults.map(({ fault, place, before }) =>
          of(before || msg(str`Link ${place}`), linkFaultInWords(fault)),
        ),
        ...older.map(({ report, name, held: newer = report }) =>
          of(
            name || markedName(report),
            msg(
              str`This child’s newer report, of ${dayOf(newer)}, is already kept. Remove it first if you want this older one.`,
            ),
          ),
        ),
      ];
      if (offers.length === 0) return;
      if (offers.length > OFFERS_IN_A_FRAME) await afterPaint();
      this.offersDrawn = 0;
      this.change.open(() => this.question(offers), opener);
      while ((this.offersDrawn += OFFERS_IN_A_FRAME) < offers.length) await afterPaint();
    } catch (error) {
      this.refusals = [msg(str`The games could not be read. ${storageCause(error)}`)];
    }
  }

  private async keep(offers: readonly Offer[]): Promise<void> {
    await this.services.upkeep.keepReport(
      ...offers.map(({ report: { key, madeAt }, code, name, childId }) => ({
        ...{ id: key, madeAt, code, name: name.trim() },
        ...(childId && { childId }),
      })),
    );
    const { length: count, 0: first } = offers;
    if (this.pasted) this.pasted.value = '';
    else if (first) emit(this, 'show-child', first.childId || first.report.key);
    this.done = plural(
      count,
      msg(str`${count} report is kept.`),
      msg(str`${count} reports are kept.`),
    );
  }

  private renderOffer(offer: Offer, pupils: readonly Child[]): TemplateResult {
    const { report, held, before, childId } = offer;
    const title = report.name ? nameInSentence(report) : markedName(report);
    const tie = ({ target }: Event): void => {
      offer.childId = (target as HTMLSelectElement).value;
      this.requestUpdate();
    };
    return html`<fieldset class="row" aria-label=${title}>
      ${animalPicture(report.animal)}
      <p>
        <b translate="no">${title}</b>
        ${before && html`<small><bdi translate="no">${before}</bdi></small>`}
        ${held && held.madeAt < report.madeAt ? html`<small>${msg(str`It will replace this child’s report of ${dayOf(held)}.`)}</small>` : nothing}
      </p>
      <label ?hidden=${!childId && pupils.length === 1 && !pupils[0]?.name}>
        ${msg('Same child as')}
        <select @change=${tie}>
          <option value="">${msg('Nobody here')}</option>
          ${pupils.map((child) => html`<option value=${child.id} ?selected=${child.id === childId}>${childName(child)}</option>`)}
        </select>
      </label>
      <label ?hidden=${!!childId}>
        ${msg('Name')}
        <input
          dir="auto"
          autocomplete="off"
          maxlength=${LONGEST_NAME}
          value=${offer.name}
          @input=${({ target }: Event) => (offer.name = (target as HTMLInputElement).value)}
        />
      </label>
    </fieldset>`;
  }

  private question(offers: readonly Offer[]): Question {
    const [first, second] = offers;
    const pupils = [...this.family.children].sort((a, b) =>
      compareNames(childName(a), childName(b)),
    );
    return {
      heading: first && !second ? reportTitle(first.report) : msg('Shared reports'),
      warning: msg('A kept report stays on this device, until a newer one replaces it.'),
      extra: html`<div class="scroller stack">
        ${this.refusals.map((refusal) => alert(refusal))}
        ${offers.slice(0, this.offersDrawn).map((offer) => this.renderOffer(offer, pupils))}
      </div>`,
      yes: msg('Keep'),
      work: () => this.keep(offers),
    };
  }

  private submit(event: Event): void {
    event.preventDefault();
    const text = this.pasted?.value ?? '';
    const practice = text.includes('#/report') ? null : /#\/practice\?([,:] ?|\S)*/i.exec(text);
    if (practice) switchTo(practice[0].toLowerCase());
    else if (isClassLink(text)) emit(this, 'class-link', text);
    else void this.offer(text, this.button ?? this);
  }

  protected override render(): TemplateResult {
    const form = html`
      <h2>${msg('Shared reports')}</h2>
      <p class="note">
        ${msg('A parent makes a link with “Share report”. Open it on this device, or paste it here. You can paste a whole chat.')}
      </p>
      <form class="row" @submit=${this.submit}>
        <label>
          ${msg('Paste a link')}
          <textarea dir="ltr" rows="2" autocomplete="off" spellcheck="false" required></textarea>
        </label>
        <button class="button">${msg('Add to the table')}</button>
      </form>
    `;
    return html`
      <div class=${this.hasForm ? 'card screen-only' : 'bare'}>
        ${this.hasForm ? form : nothing}
        ${this.change.isAsking ? nothing : this.refusals.map((refusal) => alert(refusal))}
        <p role="status">${this.done}</p>
        ${this.change.render()}
      </div>
    `;
  }
}
