import { cardStatuses } from '../../src/games/pairs/rules/table.ts';

/** The next tap of a player who can see through the cards. */
export function perfectTap({ table }) {
  const statuses = cardStatuses(table);
  const wanted = table.flips.length % 2 === 1 ? table.deck[table.flips.at(-1)] : undefined;
  const place = statuses.findIndex(
    (status, index) => status === 'down' && (wanted === undefined || table.deck[index] === wanted),
  );
  return place < 0 ? undefined : { type: 'tap', place };
}
