import * as v from 'valibot';
import { ChildSchema, type Child } from '../core/records.ts';
import { keysOfChild, type Database } from './database.ts';

/** Reads the children, oldest first. Where there is none, it stores a first one. */
export async function readChildren(
  database: Database,
  newFirstChild: () => Child,
): Promise<Child[]> {
  // One transaction, so that two tabs opened together do not each make a first child.
  const { store, done } = database.transaction('children', 'readwrite');
  const stored = (await store.getAll()).filter((child) => v.is(ChildSchema, child));
  const missing = stored.length === 0 ? [newFirstChild()] : [];
  await Promise.all([...missing.map((child) => store.put(child)), done]);
  return [...stored, ...missing].sort((a, b) => a.createdAt - b.createdAt);
}

export async function removeChild(database: Database, id: string): Promise<void> {
  const shelves = ['settings', 'savedGames', 'bests'] as const;
  const transaction = database.transaction(
    [...shelves, 'plays', 'children', 'removedChildren'],
    'readwrite',
  );
  const plays = transaction.objectStore('plays');
  await Promise.all([
    transaction.objectStore('children').delete(id),
    transaction.objectStore('removedChildren').put({ id, removedAt: Date.now() }),
    ...shelves.map((name) => transaction.objectStore(name).delete(keysOfChild(id))),
    plays
      .index('players')
      .getAllKeys(id)
      .then((keys) => Promise.all(keys.map((key) => plays.delete(key)))),
    transaction.done,
  ]);
}
