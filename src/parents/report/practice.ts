import { SKILLS } from '../../games/skills.ts';
import type { ChildLog } from './overview.ts';
import type { Span } from '../../listening/report/span.ts';

export interface Practice {
  games: number;
  unfinished: number;
  listeningMs: number;
  otherMs: number;
}

const none = (): Practice => ({ games: 0, unfinished: 0, listeningMs: 0, otherMs: 0 });

/**
 * A game counts on the day that it began, and its time on the days that it was spent. The days
 * are those of the place where it was played. Without a span, all of them count.
 */
export function practiceByDay({ marks, summary }: ChildLog, span?: Span): Map<string, Practice> {
  const days = new Map<string, Practice>();
  const add = (day: string, what: keyof Practice, amount: number): void => {
    if (span && (day < span.from || day > span.to)) return;
    const practice = days.get(day) ?? none();
    practice[what] += amount;
    days.set(day, practice);
  };
  for (const own of Object.values(marks))
    for (const { day, outcome } of own ?? []) {
      add(day, 'games', 1);
      if (outcome === 'abandoned') add(day, 'unfinished', 1);
    }
  for (const [game, msByDay] of Object.entries(summary.time)) {
    const kind = SKILLS.some((skill) => skill.game === game) ? 'listeningMs' : 'otherMs';
    for (const [day, ms] of Object.entries(msByDay)) add(day, kind, ms);
  }
  return days;
}
