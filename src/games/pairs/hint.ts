import type { Hint } from '../../core/game-view.ts';
import { cardStatuses, type Table } from './rules/table.ts';

/** Two cards to turn, or the open card and then others. Chosen by place alone, so no face is given away. */
export function pairsHint({ table }: { table: Table }): Hint | undefined {
  if (table.waitMs > 0) return undefined;
  const statuses = cardStatuses(table);
  const placesThatAre = (wanted: string): number[] =>
    statuses.flatMap((status, place) => (status === wanted ? place : []));
  const open = placesThatAre('open');
  const places = [...open, ...placesThatAre('down').slice(0, open.length > 0 ? 3 : 2)];
  return { kind: 'point', element: 'pairs-board', selector: 'button', places };
}
