import * as v from 'valibot';
import type { GameState } from '../core/game-rules.ts';
import type { SavedGame } from '../core/records.ts';
import type { AsPlay, Shelf } from '../core/store.ts';
import { savedGameSchemaOf } from './checks.ts';
import type { Database } from './database.ts';
import { logPlay } from './plays.ts';
import { asideFrom, setAside } from './set-aside.ts';

export async function saveGame(
  database: Database,
  { childId, game, schemas }: Shelf,
  saved: SavedGame,
  asPlay: AsPlay,
): Promise<void> {
  const transaction = database.transaction('savedGames', 'readwrite');
  const { store, done } = transaction;
  const written = Promise.all([store.get([childId, game]), store.put(saved), done]);
  // Without this the commit waits for the page, which may be closing.
  transaction.commit();
  const [earlier] = await written;
  if (!earlier || earlier.id === saved.id) return;

  const displaced = v.safeParse(savedGameSchemaOf(schemas), earlier);
  if (displaced.success) {
    const play = asPlay(displaced.output);
    if (play) await logPlay(database, play);
  } else {
    await database.add('setAside', asideFrom('savedGames', earlier, v.summarize(displaced.issues)));
  }
}

/** A save is checked whole. One that fails is set aside, so that the next save cannot erase it. */
export async function readSavedGame(
  database: Database,
  { childId, game, schemas }: Shelf,
): Promise<SavedGame<GameState> | undefined> {
  const record = await database.get('savedGames', [childId, game]);
  if (!record) return undefined;

  const checked = v.safeParse(savedGameSchemaOf(schemas), record);
  if (!checked.success) {
    await setAside(database, 'savedGames', [childId, game], v.summarize(checked.issues));
    return undefined;
  }
  // Another tab may have gone on saving a game that has since been finished.
  const logged = await database.get('plays', record.id);
  return logged && logged.outcome !== 'abandoned' ? undefined : checked.output;
}
