// A day is a calendar date, 'YYYY-MM-DD'. Arithmetic on days is done in UTC, which has no clock changes.
import type { Moment } from '../core/plays.ts';

export const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const dayOf = (utcMs: number): string => new Date(utcMs).toISOString().slice(0, 10);

/** The day on this device's calendar. */
export const localDay = (now = new Date()): string =>
  dayOf(now.getTime() - now.getTimezoneOffset() * MINUTE_MS);

/** The present, as a play is dated. */
export function momentNow(): Moment {
  const now = new Date();
  return {
    startedAt: now.getTime(),
    day: localDay(now),
    utcOffsetMinutes: 0 - now.getTimezoneOffset(),
  };
}

export const addDays = (day: string, count: number): string =>
  dayOf(Date.parse(day) + count * DAY_MS);

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** 0 for Monday, up to 6 for Sunday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;
