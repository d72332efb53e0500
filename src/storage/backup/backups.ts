import type { Archive, Backups, GameChecks, OnProgress } from '../../core/backup.ts';
import type { Connection, Database } from '../database.ts';
import type { Outbox } from '../outbox.ts';
import { readFile, writeFile } from './file.ts';
import { readHoldings, STORES, writeHoldings } from './holdings.ts';
import { keeping, merge } from './merge.ts';
import { previewOf, restored, type Holdings } from './restore-plan.ts';

const NOTHING: Archive = { children: [], joinings: [], settings: [], plays: [] };

export function createBackups(connection: Connection, outbox: Outbox, checks: GameChecks): Backups {
  const read = (database: Database): Promise<Holdings> =>
    readHoldings(database.transaction(STORES), checks);

  function change(plan: (held: Holdings) => Archive, onProgress: OnProgress): Promise<void> {
    return connection.use(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
      async function apply(): Promise<void> {
        try {
          const held = await readHoldings(transaction, checks);
          await writeHoldings(transaction, held, plan(held), onProgress);
        } catch (error) {
          // Left alone, a transaction commits whatever was written before the failure.
          if (!transaction.error) transaction.abort();
          throw error;
        }
      }
      const [applied, committed] = await Promise.allSettled([apply(), transaction.done]);
      if (applied.status === 'rejected') throw transaction.error ?? applied.reason;
      if (committed.status === 'rejected') throw committed.reason;
    });
  }

  return {
    async write() {
      // A backup matters most when storage is failing, so it includes what is waiting to be written.
      const waiting = {
        ...NOTHING,
        children: outbox.waiting('child'),
        settings: outbox.waiting('settings'),
        plays: outbox.waiting('play'),
      };
      const held = await connection.use(read).catch((error: unknown) => {
        if (waiting.children.length === 0) throw error;
        return NOTHING;
      });
      const all = merge(held, waiting);
      const childIds = new Set(all.children.map(({ id }) => id));
      const archive = keeping(all, (id) => childIds.has(id));
      // Once in a backup, a first profile is no longer one that gives way.
      const children = archive.children.map((child) => ({
        ...child,
        changedAt: child.changedAt || child.createdAt,
      }));
      return { file: writeFile({ ...archive, children }, Date.now()), plays: archive.plays.length };
    },

    read: (file, onProgress) => readFile(file, checks, onProgress),

    preview: async (archive) => previewOf(await connection.use(read), archive),

    restore: (archive, bringBack, onProgress) =>
      change((held) => restored(held, archive, bringBack), onProgress),

    async join(kept, other) {
      const changedAt = Math.max(Date.now(), kept.changedAt + 1, other.changedAt + 1);
      const joining = {
        ...NOTHING,
        children: [{ ...kept, changedAt }],
        joinings: [{ id: other.id, into: kept.id }],
      };
      await change(
        (held) => merge(held, joining),
        () => undefined,
      );
      return kept.id < other.id ? kept.id : other.id;
    },
  };
}
