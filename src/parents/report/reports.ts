import type { Best } from '../../core/records.ts';
import type { ChildRecords } from '../../core/store.ts';
import { localDay } from '../../ui/days.ts';
import type { LoadedGame } from '../games.ts';
import { readHistory, type History } from './history.ts';

export interface Report {
  readonly history: History;
  readonly bests: readonly Best[];
}

export async function readReport(
  records: ChildRecords,
  games: readonly LoadedGame[],
): Promise<Report> {
  const [{ bests }, ...plays] = await Promise.all([
    records.summary(),
    ...games.map(({ entry }) => records.plays(entry.id)),
  ]);
  return { bests, history: readHistory(plays.flat(), localDay()) };
}
