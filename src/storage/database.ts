import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Best, Child, Play, SavedGame, Settings } from '../core/records.ts';

type ChildGame = [childId: string, game: string];

export interface Schema extends DBSchema {
  device: { key: string; value: unknown };
  children: { key: string; value: Child };
  /** So that a restore can ask before it brings a child back. */
  removedChildren: { key: string; value: { id: string; removedAt: number } };
  settings: { key: ChildGame; value: Settings };
  savedGames: { key: ChildGame; value: SavedGame };
  plays: { key: string; value: Play; indexes: { game: string; players: string; day: string } };
  bests: { key: [...ChildGame, level: string]; value: Best };
  /** Records that failed their check and would otherwise be overwritten. */
  setAside: { key: number; value: { from: string; at: number; reason: string; record: unknown } };
}
export type Database = IDBPDatabase<Schema>;

/** Entry N takes the database from version N to N + 1. Released entries never change. */
const MIGRATIONS: readonly ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore('device');
    database.createObjectStore('children', { keyPath: 'id' });
    database.createObjectStore('removedChildren', { keyPath: 'id' });
    database.createObjectStore('settings', { keyPath: ['childId', 'game'] });
    database.createObjectStore('savedGames', { keyPath: ['childId', 'game'] });
    database.createObjectStore('bests', { keyPath: ['childId', 'game', 'level'] });
    database.createObjectStore('setAside', { autoIncrement: true });
    const plays = database.createObjectStore('plays', { keyPath: 'id' });
    plays.createIndex('game', 'game');
    plays.createIndex('day', 'day');
    plays.createIndex('players', 'players', { multiEntry: true });
  },
];

/** Every key that starts with this child's id: an array sorts after any string. */
export const keysOfChild = (childId: string): IDBKeyRange =>
  IDBKeyRange.bound([childId], [childId, []]);

/** Returns a function that gives the open database, and opens it again after it was lost. */
export function connector(name: string): () => Promise<Database> {
  let connection: Promise<Database> | undefined;

  async function open(): Promise<Database> {
    const database = await openDB<Schema>(name, MIGRATIONS.length, {
      upgrade(upgrading, oldVersion) {
        for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(upgrading);
      },
      // An open connection would keep a newer version in another tab from upgrading.
      blocking() {
        database.close();
        connection = undefined;
      },
      terminated() {
        connection = undefined;
      },
    });
    return database;
  }

  return () =>
    (connection ??= open().catch((error: unknown) => {
      connection = undefined;
      throw error;
    }));
}
