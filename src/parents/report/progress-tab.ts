import { msg, str } from '@lit/localize';
import saveIcon from 'icon:material-symbols/download-rounded';
import printIcon from 'icon:material-symbols/print-rounded';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../../core/family.ts';
import type { Child } from '../../core/records.ts';
import { alert } from '../../ui/alert.ts';
import { REPORTS } from '../../games/reports.ts';
import type { Findings, Section } from '../../reporting/game-report.ts';
import { ladderSectionStyles } from '../../reporting/ladder-section.ts';
import { childName, nameInSentence } from '../../ui/animals.ts';
import { download } from '../../ui/download.ts';
import { signal } from '../../ui/events.ts';
import { formatDay } from '../../ui/format.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { gameRowStyles } from '../game-row.ts';
import type { LoadedGame } from '../games.ts';
import { calm } from '../styles.ts';
import { playsAsCsv } from './csv.ts';
import { foremost, type History } from './history.ts';
import { openingPeriod, periodName, PERIODS, spanOf, type Period } from './periods.ts';
import { practiceCard } from './practice-card.ts';
import { reportStyles } from './report-styles.ts';
import type { Report } from './reports.ts';
import { bestsCard, recentCard } from './score-cards.ts';
import {
  adviceCard,
  headlineCard,
  nothingYetCard,
  singingCard,
  wrongClockNote,
} from './summary-cards.ts';

const sectionCard = ({ title, content, isNarrow }: Section): TemplateResult => html`
  <section class="card ${isNarrow ? '' : 'wide'}">
    <h2>${title}</h2>
    ${content}
  </section>
`;

/**
 * One child's report: a plain sentence first, the charts second, and the numbers on request.
 *
 * @slot - A reminder, under the advice.
 * @fires notes
 * @fires retry
 */
@customElement('progress-tab')
export class ProgressTab extends LitElement {
  static override styles = [
    calm,
    gameRowStyles,
    reportStyles,
    ladderSectionStyles,
    ...[...REPORTS.values()].flatMap(({ styles }) => styles ?? []),
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) games: readonly LoadedGame[] = [];
  @property({ attribute: false }) report!: Promise<Report>;

  /** The last report stays on show while a newer one is read. */
  @state() private shown?: Report;
  @state() private failure?: string;
  @state() private pickedPeriod?: Period;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('report')) return;
    const { report } = this;
    report.then(
      (read) => report === this.report && ([this.shown, this.failure] = [read, undefined]),
      (error: unknown) => report === this.report && (this.failure = storageCause(error)),
    );
  }

  private exportCsv(history: History): void {
    const text = playsAsCsv(history, childName(this.child), this.games);
    download(
      new File([text], `fanfare-${this.child.animal}-${history.today}.csv`, { type: 'text/csv' }),
    );
  }

  private renderToolbar(history: History, shown: Period): TemplateResult {
    const pick = (period: Period): TemplateResult =>
      html`<button
        class="button"
        aria-pressed=${period === shown}
        @click=${() => (this.pickedPeriod = period)}
      >
        ${periodName(period)}
      </button>`;
    return html`
      <div class="row toolbar screen-only">
        <div class="periods" role="group" aria-label=${msg('Period')}>${PERIODS.map(pick)}</div>
        <div class="row">
          <button class="button" @click=${() => print()}>${printIcon} ${msg('Print')}</button>
          <button class="button" @click=${() => this.exportCsv(history)}>
            ${saveIcon} ${msg('Export CSV')}
          </button>
        </div>
      </div>
    `;
  }

  private renderAdvice(history: History): TemplateResult {
    const handOver = (): void => this.family.actions.changeDevice({ childId: this.child.id });
    const advice = foremost(history, (game) => game.advice?.());
    const singing = foremost(history, (game) => game.singingGame?.());
    return html`
      <div class="columns">
        ${advice && adviceCard(advice, handOver)} ${singing && singingCard(singing)}
      </div>
      <slot></slot>
    `;
  }

  /** The sections of the game that gave the headline come before the advice, to bear it out. */
  private renderReport({ history, bests }: Report, first: Findings | undefined): TemplateResult {
    const { games } = this;
    const period = this.pickedPeriod ?? openingPeriod(history);
    const span = spanOf(period, history);
    const sectionsOf = (findings: readonly Findings[]): TemplateResult => {
      const sections = findings.flatMap((game) => game.sections?.(span) ?? []);
      return html`<div class="columns" ?hidden=${sections.length === 0}>
        ${sections.map(sectionCard)}
      </div>`;
    };
    return html`
      <p class="note print-only">
        ${msg(str`Fanfare, from ${formatDay(span.from)} to ${formatDay(span.to)}`)}
      </p>
      ${this.renderToolbar(history, period)} ${sectionsOf(first ? [first] : [])}
      ${this.renderAdvice(history)} ${sectionsOf(history.findings.filter((game) => game !== first))}
      ${practiceCard(history, span, period === 'all')}
      <div class="columns">${recentCard(history, games)} ${bestsCard(history, bests, games)}</div>
      <p class="note small-print">
        ${msg('This is a game, not a hearing test. The method was checked on simulated listeners only, so real children are measured less exactly, and better attention can look like a better ear. There are no dependable figures to compare children by age.')}
      </p>
    `;
  }

  protected override render(): TemplateResult {
    const { shown } = this;
    if (this.failure)
      return alert(msg(str`The games could not be read. ${this.failure}`), () =>
        signal(this, 'retry'),
      );
    if (!shown) return html`<p class="note" role="status">${msg('Reading the games…')}</p>`;
    const { history } = shown;
    const headline = foremost(history, (game) => game.headline?.(nameInSentence(this.child)));
    return html`
      <div class="stack">
        ${headline && headlineCard(headline, this.child.animal)} ${wrongClockNote(history)}
        ${history.plays.length > 0 ? this.renderReport(shown, headline?.source) : html`${nothingYetCard()} ${this.renderAdvice(history)}`}
      </div>
    `;
  }
}
