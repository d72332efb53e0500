import { msg } from '@lit/localize';
import { lastRealDay, type ChildLog } from '../../learning/verdict.ts';
import type { Span } from '../../listening/report/span.ts';
import { addDays } from '../../core/days.ts';

export const PERIODS = ['weeks', 'months', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const DAYS = { weeks: 28, months: 91 };
const FEWEST_DAYS_SHOWN = 10;

export const periodName = (period: Period): string =>
  ({ weeks: msg('Four weeks'), months: msg('Three months'), all: msg('Everything') })[period];

/** Several cards ask, each time that the report is drawn. */
const knownDays = new WeakMap<ChildLog['summary'], string[]>();

/** In order, without any that a wrong clock put in the future. */
export function daysPlayed({ summary, today }: ChildLog): string[] {
  const lastDay = lastRealDay(today);
  const days =
    knownDays.get(summary) ?? [...new Set(Object.values(summary.time).flatMap(Object.keys))].sort();
  knownDays.set(summary, days);
  return days.filter((day) => day <= lastDay);
}

export function spanOf(period: Period, log: ChildLog): Span {
  const { today } = log;
  const days = daysPlayed(log);
  const [first = today, last = today] = [days[0], days.at(-1)];
  const to = last > today ? last : today;
  if (period !== 'all') return { from: addDays(today, 1 - DAYS[period]), to };
  const weekAgo = addDays(today, -6);
  return { from: first < weekAgo ? first : weekAgo, to };
}

/** Three months, unless a long break left them nearly empty. A short history gets the closer view. */
export function openingPeriod(log: ChildLog): Period {
  const days = daysPlayed(log);
  const since = (period: keyof typeof DAYS): number => {
    const from = addDays(log.today, 1 - DAYS[period]);
    return days.filter((day) => day >= from).length;
  };
  if (since('weeks') === days.length) return 'weeks';
  return since('months') >= Math.min(days.length, FEWEST_DAYS_SHOWN) ? 'months' : 'all';
}
