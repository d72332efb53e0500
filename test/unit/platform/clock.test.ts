import { afterEach, expect, test, vi } from 'vitest';
import { momentNow } from '../../../src/platform/clock.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ['UTC', '2026-03-08T23:30:00Z', '2026-03-08', 0],
  ['Pacific/Auckland', '2026-03-08T11:30:00Z', '2026-03-09', 780],
  ['America/New_York', '2026-03-08T04:30:00Z', '2026-03-07', -300],
  ['America/New_York', '2026-03-09T04:30:00Z', '2026-03-09', -240],
])('in %s a game begun at %s belongs to %s', (zone, instant, day, utcOffsetMinutes) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(instant);
  expect(momentNow()).toEqual({ startedAt: Date.parse(instant), day, utcOffsetMinutes });
});
