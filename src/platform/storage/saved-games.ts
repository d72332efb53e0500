// Games in hand, inside a transaction.
import type { Play, SavedGame } from '../../core/records.ts';
import { loggedPlay, readIds } from './plays.ts';
import { keysUnder, setAsideFrom, type Revision, type Schema, type Transaction } from './schema.ts';

export type StoredGame = Schema['savedGames']['value'];

/** Whether the log already holds the end of this game, or all of this copy of it. */
export const isOutdatedBy = (saved: SavedGame, logged: Play | undefined): boolean =>
  logged !== undefined && (logged.outcome !== 'abandoned' || logged.playedMs >= saved.playedMs);

/** A tab may replace its own earlier saves, and the one that it last read. */
export function isStale(
  stored: StoredGame | undefined,
  saved: SavedGame,
  [tab, count]: Revision,
  basedOn: Revision | undefined,
): boolean {
  if (stored?.id !== saved.id || !stored.revision) return false;
  return stored.revision[0] === tab
    ? stored.revision[1] > count
    : String(stored.revision) !== String(basedOn);
}

/** The child's own first, and then those of profiles joined to theirs. */
export async function readSavedGames(
  transaction: Transaction,
  childId: string,
): Promise<StoredGame[]> {
  const ids = await readIds(transaction, childId);
  const stored = (
    await Promise.all(
      ids.map(async (id) => transaction.objectStore('savedGames').getAll(keysUnder(id))),
    )
  ).flat();
  const logged = await Promise.all(
    stored.map(async ({ id }) =>
      typeof id === 'string' ? loggedPlay(transaction, id) : undefined,
    ),
  );
  return stored.filter((saved, index) => !isOutdatedBy(saved, logged[index]));
}

export async function dropSavedGame(
  transaction: Transaction<'readwrite'>,
  { id, players: [childId = ''] }: Play,
): Promise<void> {
  const savedGames = transaction.objectStore('savedGames');
  const ended = (await savedGames.getAll(keysUnder(childId))).find((saved) => saved.id === id);
  if (ended) await savedGames.delete([childId, ended.slot]);
}

/** Moves a game out of its slot, where the next save would erase it, and keeps it. */
export async function setGameAside(
  transaction: Transaction<'readwrite'>,
  saved: StoredGame,
  reason: string,
): Promise<void> {
  await transaction.objectStore('setAside').add(setAsideFrom('savedGames', saved, reason));
  await transaction.objectStore('savedGames').delete([saved.childId, saved.slot]);
}
