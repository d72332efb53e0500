import type { Play } from '../../core/records.ts';
import type { Database } from './database.ts';
import type { Outbox } from './outbox.ts';
import type { Games } from './readable.ts';
import type { Revision } from './schema.ts';

/** What one tab tells the others. */
export type News = 'plays' | 'family' | 'erased';

/** One tab's hold on the database: all that the parts which load on demand may use. */
export interface Tab {
  readonly id: string;
  readonly database: Database;
  readonly outbox: Outbox;
  readonly games: Games;
  /** By child and game, for the child last asked for. */
  readonly cachedPlays: Map<string, Promise<readonly Play[]>>;
  /** By a saved game's id, the revision that this tab first wrote or last read, until the game has ended. */
  readonly revisions: Map<string, Revision>;
  /** Whether the database has never held this child, who then has no history that a failed read could miss. */
  isNew(childId: string): boolean;
  /** Tells the other tabs. Anything but a play also outdates this tab's own cache. */
  announce(news: News): void;
}
