// Rewrites the plays of version 1 and 2 behind the running app. Readers upgrade those that are left.
import type { Database } from '../database.ts';
import { keyOf, type Transaction } from '../schema.ts';
import { UPGRADED_UP_TO } from './database.ts';
import { upgradePlay, wasFiledByMistake } from './upgrade.ts';

const PLAYS_IN_A_SLICE = 100;
/** Leaves most of the time to the game on screen. */
const REST_MS = 100;

/** A slice and its bookmark commit together, so a kill or a second tab repeats nothing. */
async function upgradeSlice(transaction: Transaction<'readwrite'>): Promise<'more' | 'done'> {
  const device = transaction.objectStore('device');
  const plays = transaction.objectStore('plays');
  const bookmark = await device.get(UPGRADED_UP_TO);
  if (!bookmark) return 'done';
  const slice = await plays.getAll(IDBKeyRange.lowerBound(bookmark, true), PLAYS_IN_A_SLICE);
  const changed = slice.map(upgradePlay).filter((play, index) => play !== slice[index]);
  await Promise.all(changed.map(async (play) => plays.put(play, keyOf(play))));
  const last = slice.at(-1);
  if (last) {
    await device.put(keyOf(last), UPGRADED_UP_TO);
    return 'more';
  }
  for await (const cursor of transaction.objectStore('setAside'))
    if (wasFiledByMistake(cursor.value)) await cursor.delete();
  await device.delete(UPGRADED_UP_TO);
  return 'done';
}

export async function upgradeLog(database: Database): Promise<void> {
  while ((await database.write(['device', 'plays', 'setAside'], upgradeSlice)) === 'more')
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
}
