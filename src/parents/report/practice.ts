import type { Play } from '../../core/records.ts';

export interface DayOfPractice {
  games: number;
  playedMs: number;
}

/** Each play counts on the day that it began, by the calendar of the place where it was played. */
export function practiceByDay(plays: readonly Play[]): Map<string, DayOfPractice> {
  const days = new Map<string, DayOfPractice>();
  for (const { day, playedMs } of plays) {
    const total = days.get(day) ?? { games: 0, playedMs: 0 };
    days.set(day, { games: total.games + 1, playedMs: total.playedMs + playedMs });
  }
  return days;
}
