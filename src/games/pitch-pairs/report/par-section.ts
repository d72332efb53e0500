import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { PitchPlay } from '../rules/board.ts';
import { formatDay, formatNumber } from '../../../platform/language/format.ts';
import '../../../listening/report/data-table.ts';
import type { TableData } from '../../../listening/report/data-table.ts';
import '../../../listening/report/time-chart.ts';
import type { ChartPoint, Gridline } from '../../../listening/report/time-chart.ts';
import { isWeekly, tallies, wonGames } from './against-par.ts';
import { within, type Span } from '../../../listening/report/span.ts';
import { describeLevel } from '../words.ts';

/** Par, its doublings as far as any point needs, and half of it if luck went that way. */
function gridlinesFor(points: readonly ChartPoint[]): Gridline[] {
  const values = points.map(({ value }) => value);
  const best = Math.min(0, Math.floor(Math.log2(Math.min(...values))));
  const worst = Math.max(1, Math.ceil(Math.log2(Math.max(...values))));
  return Array.from({ length: worst - best + 1 }, (_, index) => 2 ** (best + index)).map(
    (value) => ({
      value,
      label: value === 1 ? msg('par') : msg(str`${formatNumber(value, 2)} × par`),
      isMark: value === 1,
    }),
  );
}

const tableOf = (won: readonly PitchPlay[], span: Span): TableData => ({
  columns: [
    isWeekly(span) ? msg('Week of') : msg('Date'),
    msg('Board'),
    msg('Games'),
    msg('Turns'),
    msg('Par'),
  ],
  rows: tallies(won, span, true)
    .reverse()
    .map(({ day, level, games, turns, par }) => [
      formatDay(day),
      describeLevel(level),
      formatNumber(games),
      formatNumber(turns / games, 1),
      formatNumber(par / games, 1),
    ]),
});

function chart(title: string, won: readonly PitchPlay[], span: Span): TemplateResult {
  const points = tallies(won, span, false).map(({ day, turns, par }) => ({
    day,
    value: turns / par,
  }));
  return html`
    <div class="stack">
      <h4>${title}</h4>
      ${
        points.length === 0
          ? html`<p class="note">${msg('No game won in this period.')}</p>`
          : html`
              <time-chart
                .label=${title}
                .points=${points}
                .gridlines=${gridlinesFor(points)}
                .from=${span.from}
                .to=${span.to}
              ></time-chart>
              <data-table .label=${title} .data=${() => tableOf(won, span)}></data-table>
            `
      }
    </div>
  `;
}

export function parSection(all: readonly PitchPlay[], span: Span): TemplateResult {
  const plays = within(span, all);
  return html`
    <p class="note">
      ${msg('Par is the turns that perfect memory takes on each board. Higher is better. Turns mix hearing, memory and luck, and dip when boards get harder.')}
    </p>
    ${chart(msg('Without colours'), wonGames(plays, false), span)}
    ${chart(msg('With colours'), wonGames(plays, true), span)}
    ${plays.some(({ outcome }) => outcome === 'abandoned') ? html`<p class="note">${msg('Games left unfinished are not drawn, which can flatter the line.')}</p>` : ''}
  `;
}
