import type { Best } from '../../core/records.ts';
import type { Shelves, Store } from '../../core/store.ts';
import { localDay } from '../../ui/days.ts';
import { shelfOf, type LoadedGame } from '../games.ts';
import { readHistory, type History } from './history.ts';

export interface Report {
  readonly history: History;
  readonly bests: readonly Best[];
}

/** Reads each child's log once, however often the tabs and the children are switched. */
export class Reports {
  private readonly read = new Map<string, Promise<Report>>();

  constructor(
    private readonly store: Store,
    private readonly shelves: Shelves,
    private readonly games: readonly LoadedGame[],
  ) {}

  of(childId: string): Promise<Report> {
    const report = this.read.get(childId) ?? this.readAnew(childId);
    this.read.set(childId, report);
    return report;
  }

  /** Call it when the log may have changed. */
  forget(): void {
    this.read.clear();
  }

  private async readAnew(childId: string): Promise<Report> {
    const { store, shelves, games } = this;
    const [bests, ...plays] = await Promise.all([
      store.bests(childId),
      ...games.map((game) => shelves.plays(shelfOf(childId, game))),
    ]);
    return { bests, history: readHistory(plays.flat(), localDay()) };
  }
}
