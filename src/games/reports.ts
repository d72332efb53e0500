import type { GameReport } from '../listening/report/game-report.ts';
import { GAMES } from './registry.ts';

const found = import.meta.glob<GameReport>('./*/report.ts', { eager: true, import: 'report' });

/** By game id, in the registry's order. A game need not have one. */
export const REPORTS: ReadonlyMap<string, GameReport> = new Map(
  GAMES.flatMap(({ id }) => {
    const report = found[`./${id}/report.ts`];
    return report ? [[id, report]] : [];
  }),
);
