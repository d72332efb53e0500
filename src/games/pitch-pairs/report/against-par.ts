import type { PitchPlay } from '../rules/board.ts';
import { parTurns } from '../rules/par.ts';
import { daysBetween } from '../../../core/days.ts';
import { startOfWeek } from '../../../platform/language/week.ts';
import type { Span } from '../../../listening/report/span.ts';

/** A longer span is drawn week by week. */
const LONGEST_BY_DAY = 35;

/** The boards cleared on one day or in one week, added up. */
export interface Tally {
  /** The day, or the first of the week's days that is in the span. */
  readonly day: string;
  /** The board of the first game counted. */
  readonly level: string;
  games: number;
  turns: number;
  par: number;
}

export const isWeekly = ({ from, to }: Span): boolean => daysBetween(from, to) > LONGEST_BY_DAY;

/** Colours let a child win without listening, so those games never mix with blank ones. */
export function wonGames(plays: readonly PitchPlay[], withColours: boolean): PitchPlay[] {
  return plays.filter(
    ({ outcome, options }) => outcome !== 'abandoned' && (options.level !== 'hard') === withColours,
  );
}

/** In order of days. Every game is set against the par of its own board. */
export function tallies(plays: readonly PitchPlay[], span: Span, byBoard: boolean): Tally[] {
  const weekly = isWeekly(span);
  const starts = new Map<string, string>();
  const totals = new Map<string, Tally>();
  for (const play of plays) {
    if (!starts.has(play.day)) starts.set(play.day, weekly ? startOfWeek(play.day) : play.day);
    const start = starts.get(play.day) ?? play.day;
    const day = start < span.from ? span.from : start;
    const key = byBoard ? `${day} ${play.level}` : day;
    const total = totals.get(key) ?? { day, level: play.level, games: 0, turns: 0, par: 0 };
    total.games++;
    total.turns += play.detail.flips.length / 2;
    total.par += parTurns(play.options.pairs);
    totals.set(key, total);
  }
  return [...totals.values()].sort((a, b) => a.day.localeCompare(b.day));
}
