import { msg, str } from '@lit/localize';
import pause from 'icon:material-symbols/pause-rounded';
import stairs from 'icon:material-symbols/stairs-2-rounded';
import down from 'icon:material-symbols/trending-down-rounded';
import flat from 'icon:material-symbols/trending-flat-rounded';
import up from 'icon:material-symbols/trending-up-rounded';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { total } from '../../core/maths.ts';
import type { Animal } from '../../core/records.ts';
import { animalPicture } from '../../ui/animals.ts';
import { addDays, MINUTE_MS } from '../../core/days.ts';
import { formatDay, formatDuration } from '../../platform/language/format.ts';
import { base } from '../../ui/styles.ts';
import { gapAsNotes } from '../../listening/report/gaps.ts';
import { overviewStyles } from './overview-styles.ts';
import {
  actionInWords,
  directionName,
  figureInWords,
  levelInWords,
  levelName,
  skillName,
  verdictInWords,
} from './overview-words.ts';
import { daysPractised, type Overview } from './overview.ts';
import { playOnClick } from '../../listening/report/play-on-click.ts';
import { SKILL_PICTURES } from '../../listening/report/skill-picture.ts';
import {
  SKILL_IDS,
  TOP_LEVEL,
  type Assessment,
  type Direction,
  type SkillId,
} from '../../listening/report/skill.ts';

export const ARROWS: Partial<Record<Direction, TemplateResult>> = {
  better: up,
  climbing: stairs,
  steady: flat,
  stuck: pause,
  worse: down,
};

function skillRow(id: SkillId, assessment: Assessment, showsFigure: boolean): TemplateResult {
  const { level, direction } = assessment;
  const dot = (_: unknown, index: number): TemplateResult =>
    html`<i class=${index < level ? 'reached' : ''}></i>`;
  const dots = html`<span class="dots" role="img" aria-label=${levelName(level)}>
    ${Array.from({ length: TOP_LEVEL }, dot)}
  </span>`;
  return html`
    <li>
      ${SKILL_PICTURES[id]}
      <div class="lines">
        <b>${skillName(id)}</b>
        <p class="line">
          ${level > 0 ? html`${dots} <small class="level">${levelInWords(level)}</small>` : ''}
          <small class="direction ${direction}"
            >${ARROWS[direction]} ${directionName(direction)}</small
          >
        </p>
        ${showsFigure ? html`<small>${figureInWords(id, assessment)}</small>` : ''}
      </div>
    </li>
  `;
}

function weekCard(overview: Overview): TemplateResult {
  const { day, week, otherMinutes } = overview;
  const listening = formatDuration(total(week) * MINUTE_MS);
  const other = formatDuration(otherMinutes * MINUTE_MS);
  const cell = (minutes: number, index: number): TemplateResult =>
    html`<li class=${minutes > 0 ? 'practised' : ''}>
      ${formatDay(addDays(day, index + 1 - week.length), 'weekday')}
    </li>`;
  return html`
    <section class="week">
      <p>
        <b>${msg(str`This week: listening on ${daysPractised(overview)} of 7 days`)}</b>
        <small>${msg(str`Listening games ${listening}, other play ${other}`)}</small>
      </p>
      <ol aria-hidden="true">
        ${week.map(cell)}
      </ol>
    </section>
  `;
}

/**
 * The report's first screenful: one sentence, one thing to do, the five skills and the week.
 *
 * @slot - The button that does the one thing. A read-only report has none.
 * @fires notes
 */
@customElement('report-overview')
export class ReportOverview extends LitElement {
  static override styles = [base, overviewStyles];

  @property({ attribute: false }) overview!: Overview;
  /** As it stands in a sentence. */
  @property() name = '';
  @property() animal?: Animal;
  /** Offers the gaps to hear, in place of figures. The holder must then play the `notes` events. */
  @property({ type: Boolean }) canPlay = false;

  private renderGaps(): TemplateResult | undefined {
    const { skills, focus } = this.overview;
    const isDirection = skills.direction.now && (focus === 'direction' || !skills.difference.now);
    const { first, now } = isDirection ? skills.direction : skills.difference;
    if (!this.canPlay || !now) return undefined;
    const button = (text: string, name: string, cents: number): TemplateResult =>
      html`<button aria-label=${name} @click=${playOnClick(gapAsNotes(cents))}>
        ${speaker} ${text}
      </button>`;
    return html`
      <div class="gaps">
        <small>${isDirection ? msg('Smallest step up or down') : msg('Smallest gap heard')}</small>
        ${first && button(msg('At first'), msg('Hear the gap at first'), first)}
        ${button(msg('Now'), msg('Hear that gap now'), now)}
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { overview, animal } = this;
    return html`
      <section class="verdict">
        <header>
          ${animal && animalPicture(animal)}
          <h2>${verdictInWords(overview, this.name)}</h2>
        </header>
        <p>${actionInWords(overview)}</p>
        <slot></slot>
      </section>
      <section class="skills">
        <ul aria-label=${msg('Skills')}>
          ${SKILL_IDS.map((id) => skillRow(id, overview.skills[id], !this.canPlay))}
        </ul>
        ${this.renderGaps()}
      </section>
      ${weekCard(overview)}
    `;
  }
}
