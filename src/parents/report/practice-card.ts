import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import '../../listening/report/data-table.ts';
import type { TableData } from '../../listening/report/data-table.ts';
import type { ChildLog } from './overview.ts';
import type { Span } from '../../listening/report/span.ts';
import { formatDay, formatDuration, formatNumber } from '../../platform/language/format.ts';
import './practice-calendar.ts';
import { practiceByDay, type Practice } from './practice.ts';

/** With `isEverything`, the totals also count the games that have no believable date. */
export function practiceCard(log: ChildLog, span: Span, isEverything: boolean): TemplateResult {
  const days = practiceByDay(log, span);
  const counted = [...(isEverything ? practiceByDay(log) : days).values()];
  const total = (what: keyof Practice): number => counted.reduce((sum, day) => sum + day[what], 0);
  const listening = new Map(
    [...days].flatMap(([day, { listeningMs }]) => (listeningMs > 0 ? [[day, listeningMs]] : [])),
  );
  const [listeningMs, unfinished] = [total('listeningMs'), total('unfinished')];
  const data = (): TableData => ({
    columns: [msg('Date'), msg('Games'), msg('Listening'), msg('Other play')],
    rows: [...days]
      .sort(([a], [b]) => b.localeCompare(a))
      .map(([day, practice]) => [
        formatDay(day),
        formatNumber(practice.games),
        formatDuration(practice.listeningMs),
        formatDuration(practice.otherMs),
      ]),
  });
  return html`
    <section class="card practice">
      <h2>${msg('Practice')}</h2>
      <ul class="figures">
        <li>${msg(str`Games played ${total('games')}`)}</li>
        <li>${msg(str`Time played ${formatDuration(listeningMs + total('otherMs'))}`)}</li>
        <li>${msg(str`Listening games ${formatDuration(listeningMs)}`)}</li>
        <li>${msg(str`Days of listening ${listening.size}`)}</li>
      </ul>
      ${unfinished > 0 ? html`<p class="note screen-only">${msg(str`Left unfinished: ${formatNumber(unfinished)} of those games.`)}</p>` : ''}
      <practice-calendar .days=${listening} .from=${span.from} .to=${span.to}></practice-calendar>
      <data-table .label=${msg('Practice')} .data=${data}></data-table>
    </section>
  `;
}
