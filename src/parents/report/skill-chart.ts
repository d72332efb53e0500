// A skill's estimate over time, with its range.
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { addDays } from '../../core/days.ts';
import { SKILLS } from '../../games/skills.ts';
import { seriesOf } from '../../learning/estimate.ts';
import { datedMarks, rounded, type ChildLog, type Verdict } from '../../learning/verdict.ts';
import type { TableData } from '../../listening/report/data-table.ts';
import { within, type Span } from '../../listening/report/span.ts';
import '../../listening/report/time-chart.ts';
import type { ChartPoint, Gridline } from '../../listening/report/time-chart.ts';
import type { Unit } from '../../listening/report/units.ts';
import { formatDay, formatNumber } from '../../platform/language/format.ts';

export type EarPoint = Required<ChartPoint>;

/** With fewer, the day-to-day wobble of an unchanged ear would fill the chart. */
const FEWEST_DOUBLINGS = 3;
const DAYS_TO_FIND = 3;
/** Answers from longer ago no longer move an estimate, and a long log has years of them. */
const DAYS_TO_SETTLE = 120;
/** The small chart, which a link also carries. */
const SMALL = { points: 10, days: 365 };

/** One for each day on which the skill stood measured. */
export function pointsOf(log: ChildLog, game: string, span: Span): EarPoint[] {
  const scale = SKILLS.get(game)?.scale;
  const from = addDays(span.from, -DAYS_TO_SETTLE);
  const marks = within({ ...span, from }, datedMarks(log, game));
  const series = scale ? seriesOf(scale, marks) : [];
  // The first days are spent finding the child, and would look like a change.
  const settled = series.filter(({ days }) => days >= Math.min(DAYS_TO_FIND, series.length));
  const heard = within(span, settled).filter(({ status }) => status === 'heard');
  // A clock that was put back can bring a day round again.
  return [...new Map(heard.map((estimate) => [estimate.day, estimate])).values()]
    .sort((a, b) => a.day.localeCompare(b.day))
    .map(({ day, value, low, high }) => ({
      day,
      value: rounded(value),
      range: [rounded(low), rounded(high)],
    }));
}

/** The skill that the headline speaks of, at even steps up to the latest. */
export function smallChartOf(log: ChildLog, { lead, skills, lastDay }: Verdict): EarPoint[] {
  if (!lead || !lastDay || !skills[lead]?.now) return [];
  const all = pointsOf(log, lead, { from: addDays(lastDay, -SMALL.days), to: lastDay });
  const count = Math.min(all.length, SMALL.points);
  const picked = Array.from({ length: count }, (_, index) =>
    Math.round((index * (all.length - 1)) / Math.max(1, count - 1)),
  );
  return all.filter((_, index) => picked.includes(index));
}

function gridlinesFor(unit: Unit, points: readonly EarPoint[]): Gridline[] {
  const doublings = points.flatMap(({ range }) => range).map((end) => Math.log2(end / unit.base));
  const [least, most] = [Math.floor(Math.min(...doublings)), Math.ceil(Math.max(...doublings))];
  const count = Math.max(most - least, FEWEST_DOUBLINGS);
  const lines = Array.from({ length: count + 1 }, (_, index) =>
    unit.isMoreFiner ? Math.max(most, count) - index : most - count + index,
  );
  return lines.map((line) => ({ value: unit.base * 2 ** line, label: unit.line(line) }));
}

export const skillChart = (
  title: string,
  unit: Unit,
  points: readonly EarPoint[],
  { from, to }: Span,
  height?: number,
): TemplateResult =>
  html`<time-chart
    .label=${title}
    .points=${points}
    .gridlines=${gridlinesFor(unit, points)}
    .from=${from}
    .to=${to}
    .height=${height}
  ></time-chart>`;

export const chartAsTable = (unit: Unit, points: readonly EarPoint[]): TableData => ({
  columns: [msg('Date'), unit.name(), msg('Likely range')],
  rows: points
    .map(({ day, value, range }) => [
      formatDay(day),
      formatNumber(value, 1),
      range.map((end) => formatNumber(end, 1)).join(' – '),
    ])
    .reverse(),
});
