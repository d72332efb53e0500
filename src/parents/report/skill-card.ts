import { msg, str } from '@lit/localize';
import medal from 'icon:fluent-emoji-flat/sports-medal';
import { html, type TemplateResult } from 'lit';
import type { Child, Play } from '../../core/records.ts';
import type { GameSkill } from '../../games/skills.ts';
import { placeOn } from '../../learning/place.ts';
import { datedMarks } from '../../learning/verdict.ts';
import { showCertificate } from '../../host/certificate.ts';
import '../../listening/report/data-table.ts';
import type { Span } from '../../listening/report/span.ts';
import type { Report } from './reports.ts';
import { chartAsTable, pointsOf, skillChart } from './skill-chart.ts';
import { atFirst, skillIn, standingName } from './verdict-words.ts';

const quiet = <T extends Pick<Play, 'isNoisy'>>(plays: readonly T[]): T[] =>
  plays.filter(({ isNoisy }) => !isNoisy);

/** The ladder as a bar and in words. It shows what the game's map shows. */
function ladderPart(skill: GameSkill, { log, verdict }: Report, child: Child): unknown {
  const { ladder, entry } = skill;
  if (!ladder) return undefined;
  const { passed } = placeOn(ladder, log.marks[entry.id] ?? [], log.learner);
  const { step } = skillIn(verdict, entry.id);
  const [done, count] = [passed.filter(Boolean).length, passed.length];
  const name = step && skill.stepName?.(step - 1);
  const piece = (isPassed: boolean, index: number): TemplateResult =>
    html`<i class=${index + 1 === step ? 'here' : isPassed ? 'passed' : ''}></i>`;
  return html`
    <div class="steps" aria-hidden="true">${passed.map(piece)}</div>
    ${
      step
        ? html`<p>
            ${msg(str`Steps passed: ${done} of ${count}.`)}
            ${passed[step - 1] ? msg(str`Going back over step ${step} (${name}).`) : msg(str`Working on step ${step} (${name}).`)}
          </p>`
        : html`<p>${msg('The path is finished.')}</p>
            <button class="button" @click=${() => showCertificate(child, entry)}>
              ${medal} ${msg('Certificate')}
            </button>`
    }
  `;
}

function chartPart(
  { measure, entry, scale }: GameSkill,
  { log, verdict }: Report,
  span: Span,
): unknown {
  const points = pointsOf(log, entry.id, span);
  if (!measure || points.length === 0) return undefined;
  const [title, { unit }] = [measure.title(), measure];
  // One page has room for the charts of the ear, and the overview shows the lead's.
  const isPrinted = scale?.kind === 'gap' && entry.id !== verdict.lead;
  return html`<div class=${isPrinted ? '' : 'screen-only'}>
    <h4>${title}</h4>
    ${skillChart(title, unit, points, span)}
    <data-table .label=${title} .data=${() => chartAsTable(unit, points)}></data-table>
  </div>`;
}

export function skillCard(
  skill: GameSkill,
  report: Report,
  span: Span,
  child: Child,
): TemplateResult {
  const { id, needsMicrophone } = skill.entry;
  const { log, records } = report;
  const [title, verdict] = [skill.entry.title(), skillIn(report.verdict, id)];
  const { standing } = verdict;
  const whyOff = needsMicrophone
    ? msg(str`${title} needs the microphone, which you can allow under “Children”.`)
    : msg(str`${title} is hidden. You can show it under “Children”.`);
  const own = { verdict, span, learner: log.learner, plays: () => records.plays(id).then(quiet) };
  const body = (): unknown[] => [
    ladderPart(skill, report, child),
    chartPart(skill, report, span),
    skill.details?.({ ...own, marks: quiet(datedMarks(log, id)) }),
  ];
  return html`
    <section class="card skill">
      <header>
        ${skill.picture}
        <h3>${skill.name()}</h3>
        <span class="note">${title}</span>
      </header>
      <p class="note screen-only">${skill.about()}</p>
      ${standing === 'practising' ? '' : html`<p><b>${standingName(standing)}.</b> ${atFirst(skill, verdict)}</p>`}
      ${standing === 'off' ? html`<p class="screen-only">${whyOff}</p>` : ''}
      ${log.marks[id]?.length ? body() : ''}
    </section>
  `;
}
