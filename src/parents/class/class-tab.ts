import { msg, str } from '@lit/localize';
import { Task, TaskStatus } from '@lit/task';
import printIcon from 'icon:material-symbols/print-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import type { Child, KeptReport } from '../../core/records.ts';
import { needsHelp } from '../../learning/verdict.ts';
import { alert } from '../../ui/alert.ts';
import { nameInSentence } from '../../ui/animals.ts';
import { localDay } from '../../platform/clock.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { emit } from '../../ui/events.ts';
import { formatDay, plural } from '../../platform/language/format.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { readReport } from '../report/reports.ts';
import type { ParentServices } from '../services.ts';
import { reportTitle, sharedOverview } from '../share/link-view.ts';
import type { SharedReport } from '../share/link.ts';
import { csvButton } from '../save-button.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { UpkeepChange } from '../upkeep-change.ts';
import { classTable, classTableStyles } from './class-table.ts';
import './keep-report.ts';
import './paste-names.ts';
import { childRow, classAsCells, keptRow, sorted, type Order, type Row } from './rows.ts';

/**
 * All children and kept reports in one table.
 *
 * @fires show-child
 */
@customElement('class-tab')
export class ClassTab extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    classTableStyles,
    css`
      .card h2 {
        flex: 1 1 11em;
      }
      .card {
        padding-inline: min(var(--card-padding), 2.4vw);
      }
      .shared .panel {
        --dialog-width: 52em;
      }
      .scroller {
        width: 100%;
        min-height: 0;
        overflow-y: auto;
        text-align: start;
      }
      @media screen {
        .print-only {
          display: none;
        }
      }
      @media print {
        .card {
          padding: 0;
          border: 0;
          break-inside: auto;
        }
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;
  /** The code of a link that is waiting to be kept. */
  @property() offered?: string;

  @state() private order: Order = { column: 'standing', isReversed: false };
  @state() private opened?: SharedReport;

  @query('h2') private heading!: HTMLElement;

  private opener?: Element | null;
  private readonly change = new UpkeepChange(this);

  /** Whatever changes what is stored also has the family read again, which makes a new roster. */
  private readonly reading = new Task(this, {
    args: () => [this.family.roster] as const,
    task: async (): Promise<{ rows: Row[]; kept: KeptReport[] }> => {
      const [here, kept] = await Promise.all([
        Promise.all(this.family.children.map((child) => this.readRow(child))),
        this.services.upkeep.keptReports(),
      ]);
      const shared = kept.flatMap((each) => keptRow(each) ?? []);
      // On a device that only collects reports, the profile that the app made is nobody.
      const isSomeone = ({ name, verdict }: Row): boolean =>
        !!name || verdict.standing !== 'new' || here.length > 1 || shared.length === 0;
      return { rows: [...here.filter(isSomeone), ...shared], kept };
    },
  });

  private async readRow(child: Child): Promise<Row> {
    const records = await this.services.recordsOf(child.id);
    return childRow(child, (await readReport(records, child, this.family.device)).verdict);
  }

  private readonly open = ({ id, shared }: Row): void => {
    this.opener = this.shadowRoot?.activeElement;
    this.opened = shared;
    if (!shared) emit(this, 'show-child', id);
  };

  private readonly close = (): void => {
    this.opened = undefined;
    void this.updateComplete.then(() => (this.opener as HTMLElement | null)?.focus());
  };

  private askToRemove(report: SharedReport): void {
    this.opened = undefined;
    this.change.open(
      () => ({
        heading: msg(str`Remove the report on ${nameInSentence(report)}?`),
        warning: msg('Its link or a backup can bring it back.'),
        yes: msg('Yes, remove'),
        isDestructive: true,
        work: () => this.services.upkeep.removeReport(report.key),
      }),
      this.heading,
    );
  }

  private renderShared(report: SharedReport): TemplateResult {
    const content = html`
      <div class="scroller" tabindex="0">${sharedOverview(report)}</div>
      <div class="row">
        <button class="button danger" @click=${() => this.askToRemove(report)}>
          ${msg('Remove')}
        </button>
        <button class="button" autofocus @click=${this.close}>${msg('Close')}</button>
      </div>
    `;
    return html`<div class="shared">
      ${dialog({ heading: reportTitle(report), content, onDismiss: this.close })}
    </div>`;
  }

  private renderTable(unsorted: readonly Row[]): TemplateResult {
    const { order, family, services } = this;
    const rows = sorted(unsorted, order);
    const count = rows.filter(({ verdict }) => needsHelp(verdict)).length;
    return html`
      <section class="card">
        <div class="row">
          <h2 tabindex="-1">
            ${count === 0 ? msg('Nobody shows signs of needing help.') : plural(count, msg(str`${count} child needs help.`), msg(str`${count} children need help.`))}
          </h2>
          <p class="note print-only">${msg('Fanfare')}, ${formatDay(localDay())}</p>
          <div class="row screen-only">
            <button class="button" @click=${() => print()}>${printIcon} ${msg('Print')}</button>
            ${csvButton('class', () => classAsCells(rows))}
          </div>
        </div>
        ${classTable({ rows, order, onSort: (next) => (this.order = next), onOpen: this.open })}
        <div class="row screen-only">
          <paste-names .family=${family} .services=${services}></paste-names>
        </div>
      </section>
    `;
  }

  protected override render(): TemplateResult {
    const { reading, opened } = this;
    if (reading.status === TaskStatus.ERROR)
      return alert(
        msg(str`The games could not be read. ${storageCause(reading.error)}`),
        () => void reading.run(),
      );
    if (!reading.value) return html`<p class="note" role="status">${msg('Reading the games…')}</p>`;
    return html`
      <div class="stack">
        ${this.renderTable(reading.value.rows)}
        <keep-report
          class="screen-only"
          .family=${this.family}
          .services=${this.services}
          .kept=${reading.value.kept}
          .offered=${this.offered}
        ></keep-report>
      </div>
      ${opened ? this.renderShared(opened) : nothing} ${this.change.render()}
    `;
  }
}
