import * as v from 'valibot';
import { withPlay } from '../core/bests.ts';
import { BestSchema, PlaySchema, SavedGameSchema, type Play } from '../core/records.ts';
import type { Shelf, Stint } from '../core/store.ts';
import { playSchemaOf } from './checks.ts';
import { keysOfChild, type Database } from './database.ts';
import { setAside } from './set-aside.ts';

/** Two tabs can hold one game. It counts once: as finished if either finished it, else as it got furthest. */
export const supersedes = (play: Play, logged: Play): boolean =>
  logged.outcome === 'abandoned' &&
  (play.outcome !== 'abandoned' || play.playedMs > logged.playedMs);

export async function logPlay(database: Database, given: Play): Promise<void> {
  const stores = ['plays', 'bests', 'savedGames', 'joinings', 'removedChildren'] as const;
  const transaction = database.transaction(stores, 'readwrite', { durability: 'strict' });
  const plays = transaction.objectStore('plays');
  const bests = transaction.objectStore('bests');
  const savedGames = transaction.objectStore('savedGames');

  async function write(): Promise<void> {
    // Another tab may have joined this child to another, or removed them, since the game began.
    const [player = '', ...rivals] = given.players;
    const childId = (await transaction.objectStore('joinings').get(player))?.into ?? player;
    const play = { ...given, players: [childId, ...rivals] };
    const [logged, best, saved, wasRemoved] = await Promise.all([
      plays.get(play.id),
      bests.get([childId, play.game, play.level]),
      savedGames.get([childId, play.game]),
      transaction.objectStore('removedChildren').count(childId),
    ]);
    if (saved?.id === play.id) await savedGames.delete([childId, play.game]);
    if (wasRemoved || (logged && !supersedes(play, logged))) return;
    await plays.put(play);
    if (play.outcome === 'abandoned') return;
    await bests.put(withPlay(v.is(BestSchema, best) ? best : undefined, play));
  }

  // Over quota each request succeeds, and only the transaction fails.
  await Promise.all([write(), transaction.done]);
}

/** Ids are random, so these cut a log evenly. One slice is checked while the browser fetches the next. */
const SLICE_STARTS = ['', '2', '4', '6', '8', 'a', 'c', 'e'];

/** In no order. A play that fails its check is set aside. */
export async function readPlays(database: Database, shelf: Shelf): Promise<Play[]> {
  const schema = playSchemaOf(shelf.schemas);
  const plays: Play[] = [];
  const moves: Promise<void>[] = [];

  async function readSlice(from: string, to: string | never[]): Promise<void> {
    const range = IDBKeyRange.bound([shelf.game, from], [shelf.game, to], false, true);
    for (const play of await database.getAllFromIndex('plays', 'gameAndId', range)) {
      if (Array.isArray(play.players) && !play.players.includes(shelf.childId)) continue;
      const { issues } = v.safeParse(schema, play);
      if (issues) moves.push(setAside(database, 'plays', play.id, v.summarize(issues)));
      else plays.push(play);
    }
  }

  await Promise.all(
    SLICE_STARTS.map((from, index) => readSlice(from, SLICE_STARTS[index + 1] ?? [])),
  );
  // With storage full they cannot be moved, and the rest must still open.
  await Promise.allSettled(moves);
  return plays;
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
