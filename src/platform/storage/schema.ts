// The database's object stores, and how each version becomes the next.
import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { SetAside } from './backup/service.ts';
import type { Joining, Profile } from '../../core/profiles.ts';
import { isCount, stampOf } from '../../core/fields.ts';
import type { KeptReport, Play, SavedGame, Settings, Tune } from '../../core/records.ts';
import type { Summary } from '../../core/summary.ts';
import type { Mark } from '../../core/marks.ts';

export type PlayKey = [childId: string, game: string, stamp: number, id: string];

/** Which tab saved a game, and how many saves that tab had made. */
export type Revision = readonly [tab: string, count: number];

/** What is kept beside a profile's log, and can be worked out from it again. */
export interface Totals {
  readonly summary: Summary;
  readonly marks: readonly Mark[];
}

export interface Schema extends DBSchema {
  device: { key: string; value: unknown };
  children: { key: string; value: Profile };
  /** A marker outlasts deletion for good, so that a restore asks before it brings the child back. */
  removedChildren: { key: string; value: { id: string; removedAt: number } };
  joinings: { key: string; value: Joining };
  settings: { key: [childId: string, game: string]; value: Settings };
  savedGames: { key: [childId: string, slot: string]; value: SavedGame & { revision?: Revision } };
  plays: { key: PlayKey; value: Play; indexes: { id: string } };
  /** `build` is the app that added it up. Another may read more of the log, and so starts again. */
  summaries: { key: string; value: Totals & { build: string } };
  tunes: { key: [childId: string, id: string]; value: Tune };
  keptReports: { key: string; value: KeptReport };
  setAside: { key: number; value: SetAside };
}
export type StoreName = StoreNames<Schema>;
export type Transaction<Mode extends IDBTransactionMode = IDBTransactionMode> = IDBPTransaction<
  Schema,
  StoreName[],
  Mode
>;

export const ALL_STORES: StoreName[] = [
  'device',
  'children',
  'removedChildren',
  'joinings',
  'settings',
  'savedGames',
  'plays',
  'summaries',
  'tunes',
  'keptReports',
  'setAside',
];

/** Every key that starts with these parts: an array sorts after any string or number. */
export const keysUnder = (...parts: string[]): IDBKeyRange =>
  IDBKeyRange.bound(parts, [...parts, []]);

/** Whether a record says which play it is and whose. That is enough to keep it in the log. */
export function canBeFiled(record: unknown): record is Play {
  const { id, game, players } = Object(record) as Partial<Play>;
  return [id, game, Array.isArray(players) && players[0]].every(
    (part) => part && typeof part === 'string',
  );
}

/** Leaves room to count on from any stamp. */
const LARGEST_STAMP = 2 ** 52;

/** One child's plays of one game lie together and in order, so reading them touches no others. */
export function keyOf(play: Play): PlayKey {
  const stamp = stampOf(play);
  return [
    play.players[0] ?? '',
    play.game,
    isCount(stamp) && stamp < LARGEST_STAMP ? stamp : 0,
    play.id,
  ];
}

export const setAsideFrom = (from: string, record: unknown, reason: string): SetAside => ({
  from,
  at: Date.now(),
  reason,
  record,
});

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
];
