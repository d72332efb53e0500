import { msg, str } from '@lit/localize';
import medal from 'icon:fluent-emoji-flat/sports-medal';
import { html, type TemplateResult } from 'lit';
import type { Child } from '../../core/records.ts';
import { COURSES } from '../../games/courses.ts';
import { REPORTS } from '../../games/reports.ts';
import { skillName } from './overview-words.ts';
import { skillLog } from './overview.ts';
import { SKILL_PICTURES } from '../../listening/report/skill-picture.ts';
import type { SkillId } from '../../listening/report/skill.ts';
import type { Span } from '../../listening/report/span.ts';
import { showCertificate } from '../../listening/map/certificate.ts';
import { gameOf } from './advice.ts';
import type { Report } from './reports.ts';

/** A skill's own section, which its game fills. */
export function skillCard(
  id: SkillId,
  { log, overview, records }: Report,
  span: Span,
  child: Child,
): TemplateResult | undefined {
  const game = gameOf(id);
  const report = game && REPORTS.get(game.id);
  if (!report) return undefined;
  const assessment = overview.skills[id];
  const own = { ...skillLog(log, game.id), assessment, span, plays: () => records.plays(game.id) };
  const title = game.title();
  const whyOff = game.needsMicrophone
    ? msg(str`${title} needs the microphone, which you can allow under “Children”.`)
    : msg(str`${title} is hidden. You can show it under “Children”.`);
  const isOff = assessment.direction === 'off';
  const isPlayed = own.marks.length > 0;
  const isFinished = COURSES.get(game.id)?.ladder?.place(own.marks, own.learner).finished;
  return html`
    <section class="card skill">
      <header>
        ${SKILL_PICTURES[id]}
        <h2>${skillName(id)}</h2>
        <span class="note">${title}</span>
      </header>
      <p class="note ${isPlayed ? 'screen-only' : ''}">${report.about()}</p>
      ${isOff ? html`<p class="screen-only">${whyOff}</p>` : ''}
      ${isPlayed ? report.section(own) : isOff ? '' : html`<p>${msg('Not played yet')}</p>`}
      ${isFinished ? html`<button class="button" @click=${() => showCertificate(child, game)}>${medal} ${msg('Certificate')}</button>` : ''}
    </section>
  `;
}
