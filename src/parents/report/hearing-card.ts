import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { CENTS_PER_SEMITONE } from '../../core/pitch.ts';
import type { PooledEstimate } from '../../ear/progress.ts';
import { formatDay, formatNumber } from '../../ui/format.ts';
import '../charts/data-table.ts';
import type { TableData } from '../charts/data-table.ts';
import '../charts/time-chart.ts';
import type { Gridline } from '../charts/time-chart.ts';
import { gapInKeys } from './gaps.ts';
import type { History } from './history.ts';
import { within, type Span } from './periods.ts';

/** With fewer, the day-to-day wobble of an unchanged ear would fill the chart. */
const FEWEST_DOUBLINGS = 3;

function keysLabel(doublings: number): string {
  const keys = 2 ** Math.abs(doublings);
  if (doublings === 0) return msg('1 key');
  return doublings > 0 ? msg(str`${keys} keys`) : msg(str`1/${keys} key`);
}

function gridlinesFor(series: readonly PooledEstimate[]): Gridline[] {
  const doublings = (cents: number): number => Math.log2(cents / CENTS_PER_SEMITONE);
  const finest = Math.floor(doublings(Math.min(...series.map(({ lowCents }) => lowCents))));
  const widest = Math.ceil(doublings(Math.max(...series.map(({ highCents }) => highCents))));
  const count = Math.max(widest - finest, FEWEST_DOUBLINGS);
  return Array.from({ length: count + 1 }, (_, index) => widest - count + index).map((level) => ({
    value: CENTS_PER_SEMITONE * 2 ** level,
    label: keysLabel(level),
  }));
}

const tableOf = (series: readonly PooledEstimate[]): TableData => ({
  columns: [msg('Date'), msg('Piano keys'), msg('Likely range'), msg('Cents')],
  rows: series
    .map(({ day, cents, lowCents, highCents }) => [
      formatDay(day),
      gapInKeys(cents),
      `${gapInKeys(lowCents)} – ${gapInKeys(highCents)}`,
      formatNumber(cents),
    ])
    .reverse(),
});

export function hearingCard({ hearing }: History, span: Span): TemplateResult {
  const title = msg('Smallest difference heard');
  const series = within(span, hearing.series).sort((a, b) => a.day.localeCompare(b.day));
  const points = series.map(({ day, cents, lowCents, highCents }) => ({
    day,
    value: cents,
    range: [lowCents, highCents],
  }));
  return html`
    <section class="card">
      <h2>${title}</h2>
      ${
        series.length === 0
          ? html`<p class="note">
              ${msg('No clear result from Odd Note in this period. Each one will add a point here.')}
            </p>`
          : html`
              <p class="note">
                ${msg('From Odd Note. Higher is finer, and the band is the likely range. A key is the step from one piano key to the next, black or white.')}
              </p>
              <time-chart
                printWidth="700"
                .label=${title}
                .points=${points}
                .gridlines=${gridlinesFor(series)}
                .from=${span.from}
                .to=${span.to}
                height="240"
              ></time-chart>
              <data-table .label=${title} .data=${() => tableOf(series)}></data-table>
            `
      }
    </section>
  `;
}
