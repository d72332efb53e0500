import { msg, str } from '@lit/localize';
import down from 'icon:material-symbols/trending-down-rounded';
import guess from 'icon:material-symbols/question-mark-rounded';
import up from 'icon:material-symbols/trending-up-rounded';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { addDays } from '../../core/days.ts';
import type { Animal } from '../../core/records.ts';
import { SKILLS, type GameSkill } from '../../games/skills.ts';
import type { PracticeResult } from '../../learning/practice.ts';
import { needsHelp, TOP_LEVEL, type SkillVerdict, type Verdict } from '../../learning/verdict.ts';
import { playOnClick } from '../../listening/report/play-on-click.ts';
import { songTitle } from '../../listening/songs.ts';
import { SONG_IDS } from '../../music/songs/songs.ts';
import { formatDay, formatDuration, plural } from '../../platform/language/format.ts';
import { animalPicture } from '../../ui/animals.ts';
import { base } from '../../ui/styles.ts';
import { doneInWords, exerciseName, gameName, partInWords } from '../practice/words.ts';
import { overviewStyles } from './overview-styles.ts';
import { skillChart, type EarPoint } from './skill-chart.ts';
import {
  headlineOf,
  leadOf,
  levelName,
  noisyInWords,
  reasonOf,
  skillIn,
  skillInWords,
  standingName,
} from './verdict-words.ts';

const CHART_HEIGHT = 120;

export const SIGNS = new Map<SkillVerdict['standing'], TemplateResult>([
  ['better', up],
  ['worse', down],
  ['guessing', guess],
]);

function learntPart({ learnt }: Verdict): TemplateResult | undefined {
  const { since, days, steps, songs } = learnt;
  const song = SONG_IDS.find((id) => id === learnt.lastSong);
  const facts = [
    days && plural(days, msg(str`${days} day of practice`), msg(str`${days} days of practice`)),
    steps &&
      plural(steps, msg(str`${steps} game step passed`), msg(str`${steps} game steps passed`)),
    songs && plural(songs, msg(str`${songs} song learnt`), msg(str`${songs} songs learnt`)),
    song && msg(str`Newest song: ${songTitle(song)}`),
  ].filter(Boolean);
  if (facts.length === 0) return undefined;
  return html`<div class="part">
    <h3>${since ? msg(str`Since ${formatDay(since)}`) : msg('So far')}</h3>
    <ul class="facts">
      ${facts.map((fact) => html`<li>${fact}</li>`)}
    </ul>
  </div>`;
}

function skillRow(skill: GameSkill, verdict: SkillVerdict): TemplateResult {
  const { level, standing } = verdict;
  const words = skillInWords(skill, verdict);
  const dot = (_: unknown, index: number): TemplateResult =>
    html`<i class=${index < level ? 'reached' : ''}></i>`;
  return html`
    <li>
      ${skill.picture}
      <div class="lines">
        <p class="line">
          <b>${skill.name()}</b>
          ${level > 0 ? html`<span class="dots" role="img" aria-label=${levelName(level)}>${Array.from({ length: TOP_LEVEL }, dot)}</span>` : ''}
        </p>
        <p class="line">
          <small>${words}</small>
          ${standing === 'practising' && words ? '' : html`<small class="standing ${standing}">${SIGNS.get(standing)} ${standingName(standing)}</small>`}
        </p>
      </div>
    </li>
  `;
}

function weekCard({ day, week }: Verdict): TemplateResult {
  const listening = formatDuration(week.listeningSeconds * 1000);
  const other = formatDuration(week.otherSeconds * 1000);
  const cell = (isPractised: boolean, index: number): TemplateResult =>
    html`<li class=${isPractised ? 'practised' : ''}>
      ${formatDay(addDays(day, index + 1 - week.days.length), 'weekday')}
    </li>`;
  return html`
    <section class="week">
      <p>
        <b>${msg(str`Listening on ${week.days.filter(Boolean).length} of the last 7 days`)}</b>
        <small>${msg(str`Listening games ${listening}, other play ${other}`)}</small>
      </p>
      <ol aria-hidden="true">
        ${week.days.map(cell)}
      </ol>
    </section>
  `;
}

const practiceCard = (practice: PracticeResult): TemplateResult => html`
  <section class="practice">
    <div class="line">
      <h3>${msg(str`Practice set on ${formatDay(practice.from, 'day')}`)}</h3>
      <b>${doneInWords(practice)}</b>
    </div>
    <ul>
      ${practice.parts.map(
        (result) =>
          html`<li class="line">
            <p>${gameName(result.part)} <small>${exerciseName(result.part)}</small></p>
            <span>${partInWords(result)}</span>
          </li>`,
      )}
    </ul>
    <slot name="practice"></slot>
  </section>
`;

/**
 * The top of a report: where the child is, what they have learnt, one chart, the skills and the week.
 *
 * @slot - The one thing to do. A shared report has none.
 * @slot practice - What can be done about the set practice.
 * @fires notes
 */
@customElement('report-overview')
export class ReportOverview extends LitElement {
  static override styles = [base, overviewStyles];

  @property({ attribute: false }) verdict!: Verdict;
  @property({ attribute: false }) chart: readonly EarPoint[] = [];
  @property({ attribute: false }) practice?: PracticeResult;
  /** As it stands in a sentence. */
  @property() name = '';
  @property() animal?: Animal;
  /** Offers the gaps to hear. The holder must then play the `notes` events. */
  @property({ type: Boolean }) canPlay = false;

  private renderEar(): TemplateResult | undefined {
    const { verdict, chart } = this;
    const [from, to] = [chart[0]?.day, chart.at(-1)?.day];
    const measure = leadOf(verdict)?.measure;
    const { first, now } = skillIn(verdict, verdict.lead ?? '');
    if (!measure || !from || !to) return undefined;
    const button = (text: string, name: string, figure?: number): unknown => {
      const notes = this.canPlay && figure ? measure.unit.asNotes?.(figure) : undefined;
      return (
        notes &&
        html`<button aria-label=${name} @click=${playOnClick(notes)}>${speaker} ${text}</button>`
      );
    };
    return html`
      <section class="ear">
        <div class="line">
          <h3>${measure.title()}</h3>
          ${button(msg('At first'), msg('Hear the gap at first'), first)}
          ${button(first ? msg('Now') : msg('Hear that gap'), msg('Hear that gap now'), now)}
        </div>
        ${skillChart(measure.title(), measure.unit, chart, { from, to }, CHART_HEIGHT)}
        <small>
          ${msg('Higher is finer. The band is the likely range, and small ups and downs mean nothing. A key is the step from one piano key to the next, black or white.')}
        </small>
      </section>
    `;
  }

  protected override render(): TemplateResult {
    const { verdict, animal } = this;
    return html`
      <div class="column">
        <section class=${needsHelp(verdict) ? 'verdict help' : 'verdict'}>
          <header>
            ${animal && animalPicture(animal)}
            <h2>${headlineOf(verdict, this.name)}</h2>
          </header>
          <p>${reasonOf(verdict)}</p>
          ${learntPart(verdict)}
          <slot>${verdict.isNoisy && html`<p>${noisyInWords()}</p>`}</slot>
        </section>
        ${this.practice && practiceCard(this.practice)} ${this.renderEar()}
      </div>
      <div class="column">
        <section class="skills">
          <ul aria-label=${msg('Skills')}>
            ${[...SKILLS].map(([game, skill]) => skillRow(skill, skillIn(verdict, game)))}
          </ul>
          ${Object.values(verdict.skills).some((skill) => skill?.level) ? html`<small>${msg('The dots mark the way through Fanfare. They compare with no other child.')}</small>` : ''}
        </section>
        ${weekCard(verdict)}
      </div>
    `;
  }
}
