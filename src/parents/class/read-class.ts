import { isOffered, type Family } from '../../core/family.ts';
import { learnerOf } from '../../core/summary.ts';
import { GAMES } from '../../games/registry.ts';
import { SKILLS } from '../../games/skills.ts';
import { overviewOf } from '../../reporting/overview.ts';
import { localDay } from '../../ui/days.ts';
import type { ParentServices } from '../services.ts';
import { childRow, type Row } from './rows.ts';

export function readChildRows(
  { children, device }: Family,
  services: ParentServices,
): Promise<Row[]> {
  const today = localDay();
  return Promise.all(
    children.map(async (child) => {
      const records = await services.recordsOf(child.id);
      const [marks, summary] = await Promise.all([records.marks(), records.summary()]);
      const closed = GAMES.filter((game) => !isOffered(game, { current: child, device })).map(
        ({ id }) => id,
      );
      const learner = learnerOf(child, summary, today);
      return childRow(child, overviewOf(SKILLS, { today, marks, summary, learner, closed }));
    }),
  );
}
