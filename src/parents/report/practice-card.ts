import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { MINUTE_MS } from '../../core/days.ts';
import { total } from '../../core/maths.ts';
import { SKILLS } from '../../games/skills.ts';
import { timePlayed, type ChildLog } from '../../learning/verdict.ts';
import '../../listening/report/data-table.ts';
import type { TableData } from '../../listening/report/data-table.ts';
import type { Span } from '../../listening/report/span.ts';
import { formatDay, formatDuration, formatNumber } from '../../platform/language/format.ts';
import { daysPlayed, periodName, type Period } from './periods.ts';
import './practice-calendar.ts';

/** Two times as they are shown, added up, so that a parent's own sum comes out the same. */
function sumAsShown(times: readonly number[]): string {
  const minutes = total(times.map((ms) => Math.round(ms / MINUTE_MS)));
  return formatDuration(minutes * MINUTE_MS || Math.max(...times));
}

/**
 * A game counts on the day that it began, and its time on the days that it was spent. Under
 * “Everything”, the totals also count the games that have no believable date.
 */
export function practiceCard(log: ChildLog, span: Span, period: Period): TemplateResult {
  const isEverything = period === 'all';
  const isInSpan = (day: string): boolean => day >= span.from && day <= span.to;
  const isCounted = (day: string): boolean => isEverything || isInSpan(day);
  const games = Object.values(log.marks).flatMap((own = []) =>
    own.filter(({ day }) => isCounted(day)),
  );
  const unfinished = games.filter(({ outcome }) => outcome === 'abandoned').length;
  const days = daysPlayed(log).filter(isInSpan);
  const timeOn = (on: readonly string[] | undefined): [listening: number, other: number] => {
    const { listeningSeconds, otherSeconds } = timePlayed(log.summary, SKILLS, on);
    return [listeningSeconds * 1000, otherSeconds * 1000];
  };
  const time = timeOn(isEverything ? undefined : days);
  const listening = new Map(
    days.flatMap((day) =>
      [...SKILLS.keys()].some((game) => day in (log.summary.time[game] ?? {}))
        ? [[day, timeOn([day])[0]]]
        : [],
    ),
  );
  const data = (): TableData => {
    const counts = new Map<string, number>();
    for (const { day } of games) counts.set(day, (counts.get(day) ?? 0) + 1);
    return {
      columns: [msg('Date'), msg('Games'), msg('Listening'), msg('Other play')],
      rows: days
        .map((day) => [
          formatDay(day),
          formatNumber(counts.get(day) ?? 0),
          ...timeOn([day]).map(formatDuration),
        ])
        .reverse(),
    };
  };
  return html`
    <section class="card practice">
      <header>
        <h3>${msg('Practice')}</h3>
        <span class="note">${periodName(period)}</span>
      </header>
      <ul class="figures">
        <li>${msg(str`Games played ${games.length}`)}</li>
        <li>${msg(str`Time played ${sumAsShown(time)}`)}</li>
        <li>${msg(str`Listening games ${formatDuration(time[0])}`)}</li>
        <li>${msg(str`Days of listening ${listening.size}`)}</li>
      </ul>
      ${unfinished > 0 ? html`<p class="note screen-only">${msg(str`Left unfinished: ${formatNumber(unfinished)} of those games.`)}</p>` : ''}
      <practice-calendar .days=${listening} .from=${span.from} .to=${span.to}></practice-calendar>
      <data-table .label=${msg('Practice')} .data=${data}></data-table>
    </section>
  `;
}
