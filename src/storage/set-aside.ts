import type { StoreKey } from 'idb';
import type { Database, Schema } from './database.ts';

/** A record as it is kept once it has been set aside. */
export const asideFrom = (
  from: string,
  record: unknown,
  reason: string,
): Schema['setAside']['value'] => ({ from, at: Date.now(), reason, record });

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
    await transaction.objectStore('setAside').add(asideFrom(from, record, reason));
    await source.delete(key);
  }

  await Promise.all([move(), transaction.done]);
}
