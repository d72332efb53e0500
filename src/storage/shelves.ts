import * as v from 'valibot';
import type { GameState } from '../core/game-rules.ts';
import { SavedGameSchema, type Options, type Play, type SavedGame } from '../core/records.ts';
import type { Shelf } from '../core/store.ts';
import { settingsSchemaOf } from './checks.ts';
import type { Database } from './database.ts';
import { logPlay } from './plays.ts';
import { setAside } from './set-aside.ts';

export async function saveGame(
  database: Database,
  saved: SavedGame,
  asPlay: (displaced: unknown) => Play | undefined,
): Promise<void> {
  const transaction = database.transaction('savedGames', 'readwrite');
  const { store, done } = transaction;
  const written = Promise.all([store.get([saved.childId, saved.game]), store.put(saved), done]);
  // Without this the commit waits for the page, which may be closing.
  transaction.commit();
  const [earlier] = await written;
  const displaced = earlier && earlier.id !== saved.id && asPlay(earlier);
  if (displaced) await logPlay(database, displaced);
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
  if (!checked.success) {
    await setAside(database, 'savedGames', [childId, game], v.summarize(checked.issues));
    return undefined;
  }
  // Another tab may have gone on saving a game that has since been finished.
  const logged = await database.get('plays', record.id);
  return logged && logged.outcome !== 'abandoned' ? undefined : checked.output;
}

export async function readSettings(
  database: Database,
  { childId, game, schemas }: Shelf,
): Promise<Options | undefined> {
  const record = await database.get('settings', [childId, game]);
  const checked = record && v.safeParse(settingsSchemaOf(schemas), record);
  if (checked?.issues)
    await setAside(database, 'settings', [childId, game], v.summarize(checked.issues));
  return checked?.success ? checked.output.options : undefined;
}
