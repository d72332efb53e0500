import type { GameEntry } from '../core/game-view.ts';
import type { Skill } from '../learning/verdict.ts';
import type { GameReport } from '../listening/report/game-report.ts';
import { COURSES } from './courses.ts';
import { GAMES } from './registry.ts';

export type GameSkill = GameReport & Skill & { readonly entry: GameEntry };

const found = import.meta.glob<GameReport>('./*/report.ts', { eager: true, import: 'report' });

/** By game id, in their own order. A game with a `report.ts` brings a skill. */
export const SKILLS: ReadonlyMap<string, GameSkill> = new Map(
  GAMES.flatMap((entry) => {
    const report = found[`./${entry.id}/report.ts`];
    return report ? { ...COURSES.get(entry.id), ...report, entry } : [];
  })
    .sort((a, b) => a.order - b.order)
    .map((skill) => [skill.entry.id, skill]),
);
