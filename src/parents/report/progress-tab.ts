import { msg, str } from '@lit/localize';
import saveIcon from 'icon:material-symbols/download-rounded';
import printIcon from 'icon:material-symbols/print-rounded';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../../core/family.ts';
import type { Best, Child } from '../../core/records.ts';
import { animalPicture, childName, nameInSentence } from '../../ui/animals.ts';
import { download } from '../../ui/download.ts';
import { emit } from '../../ui/events.ts';
import { formatDay } from '../../ui/format.ts';
import { tableStyles } from '../charts/data-table.ts';
import type { ParentServices } from '../services.ts';
import { calm } from '../styles.ts';
import { nextGame, singingGame } from './advice.ts';
import { playsAsCsv } from './csv.ts';
import { gapAsNotes } from './gaps.ts';
import { headlineOf } from './headline.ts';
import { hearingCard } from './hearing-card.ts';
import type { History } from './history.ts';
import { pairsCard } from './pairs-card.ts';
import { pathCard } from './path-card.ts';
import { openingPeriod, periodName, PERIODS, spanOf, type Period } from './periods.ts';
import { gamesPlayed, practiceCard } from './practice-card.ts';
import { reportStyles } from './report-styles.ts';
import { bestsCard, recentCard } from './score-cards.ts';

/**
 * One child's report: a plain sentence first, the charts second, and the numbers on request.
 *
 * @slot - A reminder, between the summary and the charts.
 * @fires notes
 */
@customElement('progress-tab')
export class ProgressTab extends LitElement {
  static override styles = [calm, tableStyles, reportStyles];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  @state() private history?: History;
  @state() private bests: readonly Best[] = [];
  @state() private period: Period = 'months';

  protected override firstUpdated(): void {
    void this.read();
  }

  private async read(): Promise<void> {
    const { history, bests } = await this.services.reports.of(this.child.id);
    this.bests = bests;
    this.history = history;
    this.period = openingPeriod(history);
  }

  private exportCsv(history: History): void {
    const text = playsAsCsv(history, childName(this.child), this.services.games);
    download(
      new File([text], `fanfare-${this.child.animal}-${history.today}.csv`, { type: 'text/csv' }),
    );
  }

  private renderHeadline(history: History): TemplateResult {
    const { sentence, details, gapCents } = headlineOf(history, nameInSentence(this.child));
    return html`
      <section class="card headline">
        ${animalPicture(this.child.animal)}
        <h2>${sentence}</h2>
        <p>${details.join(' ')}</p>
        ${
          gapCents === undefined
            ? nothing
            : html`<button class="button" @click=${() => emit(this, 'notes', gapAsNotes(gapCents))}>
                ${speaker} ${msg('Hear that gap')}
              </button>`
        }
      </section>
    `;
  }

  private renderToolbar(history: History): TemplateResult {
    const pick = (period: Period): TemplateResult =>
      html`<button
        class="button"
        aria-pressed=${period === this.period}
        @click=${() => (this.period = period)}
      >
        ${periodName(period)}
      </button>`;
    return html`
      <div class="row toolbar screen-only">
        <div class="row" role="group" aria-label=${msg('Period')}>${PERIODS.map(pick)}</div>
        <div class="row">
          <button class="button" @click=${() => print()}>${printIcon} ${msg('Print')}</button>
          <button class="button" @click=${() => this.exportCsv(history)}>
            ${saveIcon} ${msg('Export CSV')}
          </button>
        </div>
      </div>
    `;
  }

  private renderNextGame(history: History): TemplateResult {
    const { route, label, reason } = nextGame(history);
    const handOver = (): void => this.family.actions.changeDevice({ childId: this.child.id });
    return html`
      <section class="card next">
        <div>
          <h2>${msg('Try next')}</h2>
          <p>${reason}</p>
        </div>
        <a class="button main" href=${route} @click=${handOver}>${label}</a>
      </section>
    `;
  }

  private renderSingingGame(history: History): TemplateResult {
    const { title, how } = singingGame(history);
    return html`
      <section class="card">
        <h2>${msg(str`Sing together: ${title}`)}</h2>
        <p>${how}</p>
      </section>
    `;
  }

  private renderNothingYet(history: History): TemplateResult {
    return html`
      <section class="card">
        <h2>${msg('What will appear here')}</h2>
        <p>
          ${msg('The smallest difference between two notes that your child can hear, and how it changes. How Pitch Pairs is going, which notes get mixed up, and a calendar of practice.')}
        </p>
        <p>
          ${msg('To begin, let them play a few games of Pitch Pairs, and then one of Odd Note.')}
        </p>
        <div class="figures">
          <p>${gamesPlayed(0)}</p>
        </div>
      </section>
      ${this.renderSingingGame(history)}
    `;
  }

  private renderReport(history: History): TemplateResult {
    const { games } = this.services;
    const span = spanOf(this.period, history);
    return html`
      <p class="note print-only">
        ${msg(str`Fanfare, from ${formatDay(span.from)} to ${formatDay(span.to)}`)}
      </p>
      ${this.renderToolbar(history)}
      <div class="cards">
        ${hearingCard(history, span)} ${pairsCard(history, span, games)} ${pathCard(history, games)}
        ${practiceCard(history, span)} ${recentCard(history, games)}
        ${bestsCard(history, this.bests, games)}
      </div>
      ${this.renderSingingGame(history)}
      <p class="note">
        ${msg('This is a game, not a hearing test. The method was checked on simulated listeners only, so real children are measured less exactly, and better attention can look like a better ear. There are no dependable figures to compare children by age.')}
      </p>
    `;
  }

  protected override render(): TemplateResult {
    const { history } = this;
    if (!history) return html`<p class="note" role="status">${msg('Reading the games…')}</p>`;
    return html`
      <div class="stack">
        ${this.renderHeadline(history)} ${this.renderNextGame(history)} <slot></slot>
        ${history.plays.length > 0 ? this.renderReport(history) : this.renderNothingYet(history)}
      </div>
    `;
  }
}
