import type { Database } from './database.ts';
import type { Outbox } from './outbox.ts';
import type { Games } from './readable.ts';
import type { Revision } from './schema.ts';

/** What one tab tells the others. */
export type News = 'family' | 'erased';

/** One tab's hold on the database: all that the parts which load on demand may use. */
export interface Tab {
  readonly id: string;
  readonly database: Database;
  readonly outbox: Outbox;
  readonly games: Games;
  /** By a saved game's id, the revision that this tab first wrote or last read, until the game has ended. */
  readonly revisions: Map<string, Revision>;
  /** Whether the database has never held this child, who then has no history that a failed read could miss. */
  isNew(childId: string): boolean;
  /** Tells the other tabs. */
  announce(news: News): void;
}
