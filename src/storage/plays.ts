import * as v from 'valibot';
import { withPlay } from '../core/bests.ts';
import { BestSchema, PlaySchema, SavedGameSchema, type Best, type Play } from '../core/records.ts';
import type { Shelf, Stint } from '../core/store.ts';
import { keysOfChild, type Database } from './database.ts';

export async function logPlay(database: Database, play: Play): Promise<void> {
  const transaction = database.transaction(['plays', 'bests', 'savedGames'], 'readwrite', {
    durability: 'strict',
  });
  const plays = transaction.objectStore('plays');
  const bests = transaction.objectStore('bests');
  const savedGames = transaction.objectStore('savedGames');
  const childId = play.players[0] ?? '';

  async function write(): Promise<void> {
    const [logged, best, saved] = await Promise.all([
      plays.get(play.id),
      bests.get([childId, play.game, play.level]),
      savedGames.get([childId, play.game]),
    ]);
    if (saved?.id === play.id) await savedGames.delete([childId, play.game]);
    // Two tabs can hold one game. It counts once, and finishing it outranks giving it up.
    if (logged && (logged.outcome !== 'abandoned' || play.outcome === 'abandoned')) return;
    await plays.put(play);
    if (play.outcome === 'abandoned') return;
    await bests.put(withPlay(v.is(BestSchema, best) ? best : undefined, play));
  }

  // Over quota each request succeeds, and only the transaction fails.
  await Promise.all([write(), transaction.done]);
}

/** A play that fails its check stays in the log, untouched, and is left out of the answer. */
export async function readPlays(database: Database, shelf: Shelf): Promise<Play[]> {
  const { options, detail } = shelf.schemas;
  const schema = v.object({ ...PlaySchema.entries, options, detail });
  const plays = await database.getAllFromIndex('plays', 'game', shelf.game);
  return plays
    .filter((play) => v.is(schema, play) && play.players.includes(shelf.childId))
    .sort((a, b) => a.startedAt - b.startedAt);
}

export async function readStints(
  database: Database,
  childId: string,
  day: string,
): Promise<Stint[]> {
  const [saved, plays] = await Promise.all([
    database.getAll('savedGames', keysOfChild(childId)),
    database.getAllFromIndex('plays', 'day', day),
  ]);
  return [
    ...saved.filter((game) => v.is(SavedGameSchema, game) && game.day === day),
    ...plays.filter((play) => v.is(PlaySchema, play) && play.players.includes(childId)),
  ];
}

export async function readBests(database: Database, childId: string): Promise<Best[]> {
  const bests = await database.getAll('bests', keysOfChild(childId));
  return bests.filter((best) => v.is(BestSchema, best));
}
