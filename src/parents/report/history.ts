import type { Play } from '../../core/records.ts';
import { REPORTS } from '../../games/reports.ts';
import type { Findings, Ranked } from '../../reporting/game-report.ts';
import { addDays } from '../../ui/days.ts';

/** All that a child's log says, whatever period is on show. */
export interface History {
  readonly today: string;
  /** The last day that can be real. After a flight west, a game may have been played tomorrow. */
  readonly lastDay: string;
  /** Oldest first, by their own clocks. */
  readonly plays: readonly Play[];
  /** The plays up to `lastDay`. A later date comes from a wrong clock. */
  readonly dated: readonly Play[];
  /** What each game says, in the registry's order. */
  readonly findings: readonly Findings[];
}

/** Each game's plays come in the order played, and must have passed that game's check. */
export function readHistory(asPlayed: readonly Play[], today: string): History {
  const lastDay = addDays(today, 1);
  const plays = [...asPlayed].sort((a, b) => a.startedAt - b.startedAt);
  const dated = plays.filter(({ day }) => day <= lastDay);
  const findings = [...REPORTS].map(([id, report]) => {
    const own = (all: readonly Play[]): Play[] => all.filter(({ game }) => game === id);
    return report.read({
      today,
      plays: own(asPlayed),
      dated: own(dated),
      playsInAll: plays.length,
    });
  });
  return { today, lastDay, plays, dated, findings };
}

/** Asks every game, and gives the answer of the highest priority. The earlier game wins a tie. */
export function foremost<T extends Ranked>(
  { findings }: History,
  ask: (game: Findings) => T | undefined,
): (T & { readonly source: Findings }) | undefined {
  const answers = findings.flatMap((source) => {
    const answer = ask(source);
    return answer ? [{ ...answer, source }] : [];
  });
  return answers.sort((a, b) => b.priority - a.priority)[0];
}
