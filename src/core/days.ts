// A day is a calendar date, 'YYYY-MM-DD'. Arithmetic on days is done in UTC, which has no clock changes.
export const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** The UTC day of an instant. */
export const dayAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

/** Counts days from 1 January 1970. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

export const addDays = (day: string, count: number): string =>
  dayAt((dayNumber(day) + count) * DAY_MS);

export const daysBetween = (from: string, to: string): number => dayNumber(to) - dayNumber(from);

/** 0 for Monday, up to 6 for Sunday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;
