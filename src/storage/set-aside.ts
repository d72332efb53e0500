import type { StoreKey } from 'idb';
import type { Database, Schema } from './database.ts';

/** Moves a record out of the way of the rest, and keeps it. */
export async function setAside<Name extends 'children' | 'settings' | 'savedGames' | 'plays'>(
  database: Database,
  from: Name,
  key: StoreKey<Schema, Name>,
  reason: string,
): Promise<void> {
  const transaction = database.transaction([from, 'setAside'], 'readwrite');
  const source = transaction.objectStore(from);

  async function move(): Promise<void> {
    const record: unknown = await source.get(key);
    if (record === undefined) return;
    await transaction.objectStore('setAside').add({ from, at: Date.now(), reason, record });
    await source.delete(key);
  }

  await Promise.all([move(), transaction.done]);
}
