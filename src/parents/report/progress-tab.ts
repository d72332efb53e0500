import { msg, str } from '@lit/localize';
import printIcon from 'icon:material-symbols/print-rounded';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import type { Child } from '../../core/records.ts';
import { SKILLS } from '../../games/skills.ts';
import './overview-view.ts';
import { isUnderWay, PRACTICE } from '../../learning/practice.ts';
import type { Store } from '../../platform/storage/service.ts';
import { lastRealDay, type ChildLog, type Verdict } from '../../learning/verdict.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { alert } from '../../ui/alert.ts';
import { nameInSentence } from '../../ui/animals.ts';
import { FIRST_GRADE } from '../../ui/destinations.ts';
import { signal } from '../../ui/events.ts';
import { formatDay, formatNumber } from '../../platform/language/format.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { gameRowStyles } from '../game-row.ts';
import type { LoadedGame } from '../games.ts';
import '../share/share-report.ts';
import { calm } from '../../ui/calm.ts';
import { adviceFor, type Advice } from './advice.ts';
import { gameOfTheWeek } from './games-for-two.ts';
import { csvButton } from '../save-button.ts';
import { readCells } from './csv.ts';
import { openingPeriod, periodName, PERIODS, spanOf, type Period } from './periods.ts';
import { practiceCard } from './practice-card.ts';
import { reportStyles } from './report-styles.ts';
import { type Report } from './reports.ts';
import { bestsCard, recentCard } from './score-cards.ts';
import { skillCard } from './skill-card.ts';
import { smallChartOf, type EarPoint } from './skill-chart.ts';

type Shown = Report & { readonly chart: readonly EarPoint[] };

function wrongClockNote({ marks, today }: ChildLog): TemplateResult | undefined {
  const lastDay = lastRealDay(today);
  const { length } = Object.values(marks).flatMap((own = []) =>
    own.filter(({ day }) => day > lastDay),
  );
  if (length === 0) return undefined;
  const count = formatNumber(length);
  return html`<p class="note small-print screen-only">
    ${msg(str`Games dated in the future: ${count}. This device’s clock is or was wrong. They are left out of whatever goes by date, and still count for steps, best scores, the totals under “Everything” and the CSV.`)}
  </p>`;
}

function gameForTwo(verdict: Verdict): TemplateResult {
  const [title, how] = gameOfTheWeek(verdict) ?? [];
  return html`
    <h3>${msg(str`This week’s game for two: ${title}`)}</h3>
    <p>${how}</p>
    <p class="note">${msg('Two minutes, away from the screen.')}</p>
  `;
}

/**
 * One child's report: the overview first, each skill's section second, and the numbers on request.
 *
 * @slot - A reminder, under the overview.
 * @fires notes
 * @fires retry
 */
@customElement('progress-tab')
export class ProgressTab extends LitElement {
  static override styles = [
    calm,
    gameRowStyles,
    reportStyles,
    ...[...SKILLS.values()].flatMap(({ styles }) => styles ?? []),
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) games: readonly LoadedGame[] = [];
  @property({ attribute: false }) recordsOf!: Store['recordsOf'];
  @property({ attribute: false }) report!: Promise<Report>;

  /** The last report stays on show while a newer one is read. */
  @state() private shown?: Shown;
  /** What lies below the overview is drawn a frame later, and so never holds it up. */
  @state() private isWhole = false;
  @state() private failure?: string;
  @state() private pickedPeriod?: Period;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('report')) void this.show(this.report);
  }

  private async show(report: Promise<Report>): Promise<void> {
    try {
      const read = await report;
      if (report !== this.report) return;
      [this.shown, this.failure] = [
        { ...read, chart: smallChartOf(read.log, read.verdict) },
        undefined,
      ];
      await afterPaint();
      this.isWhole = true;
    } catch (error) {
      if (report === this.report) this.failure = storageCause(error);
    }
  }

  private handOver(): void {
    this.family.actions.changeDevice({ childId: this.child.id });
  }

  private renderFirstGrade(): TemplateResult {
    return html`<section class="card screen-only">
      <h3>${FIRST_GRADE.title()}</h3>
      <p>
        ${msg('Five minutes in the manner of a first aural test: the pulse, echoes, a change and questions on a piece. There is no mark.')}
      </p>
      <div class="row">
        <a class="button" href="#/${FIRST_GRADE.id}" @click=${this.handOver}
          >${FIRST_GRADE.title()}</a
        >
      </div>
    </section>`;
  }

  private renderOverview(
    { verdict, chart, practice, records }: Shown,
    { words, button }: Advice,
  ): TemplateResult {
    const { child } = this;
    const dropPractice = (): Promise<void> =>
      records.saveSettings(PRACTICE, {}).then(() => this.family.actions.reload());
    return html`
      <report-overview
        canPlay
        .verdict=${verdict}
        .chart=${chart}
        .practice=${practice}
        .name=${nameInSentence(child)}
        .animal=${child.animal}
      >
        <div class="screen-only">
          <p>${words}</p>
          ${button ? html`<a class="button main" href=${button.route} @click=${this.handOver}>${button.label}</a>` : gameForTwo(verdict)}
        </div>
        ${practice && isUnderWay(practice, verdict.day) ? html`<div slot="practice" class="screen-only"><button class="button" @click=${dropPractice}>${msg('Remove from Today')}</button></div>` : ''}
      </report-overview>
    `;
  }

  private renderSections(report: Shown, { button }: Advice): TemplateResult {
    const { child } = this;
    const { log, verdict, records } = report;
    const period = this.pickedPeriod ?? openingPeriod(log);
    const span = spanOf(period, log);
    const pick = (each: Period): TemplateResult =>
      html`<button
        class="button"
        aria-pressed=${each === period}
        @click=${() => (this.pickedPeriod = each)}
      >
        ${periodName(each)}
      </button>`;
    return html`
      ${button && html`<section class="card screen-only">${gameForTwo(verdict)}</section>`}
      ${wrongClockNote(log)}
      <slot></slot>
      <div class="row toolbar screen-only">
        <share-report
          .child=${child}
          .summary=${report}
          .family=${this.family}
          .recordsOf=${this.recordsOf}
        ></share-report>
        <button class="button" @click=${() => print()}>${printIcon} ${msg('Print')}</button>
        ${csvButton(child.animal, () => readCells(records, child, this.games))}
        <p class="note">${msg('The CSV holds every game played, whatever the period below.')}</p>
      </div>
      <div class="periods screen-only" role="group" aria-label=${msg('Period')}>
        ${PERIODS.map(pick)}
      </div>
      <div class="columns sections">
        ${[...SKILLS.values()].map((skill) => skillCard(skill, report, span, child))}
        ${practiceCard(log, span, period)} ${this.renderFirstGrade()}
      </div>
      <div class="columns screen-only" ?hidden=${Object.keys(log.marks).length === 0}>
        ${recentCard(log, this.games)} ${bestsCard(log, this.games)}
      </div>
      <p class="note small-print">
        <b class="print-only"
          >${msg(str`Fanfare, from ${formatDay(span.from)} to ${formatDay(span.to)}`)}</b
        >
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
    const advice = adviceFor(shown, { ...this.family, current: this.child });
    return html`
      <div class="stack">
        ${this.renderOverview(shown, advice)}
        ${this.isWhole ? this.renderSections(shown, advice) : ''}
      </div>
    `;
  }
}
