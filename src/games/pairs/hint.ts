import type { Hint } from '../../core/game-view.ts';
import { cardStatuses, type Table } from './rules/table.ts';

/** Points out every face-down card alike, so that no face is given away. */
export function pairsHint({ table }: { table: Table }): Hint | undefined {
  if (table.waitMs > 0) return undefined;
  const places = cardStatuses(table).flatMap((status, place) => (status === 'down' ? place : []));
  return { kind: 'point', element: 'pairs-board', selector: 'button', places };
}
