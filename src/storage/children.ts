import * as v from 'valibot';
import { ChildSchema, type Child } from '../core/records.ts';
import type { Database } from './database.ts';

/** Reads the children, oldest first. On a new device it stores `first` and returns that. */
export async function readChildren(database: Database, first: Child): Promise<[Child, ...Child[]]> {
  // One transaction, so that two tabs opened together do not each make a first child.
  const transaction = database.transaction('children', 'readwrite');
  const stored = await transaction.store.getAll();
  const [oldest, ...others] = stored
    .filter((child) => v.is(ChildSchema, child))
    .sort((a, b) => a.createdAt - b.createdAt);
  await Promise.all([oldest ?? transaction.store.put(first), transaction.done]);
  return [oldest ?? first, ...others];
}
