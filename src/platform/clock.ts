import { dayAt, MINUTE_MS } from '../core/days.ts';
import type { Moment } from '../core/plays.ts';

/** The day on this device's calendar. */
export const localDay = (now = new Date()): string =>
  dayAt(now.getTime() - now.getTimezoneOffset() * MINUTE_MS);

/** The present, as a play is dated. */
export function momentNow(): Moment {
  const now = new Date();
  return {
    startedAt: now.getTime(),
    day: localDay(now),
    utcOffsetMinutes: 0 - now.getTimezoneOffset(),
  };
}
