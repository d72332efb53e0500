import * as v from 'valibot';
import type { GameState } from '../core/game-rules.ts';
import { SavedGameSchema, type SavedGame } from '../core/records.ts';
import type { Shelf } from '../core/store.ts';
import type { Database } from './database.ts';

export async function saveGame(database: Database, saved: SavedGame): Promise<void> {
  const transaction = database.transaction('savedGames', 'readwrite');
  const written = Promise.all([transaction.store.put(saved), transaction.done]);
  // Without this the commit waits for the page, which may be closing.
  transaction.commit();
  await written;
}

/** A save is checked whole. One that fails is set aside, so that the next save cannot erase it. */
export async function readSavedGame(
  database: Database,
  { childId, game, schemas }: Shelf,
): Promise<SavedGame<GameState> | undefined> {
  const record = await database.get('savedGames', [childId, game]);
  if (!record) return undefined;

  const checked = v.safeParse(
    v.object({ ...SavedGameSchema.entries, state: schemas.state }),
    record,
  );
  if (checked.success) {
    // Another tab may have gone on saving a game that has since ended.
    const hasEnded = await database.count('plays', record.id);
    return hasEnded ? undefined : checked.output;
  }

  const transaction = database.transaction(['savedGames', 'setAside'], 'readwrite');
  const reason = v.summarize(checked.issues);
  await Promise.all([
    transaction.objectStore('setAside').add({ from: 'savedGames', at: Date.now(), reason, record }),
    transaction.objectStore('savedGames').delete([childId, game]),
    transaction.done,
  ]);
  return undefined;
}
