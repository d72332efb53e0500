// How each version of the database becomes the next, inside the upgrade's transaction.
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { canBeFiled, keyOf, setAsideFrom } from '../schema.ts';

/** The key in `device` of the last play that has been upgraded, while others have not. */
export const UPGRADED_UP_TO = 'upgradedUpTo';

type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
) => Promise<void> | void;

/** Entry N takes the database from version N to N + 1. Released entries never change. */
export const MIGRATIONS: readonly Migration[] = [
  (database) => {
    database.createObjectStore('device');
    database.createObjectStore('children', { keyPath: 'id' });
    database.createObjectStore('removedChildren', { keyPath: 'id' });
    database.createObjectStore('joinings', { keyPath: 'id' });
    database.createObjectStore('settings', { keyPath: ['childId', 'game'] });
    database.createObjectStore('savedGames', { keyPath: ['childId', 'game'] });
    database.createObjectStore('bests', { keyPath: ['childId', 'game', 'level'] });
    database.createObjectStore('setAside', { autoIncrement: true });
    const plays = database.createObjectStore('plays', { keyPath: 'id' });
    plays.createIndex('gameAndId', ['game', 'id']);
    plays.createIndex('day', 'day');
    plays.createIndex('players', 'players', { multiEntry: true });
  },

  async (database, transaction) => {
    const [oldPlays, oldGames] = (await Promise.all(
      ['plays', 'savedGames'].map(async (name) => transaction.objectStore(name).getAll()),
    )) as [unknown[], { version: unknown; game: string }[]];
    for (const name of ['plays', 'savedGames', 'bests']) database.deleteObjectStore(name);
    database.createObjectStore('summaries');
    database.createObjectStore('tunes', { keyPath: ['childId', 'id'] });
    database.createObjectStore('keptReports', { keyPath: 'id' });
    const savedGames = database.createObjectStore('savedGames', { keyPath: ['childId', 'slot'] });
    const plays = database.createObjectStore('plays');
    plays.createIndex('id', 'id', { unique: true });
    await Promise.all([
      ...oldGames.map(async (saved) =>
        savedGames.put({ ...saved, slot: saved.game, ...(saved.version === 1 && { version: 2 }) }),
      ),
      ...oldPlays.map(async (play) =>
        canBeFiled(play)
          ? plays.put(play, keyOf(play))
          : transaction
              .objectStore('setAside')
              .add(setAsideFrom('plays', play, 'It names no child or game')),
      ),
    ]);
  },

  // A class's plays would keep the app shut for minutes, so `upgradeLog` rewrites them afterwards.
  async (database, transaction) => {
    database.createObjectStore('marks');
    await transaction.objectStore('summaries').clear();
    const isEmpty = (await transaction.objectStore('children').count()) === 0;
    if (!isEmpty) await transaction.objectStore('device').put([], UPGRADED_UP_TO);
  },
];
