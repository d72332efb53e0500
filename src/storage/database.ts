import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Best, Child, Joining, Play, SavedGame, Settings } from '../core/records.ts';

type ChildGame = [childId: string, game: string];

export interface Schema extends DBSchema {
  device: { key: string; value: unknown };
  children: { key: string; value: Child };
  /** So that a restore can ask before it brings a child back. */
  removedChildren: { key: string; value: { id: string; removedAt: number } };
  joinings: { key: string; value: Joining };
  settings: { key: ChildGame; value: Settings };
  savedGames: { key: ChildGame; value: SavedGame };
  plays: {
    key: string;
    value: Play;
    indexes: { gameAndId: [string, string]; day: string; players: string };
  };
  bests: { key: [...ChildGame, level: string]; value: Best };
  /** Records that failed their check. Nothing reads them, and nothing deletes them. */
  setAside: { key: number; value: { from: string; at: number; reason: string; record: unknown } };
}
export type Database = IDBPDatabase<Schema>;

/** Entry N takes the database from version N to N + 1. Released entries never change. */
const MIGRATIONS: readonly ((database: Database) => void)[] = [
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
];

/** Every key that starts with this child's id: an array sorts after any string. */
export const keysOfChild = (childId: string): IDBKeyRange =>
  IDBKeyRange.bound([childId], [childId, []]);

/** Opens the database when it is first needed, and again after the connection was lost. */
export class Connection {
  private opening?: Promise<Database>;

  constructor(private readonly name: string) {}

  /** WebKit drops a connection without a word, so work that fails gets one more try on a new one. */
  async use<T>(work: (database: Database) => Promise<T>): Promise<T> {
    const opening = this.open();
    try {
      return await work(await opening);
    } catch {
      this.drop(opening);
      return work(await this.open());
    }
  }

  private open(): Promise<Database> {
    this.opening ??= this.openAnew();
    return this.opening;
  }

  private async openAnew(): Promise<Database> {
    return openDB<Schema>(this.name, MIGRATIONS.length, {
      upgrade(database, oldVersion) {
        for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(database);
      },
      // An open connection would keep a newer version in another tab from upgrading.
      blocking: (_current, _newer, { target }) => (target as IDBDatabase).close(),
    });
  }

  private drop(opening: Promise<Database>): void {
    if (this.opening === opening) this.opening = undefined;
    opening.then((database) => database.close()).catch(() => undefined);
  }
}
