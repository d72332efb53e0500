import { msg, str } from '@lit/localize';
import { Task, TaskStatus } from '@lit/task';
import printIcon from 'icon:material-symbols/print-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import type { Child } from '../../core/records.ts';
import { needsHelp } from '../../learning/verdict.ts';
import { alert } from '../../ui/alert.ts';
import { localDay } from '../../platform/clock.ts';
import { emit } from '../../ui/events.ts';
import { formatDay, plural } from '../../platform/language/format.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { readReport } from '../report/reports.ts';
import type { ParentServices } from '../services.ts';
import '../practice/set-practice.ts';
import { readKept } from '../share/kept.ts';
import { csvButton } from '../save-button.ts';
import { calm } from '../../ui/calm.ts';
import { classTableStyles } from './class-table-styles.ts';
import { classTable } from './class-table.ts';
import '../children/guest-button.ts';
import './class-settings.ts';
import './share-class.ts';
import './keep-report.ts';
import './paste-names.ts';
import { classAsCells, rowsOf, sorted, type Order, type Row } from './rows.ts';

/**
 * All children and kept reports in one table.
 *
 * @fires show-child
 */
@customElement('class-tab')
export class ClassTab extends LitElement {
  static override styles = [
    calm,
    classTableStyles,
    css`
      .card h2 {
        flex: 1 1 11em;
      }
      .card {
        padding-inline: min(var(--card-padding), 2.4vw);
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

  @state() private order: Order = { column: 'standing', isReversed: false };

  /** Whatever changes what is stored also has the family read again, which makes a new roster. */
  private readonly reading = new Task(this, {
    args: () => [this.family.roster] as const,
    task: async (): Promise<Row[]> => {
      const { family } = this;
      const [here, stored] = await Promise.all([
        Promise.all(family.children.map((child) => this.readRow(child))),
        this.services.upkeep.keptReports(),
      ]);
      // On a device that only collects reports, the profile that the app made is nobody.
      const isNobody =
        here.length === 1 &&
        !here[0]?.name &&
        here[0]?.verdict.standing === 'new' &&
        stored.length > 0;
      const kept = readKept(stored, family, isNobody ? [] : family.children);
      return rowsOf(isNobody && kept.every(({ pupil }) => !pupil) ? [] : here, kept);
    },
  });

  private async readRow(child: Child): Promise<Row> {
    const records = await this.services.recordsOf(child.id);
    const { verdict, practice } = await readReport(records, child, this.family.device);
    return { ...child, verdict, practice };
  }

  private renderTable(unsorted: readonly Row[]): TemplateResult {
    const { order, family, services } = this;
    const rows = sorted(unsorted, order);
    const count = rows.filter(({ verdict }) => needsHelp(verdict)).length;
    return html`
      <section class="card">
        <div class="row">
          <h2>
            ${count === 0 ? msg('Nobody shows signs of needing help.') : plural(count, msg(str`${count} child needs help.`), msg(str`${count} children need help.`))}
          </h2>
          <p class="note print-only">${msg('Fanfare')}, ${formatDay(localDay())}</p>
          <div class="row screen-only">
            <set-practice .services=${services}></set-practice>
            <button class="button" @click=${() => print()}>${printIcon} ${msg('Print')}</button>
            ${csvButton('class', () => classAsCells(rows))}
          </div>
        </div>
        ${classTable({ rows, order, onSort: (next) => (this.order = next), onOpen: ({ id }) => emit(this, 'show-child', id) })}
        <div class="row screen-only">
          <paste-names .family=${family} .services=${services}></paste-names>
          <share-class .family=${family}></share-class>
          <guest-button .family=${family}></guest-button>
        </div>
      </section>
    `;
  }

  protected override render(): TemplateResult {
    const { reading } = this;
    if (reading.status === TaskStatus.ERROR)
      return alert(
        msg(str`The games could not be read. ${storageCause(reading.error)}`),
        () => void reading.run(),
      );
    if (!reading.value) return html`<p class="note" role="status">${msg('Reading the games…')}</p>`;
    return html`
      <div class="stack">
        ${this.renderTable(reading.value)}
        <class-settings
          class="screen-only"
          .family=${this.family}
          .services=${this.services}
        ></class-settings>
        <keep-report hasForm .family=${this.family} .services=${this.services}></keep-report>
      </div>
    `;
  }
}
