import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import shareIcon from 'icon:material-symbols/share';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Child } from '../../core/records.ts';
import type { Family } from '../../platform/storage/family.ts';
import type { Store } from '../../platform/storage/service.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { alert } from '../../ui/alert.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { scrollerStyles } from '../area-styles.ts';
import { readReport } from '../report/reports.ts';
import { smallChartOf } from '../report/skill-chart.ts';
import { switchButton, switchStyles } from '../switch.ts';
import { markedName } from './kept.ts';
import './link-box.ts';
import { reportTitle, sharedOverview } from './link-view.ts';
import { linkTo, MOST_CHILDREN, readLink, reportOf, type Summary } from './link.ts';

type Subject = readonly [Child, Summary];

/** Gives a parent a link to one child's report or to every child's, and shows what it holds. */
@customElement('share-report')
export class ShareReport extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    scrollerStyles,
    switchStyles,
    css`
      :host {
        display: contents;
      }
      .panel {
        --dialog-width: 52em;
      }
      .preview {
        padding: 8px;
        border-radius: var(--radius);
        background: var(--paper);
        font-size: 0.85em;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) summary!: Summary;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) recordsOf!: Store['recordsOf'];

  /** Missing while the dialog is closed. */
  @state() private madeAt?: number;
  @state() private hasName = false;
  @state() private hasEveryone = false;

  @query('.opener') private opener!: HTMLElement;

  /** Read as the dialog opens, so that the link changes with the switch and not after it. */
  private readonly everyone = new Task(this, {
    args: () => [this.madeAt] as const,
    task: ([madeAt]) => {
      const { children, device } = this.family;
      const read = async (child: Child): Promise<Subject> => {
        const report = await readReport(await this.recordsOf(child.id), child, device);
        return [child, { ...report, chart: smallChartOf(report.log, report.verdict) }];
      };
      return Promise.all(madeAt && this.isFamily ? children.map(read) : []);
    },
  });

  private get isFamily(): boolean {
    const { length } = this.family.children;
    return length > 1 && length <= MOST_CHILDREN;
  }

  private open(): void {
    this.madeAt = Date.now();
    this.hasName = this.hasEveryone = false;
  }

  private readonly close = (): void => {
    this.madeAt = undefined;
    void this.updateComplete.then(() => this.opener.focus());
  };

  private renderDialog(madeAt: number): TemplateResult {
    const { hasName, hasEveryone, everyone } = this;
    const all = everyone.value ?? [];
    const subjects = hasEveryone ? all : [[this.child, this.summary] as const];
    const made = subjects.map(([child, summary]) => reportOf(child, summary, hasName, madeAt));
    const link = linkTo(location.origin + location.pathname, ...made);
    // The preview is read back from the link, so that it shows just what will be sent.
    const read = readLink(link ?? '');
    const reports = typeof read === 'string' ? made : read.children.map(({ report }) => report);
    const [first, second] = reports;
    const switches = html`<div>
      ${all.length > 0 ? switchButton(msg('Include every child'), hasEveryone, (isOn) => (this.hasEveryone = isOn)) : nothing}
      ${subjects.some(([{ name }]) => name) ? switchButton(msg('Include the name'), hasName, (isOn) => (this.hasName = isOn)) : nothing}
      ${everyone.error ? alert(msg(str`The games could not be read. ${storageCause(everyone.error)}`), () => void everyone.run()) : nothing}
      <p class="note">
        ${msg('The link holds this summary. Anyone who has the link can read it, and no server sees it.')}
        ${first && !second && !first.name ? msg(str`A teacher sees it as “${markedName(first)}”.`) : nothing}
      </p>
    </div>`;
    return dialog({
      heading: msg('Share report'),
      onDismiss: this.close,
      content: html`
        <div class="scroller columns" tabindex="0" autofocus>
          ${link ? html`<link-box .link=${link}>${switches}</link-box>` : html`<div>${alert(msg('This site’s address is too long to fit into a link.'))} ${switches}</div>`}
          <div class="preview stack">
            <h3>${first && reportTitle(first)}</h3>
            ${reports.map(sharedOverview)}
          </div>
        </div>
        <button class="button" @click=${this.close}>${msg('Close')}</button>
      `,
    });
  }

  protected override render(): TemplateResult {
    return html`
      <button class="button opener" @click=${this.open}>${shareIcon} ${msg('Share report')}</button>
      ${this.madeAt === undefined ? nothing : this.renderDialog(this.madeAt)}
    `;
  }
}
