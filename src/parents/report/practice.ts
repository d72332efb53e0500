import type { Play } from '../../core/records.ts';
import type { Span } from '../../reporting/span.ts';

export interface DayOfPractice {
  games: number;
  playedMs: number;
}

/**
 * A game counts on the day that it began, and its time on the days that it was spent. The days
 * are those of the place where it was played.
 */
export function practiceByDay(
  plays: readonly Play[],
  { from, to }: Span,
): Map<string, DayOfPractice> {
  const days = new Map<string, DayOfPractice>();
  const add = (day: string, games: number, playedMs: number): void => {
    if (day < from || day > to) return;
    const total = days.get(day) ?? { games: 0, playedMs: 0 };
    days.set(day, { games: total.games + games, playedMs: total.playedMs + playedMs });
  };
  for (const { day, playedMs, msByDay = { [day]: playedMs } } of plays) {
    add(day, 1, 0);
    for (const [spentOn, ms] of Object.entries(msByDay)) add(spentOn, 0, ms);
  }
  return days;
}
