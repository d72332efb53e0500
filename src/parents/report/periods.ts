import { msg } from '@lit/localize';
import { within, type Span } from '../../reporting/span.ts';
import { addDays } from '../../ui/days.ts';
import type { History } from './history.ts';

export const PERIODS = ['weeks', 'months', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const DAYS = { weeks: 28, months: 91 };

export const periodName = (period: Period): string =>
  ({ weeks: msg('Four weeks'), months: msg('Three months'), all: msg('Everything') })[period];

export function spanOf(period: Period, { dated, today }: History): Span {
  const to = dated.reduce((latest, { day }) => (day > latest ? day : latest), today);
  if (period !== 'all') return { from: addDays(today, 1 - DAYS[period]), to };
  return {
    from: dated.reduce((first, { day }) => (day < first ? day : first), addDays(today, -6)),
    to,
  };
}

/** Three months, unless that would hide the latest result. A short history gets the closer view. */
export function openingPeriod(history: History): Period {
  const { dated, findings } = history;
  if (within(spanOf('weeks', history), dated).length === dated.length) return 'weeks';
  const measured = findings.flatMap(({ measuredOn }) => measuredOn ?? []).sort();
  const latest = measured.at(-1) ?? dated.at(-1)?.day;
  return latest && latest < spanOf('months', history).from ? 'all' : 'months';
}
