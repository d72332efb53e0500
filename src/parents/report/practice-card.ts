import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { within, type Span } from '../../reporting/span.ts';
import { formatDay, formatDuration, formatNumber } from '../../ui/format.ts';
import '../../reporting/data-table.ts';
import type { TableData } from '../../reporting/data-table.ts';
import './practice-calendar.ts';
import type { History } from './history.ts';
import { practiceByDay } from './practice.ts';

export const gamesPlayed = (count: number): string => msg(str`Games played ${count}`);

/** With `isEverything`, the totals also count the games that have no believable date. */
export function practiceCard(history: History, span: Span, isEverything: boolean): TemplateResult {
  const plays = isEverything ? history.plays : within(span, history.plays);
  const days = practiceByDay(history.plays, span);
  const playedMs = (isEverything ? plays : [...days.values()]).reduce(
    (sum, each) => sum + each.playedMs,
    0,
  );
  const unfinished = plays.filter(({ outcome }) => outcome === 'abandoned').length;
  const data = (): TableData => ({
    columns: [msg('Date'), msg('Games'), msg('Time')],
    rows: [...days]
      .sort(([a], [b]) => b.localeCompare(a))
      .map(([day, practice]) => [
        formatDay(day),
        formatNumber(practice.games),
        formatDuration(practice.playedMs),
      ]),
  });
  return html`
    <section class="card">
      <h2>${msg('Practice')}</h2>
      <div class="figures">
        <p>${gamesPlayed(plays.length)}</p>
        <p>${msg(str`Time played ${formatDuration(playedMs)}`)}</p>
        <p>${msg(str`Days ${days.size}`)}</p>
      </div>
      ${unfinished > 0 ? html`<p class="note">${msg(str`Left unfinished: ${formatNumber(unfinished)} of those games.`)}</p>` : ''}
      <practice-calendar .days=${days} .from=${span.from} .to=${span.to}></practice-calendar>
      <data-table .label=${msg('Practice')} .data=${data}></data-table>
    </section>
  `;
}
