import { msg } from '@lit/localize';
import { addDays } from '../../ui/days.ts';
import type { History } from './history.ts';

export const PERIODS = ['weeks', 'months', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** Both days are included. */
export interface Span {
  readonly from: string;
  readonly to: string;
}

const DAYS = { weeks: 28, months: 91 };

export const periodName = (period: Period): string =>
  ({ weeks: msg('Four weeks'), months: msg('Three months'), all: msg('Everything') })[period];

export function spanOf(period: Period, { plays, today }: History): Span {
  // After a flight west, the last game can be on a day that has not begun here yet.
  const tomorrow = addDays(today, 1);
  const isIn = (day: string): boolean => period === 'all' || day <= tomorrow;
  const to = plays.reduce((latest, { day }) => (day > latest && isIn(day) ? day : latest), today);
  if (period !== 'all') return { from: addDays(today, 1 - DAYS[period]), to };
  return {
    from: plays.reduce((first, { day }) => (day < first ? day : first), addDays(today, -6)),
    to,
  };
}

export const within = <T extends { readonly day: string }>(
  { from, to }: Span,
  items: readonly T[],
): T[] => items.filter(({ day }) => day >= from && day <= to);

/** Three months, unless that would hide the latest result. A short history gets the closer view. */
export function openingPeriod(history: History): Period {
  if (within(spanOf('weeks', history), history.plays).length === history.plays.length)
    return 'weeks';
  const latest = history.hearing.latest ?? history.plays.at(-1);
  return latest && latest.day < spanOf('months', history).from ? 'all' : 'months';
}
