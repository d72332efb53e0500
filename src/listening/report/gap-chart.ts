import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { CENTS_PER_SEMITONE } from '../../music/pitch.ts';
import { formatDay, formatNumber } from '../../platform/language/format.ts';
import './data-table.ts';
import type { TableData } from './data-table.ts';
import { gapInKeys } from './gaps.ts';
import { within, type Span } from './span.ts';
import './time-chart.ts';
import type { ChartPoint, Gridline } from './time-chart.ts';

/** With fewer, the day-to-day wobble of an unchanged ear would fill the chart. */
const FEWEST_DOUBLINGS = 3;

function keysLabel(doublings: number): string {
  const keys = 2 ** Math.abs(doublings);
  if (doublings === 0) return msg('1 key');
  return doublings > 0 ? msg(str`${keys} keys`) : msg(str`1/${keys} key`);
}

function gridlinesFor(points: readonly ChartPoint[]): Gridline[] {
  const doublings = points
    .flatMap(({ value, range }) => range ?? value)
    .map((cents) => Math.log2(cents / CENTS_PER_SEMITONE));
  const [finest, widest] = [Math.floor(Math.min(...doublings)), Math.ceil(Math.max(...doublings))];
  const count = Math.max(widest - finest, FEWEST_DOUBLINGS);
  return Array.from({ length: count + 1 }, (_, index) => widest - count + index).map((level) => ({
    value: CENTS_PER_SEMITONE * 2 ** level,
    label: keysLabel(level),
  }));
}

const tableOf = (points: readonly ChartPoint[]): TableData => ({
  columns: [
    msg('Date'),
    msg('Piano keys'),
    ...(points[0]?.range ? [msg('Likely range')] : []),
    msg('Cents'),
  ],
  rows: points
    .map(({ day, value, range }) => [
      formatDay(day),
      gapInKeys(value),
      ...(range ? [range.map(gapInKeys).join(' – ')] : []),
      formatNumber(value),
    ])
    .reverse(),
});

/** Gaps in cents over time, drawn in piano keys. The cents are in its table. */
export function gapChart(title: string, all: readonly ChartPoint[], span: Span): TemplateResult {
  const points = within(span, all).sort((a, b) => a.day.localeCompare(b.day));
  if (points.length === 0) return html`<p class="note">${msg('No result in this period.')}</p>`;
  return html`
    <time-chart
      .label=${title}
      .points=${points}
      .gridlines=${gridlinesFor(points)}
      .from=${span.from}
      .to=${span.to}
    ></time-chart>
    <p class="note screen-only">
      ${msg('Higher is better. A key is the step from one piano key to the next, black or white.')}
    </p>
    <data-table .label=${title} .data=${() => tableOf(points)}></data-table>
  `;
}
