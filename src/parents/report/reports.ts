import { daysBetween } from '../../core/days.ts';
import type { Child } from '../../core/records.ts';
import { learnerOf } from '../../core/summary.ts';
import { GAMES } from '../../games/registry.ts';
import { SKILLS } from '../../games/skills.ts';
import {
  FORTNIGHT,
  PRACTICE,
  practiceIn,
  resultOf,
  type PracticeResult,
} from '../../learning/practice.ts';
import { verdictOf, type ChildLog, type Verdict } from '../../learning/verdict.ts';
import { localDay } from '../../platform/clock.ts';
import { isOffered, type Family } from '../../platform/storage/family.ts';
import type { ChildRecords } from '../../platform/storage/service.ts';

/** Set practice is still told of for two weeks after its own, for a lesson that was put off. */
const DAYS_TOLD = 2 * FORTNIGHT;

export interface Report {
  readonly log: ChildLog;
  readonly verdict: Verdict;
  readonly practice?: PracticeResult | undefined;
  /** For the little that needs whole plays. */
  readonly records: ChildRecords;
}

/** The ids of the games that this child cannot open. */
export const closedTo = (here: Pick<Family, 'current' | 'device'>): string[] =>
  GAMES.filter((game) => !isOffered(game, here)).map(({ id }) => id);

/** Reads only the marks and the summary, so it is quick however long the log. */
export async function readReport(
  records: ChildRecords,
  child: Child,
  device: Family['device'],
): Promise<Report> {
  const [marks, summary, set] = await Promise.all([
    records.marks(),
    records.summary(),
    records.settings(PRACTICE).then(practiceIn),
  ]);
  const today = localDay();
  const learner = learnerOf(child, summary, today);
  const log = { today, marks, summary, learner, closed: closedTo({ current: child, device }) };
  const isTold = set && Math.abs(daysBetween(set.from, today)) < DAYS_TOLD;
  const practice = isTold ? resultOf(set, marks, log.closed) : undefined;
  return { log, verdict: verdictOf(log, SKILLS), practice, records };
}
