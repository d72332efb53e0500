import { openDB, type IDBPDatabase } from 'idb';
import { MIGRATIONS } from './formats/database.ts';
import type { Schema, StoreName, Transaction } from './schema.ts';

/** An opening that queues behind another tab's blocked upgrade gets no event, so only time tells. */
const BLOCKED_AFTER_MS = 3000;

/** Waits for the work and the commit alike. Left alone, a transaction commits the part of its work that was done. */
async function allOrNothing<T>(
  transaction: { abort(): void; done: Promise<void> },
  work: () => Promise<T>,
): Promise<T> {
  const working = work();
  working.catch(() => transaction.abort()).catch(() => null);
  const [result, commit] = await Promise.allSettled([working, transaction.done]);
  // Over quota each request succeeds, and only the commit fails.
  if (result.status === 'rejected') throw result.reason;
  if (commit.status === 'rejected') throw commit.reason;
  return result.value;
}

/**
 * Runs transactions. It opens the database when first needed, and again after the connection was lost.
 * Requests made side by side are each wrapped in `async`, so that one that throws leaves no other unwatched.
 */
export class Database {
  isBlocked = false;
  /** The last attempt to open it failed. */
  willNotOpen = false;

  private opening?: Promise<IDBPDatabase<Schema>>;

  constructor(
    private readonly name: string,
    private readonly onBlockedChange: () => void,
  ) {}

  read<T>(stores: StoreName[], work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.run(stores, 'readonly', work);
  }

  write<T>(
    stores: StoreName[],
    work: (transaction: Transaction<'readwrite'>) => Promise<T>,
  ): Promise<T> {
    return this.run(stores, 'readwrite', work);
  }

  /** WebKit drops a connection without a word, so work that fails gets one more try on a new one. */
  private async run<T, Mode extends 'readonly' | 'readwrite'>(
    stores: StoreName[],
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    const attempt = async (opening: Promise<IDBPDatabase<Schema>>): Promise<T> => {
      const transaction = (await opening).transaction(stores, mode, { durability: 'strict' });
      return allOrNothing(transaction, async () => work(transaction)).catch((error: unknown) => {
        throw transaction.error ?? error;
      });
    };
    const opening = (this.opening ??= this.open());
    try {
      return await attempt(opening);
    } catch {
      if (this.opening === opening) this.opening = undefined;
      opening.then((connection) => connection.close()).catch(() => null);
      return attempt((this.opening ??= this.open()));
    }
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    const timer = setTimeout(() => this.setBlocked(true), BLOCKED_AFTER_MS);
    const stopWaiting = (): void => {
      clearTimeout(timer);
      this.setBlocked(false);
    };
    let upgradeError: unknown;
    try {
      const connection = await openDB(this.name, MIGRATIONS.length, {
        upgrade(database, oldVersion, _newVersion, transaction) {
          stopWaiting();
          allOrNothing(transaction, async () => {
            for (const migrate of MIGRATIONS.slice(oldVersion))
              await migrate(database, transaction);
          }).catch((error: unknown) => (upgradeError = transaction.error ?? error));
        },
        // An open connection would keep a newer version in another tab from upgrading.
        blocking: (_current, _newer, { target }) => (target as IDBDatabase).close(),
      });
      this.willNotOpen = false;
      return connection as IDBPDatabase<Schema>;
    } catch (error) {
      this.willNotOpen = true;
      throw upgradeError ?? error;
    } finally {
      stopWaiting();
    }
  }

  private setBlocked(isBlocked: boolean): void {
    if (isBlocked === this.isBlocked) return;
    this.isBlocked = isBlocked;
    this.onBlockedChange();
  }
}
