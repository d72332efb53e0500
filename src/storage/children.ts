import * as v from 'valibot';
import { ChildSchema, type Child } from '../core/records.ts';
import { keysOfChild, type Database } from './database.ts';
import { setAside } from './set-aside.ts';

/** Keeps what is sound in a damaged profile, above all the id that the child's plays point to. */
async function mend(database: Database, damaged: Child, standIn: Child): Promise<void> {
  await setAside(database, 'children', damaged.id, 'The profile failed its check');
  const fields = Object.keys(ChildSchema.entries) as (keyof Child)[];
  const sound = fields.filter((field) => v.is(ChildSchema.entries[field], damaged[field]));
  await database.put('children', {
    ...standIn,
    ...Object.fromEntries(sound.map((field) => [field, damaged[field]])),
  });
}

/** Where there is no child, it stores a first one. */
export async function readChildren(
  database: Database,
  newFirstChild: () => Child,
): Promise<Child[]> {
  const isSound = (child: Child): boolean => v.is(ChildSchema, child);
  const found = await database.getAll('children');
  if (found.length > 0 && found.every(isSound)) return found;
  for (const child of found) if (!isSound(child)) await mend(database, child, newFirstChild());

  // One transaction, so that two tabs opened together do not each make a first child.
  const { store, done } = database.transaction('children', 'readwrite');
  const stored = await store.getAll();
  const missing = stored.length === 0 ? [newFirstChild()] : [];
  await Promise.all([...missing.map((child) => store.put(child)), done]);
  return [...stored, ...missing];
}

export async function removeChild(database: Database, id: string): Promise<void> {
  const shelves = ['settings', 'savedGames', 'bests'] as const;
  const transaction = database.transaction(
    [...shelves, 'plays', 'children', 'removedChildren', 'device'],
    'readwrite',
  );
  const plays = transaction.objectStore('plays');
  const device = transaction.objectStore('device');

  async function deletePlays(): Promise<void> {
    const keys = await plays.index('players').getAllKeys(id);
    // As if all of these were in a backup, so that no game that is left passes for saved by mistake.
    const backedUp = (Number(await device.get('playsBackedUp')) || 0) - keys.length;
    await Promise.all([
      device.put(Math.max(0, backedUp), 'playsBackedUp'),
      ...keys.map((key) => plays.delete(key)),
    ]);
  }

  await Promise.all([
    transaction.objectStore('children').delete(id),
    transaction.objectStore('removedChildren').put({ id, removedAt: Date.now() }),
    ...shelves.map((name) => transaction.objectStore(name).delete(keysOfChild(id))),
    deletePlays(),
    transaction.done,
  ]);
}
