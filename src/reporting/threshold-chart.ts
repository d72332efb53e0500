import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { CENTS_PER_SEMITONE } from '../core/pitch.ts';
import type { PooledEstimate } from '../ear/progress.ts';
import { formatDay, formatNumber } from '../ui/format.ts';
import './data-table.ts';
import type { TableData } from './data-table.ts';
import './time-chart.ts';
import type { Gridline } from './time-chart.ts';
import { gapInKeys } from './gaps.ts';
import { within, type Span } from './span.ts';
import type { Section } from './game-report.ts';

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

/** A threshold over time. `about` says how to read the chart, and `ifEmpty` stands in for it. */
export function thresholdSection(
  { title, about, ifEmpty }: Record<'title' | 'about' | 'ifEmpty', string>,
  estimates: readonly PooledEstimate[],
  span: Span,
): Section {
  const series = within(span, estimates).sort((a, b) => a.day.localeCompare(b.day));
  if (series.length === 0) return { title, content: html`<p class="note">${ifEmpty}</p>` };
  const points = series.map(({ day, cents, lowCents, highCents }) => ({
    day,
    value: cents,
    range: [lowCents, highCents],
  }));
  const content = html`
    <p class="note">${about}</p>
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
  `;
  return { title, content };
}
