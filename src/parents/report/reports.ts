import type { Child } from '../../core/records.ts';
import { learnerOf } from '../../core/summary.ts';
import { GAMES } from '../../games/registry.ts';
import { SKILLS } from '../../games/skills.ts';
import { verdictOf, type ChildLog, type Verdict } from '../../learning/verdict.ts';
import { localDay } from '../../platform/clock.ts';
import { isOffered, type Family } from '../../platform/storage/family.ts';
import type { ChildRecords } from '../../platform/storage/service.ts';

export interface Report {
  readonly log: ChildLog;
  readonly verdict: Verdict;
  /** For the little that needs whole plays. */
  readonly records: ChildRecords;
}

/** Reads only the marks and the summary, so it is quick however long the log. */
export async function readReport(
  records: ChildRecords,
  child: Child,
  device: Family['device'],
): Promise<Report> {
  const [marks, summary] = await Promise.all([records.marks(), records.summary()]);
  const today = localDay();
  const closed = GAMES.filter((game) => !isOffered(game, { current: child, device }));
  const learner = learnerOf(child, summary, today);
  const log = { today, marks, summary, learner, closed: closed.map(({ id }) => id) };
  return { log, verdict: verdictOf(log, SKILLS), records };
}
